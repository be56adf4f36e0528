#include "cli/report.h"

#include "desktop/files.h"

namespace pr::editor {
namespace {

constexpr std::size_t winsWidth = 9;
constexpr std::size_t timeWidth = 6;
/// The highest score has nine digits.
constexpr std::size_t skillWidth = winsWidth + timeWidth + 9 + 2;

std::string padded(const std::string& text, std::size_t width) {
    return io::qt(text).leftJustified(static_cast<qsizetype>(width)).toStdString();
}

Value jsonOf(const bot::Pace& pace) {
    List targets;
    List shots;
    for (const sim::Crowd& crowd : pace.curve) {
        targets.emplace_back(crowd.targets);
        shots.emplace_back(crowd.shots);
    }
    List lulls;
    for (const auto [from, to] : pace.lulls) {
        lulls.emplace_back(List{from, to});
    }
    return Object{{"targets", targets},
                  {"shots", shots},
                  {"lulls", lulls},
                  {"median_targets", pace.medianTargets},
                  {"sparse_percent", pace.sparsePercent},
                  {"multiplied_percent", pace.multipliedPercent},
                  {"top_multiplier_percent", pace.topMultiplierPercent},
                  {"boss_drought", pace.bossDrought}};
}

} // namespace

std::string tableHeading(std::size_t nameWidth, int seeds) {
    std::string line = padded("Level", nameWidth + 2);
    for (int skill = 1; skill <= bot::skillCount; ++skill) {
        line += padded("Skill " + std::to_string(skill), skillWidth);
    }
    return "The bot's wins over " + counted(seeds, "seed") +
           " with their 95% margin, its typical time, and its typical score.\n\n" + line + "Solver";
}

std::string tableRow(std::size_t nameWidth, const sim::Stage& stage,
                     const bot::Analysis& analysis) {
    std::string line = padded(onOneLine(stage.name), nameWidth + 2);
    for (const bot::Trials& trials : analysis.trials) {
        const std::string wins =
            std::to_string(trials.winPercent()) + "% ±" + std::to_string(trials.margin());
        line += padded(padded(analysis.solution ? wins : "-", winsWidth) +
                           padded(sim::clockText(trials.ticks), timeWidth) +
                           std::to_string(trials.score),
                       skillWidth);
    }
    return line + (analysis.solution ? analysis.verdict() : "endless") +
           (analysis.luck.empty() ? "" : "; warning: " + analysis.luck) +
           (analysis.blindWarning().empty() ? "" : "; warning: " + analysis.blindWarning()) +
           (analysis.pace.lulls.empty() ? "" : "; " + analysis.pace.lullText());
}

Value jsonOf(const sim::Stage& stage, const bot::Analysis& analysis) {
    Value solver;
    if (const auto& solution = analysis.solution) {
        solver = Object{{"won", solution->isWon},
                        {"ticks", static_cast<int>(solution->inputs.size())},
                        {"progress", solution->percent()},
                        {"seed", static_cast<int>(analysis.seed())},
                        {"seeds", analysis.seeds()},
                        {"seeds_solved", analysis.seedsSolved},
                        {"luck", analysis.luck.empty() ? Value() : Value(analysis.luck)}};
        if (!solution->leftAlive.empty()) {
            solver.as<Object>().emplace_back("left_alive", solution->leftAlive);
        }
        Object blind;
        for (const bot::BlindResult& each : analysis.blind) {
            blind.emplace_back(each.script, each.wins);
        }
        solver.as<Object>().emplace_back("blind_wins", blind);
    }
    List skills;
    for (const bot::Trials& trials : analysis.trials) {
        skills.emplace_back(Object{{"skill", static_cast<int>(skills.size()) + 1},
                                   {"runs", trials.runs},
                                   {"wins", trials.wins},
                                   {"win_percent", trials.winPercent()},
                                   {"margin", trials.margin()},
                                   {"ticks", trials.ticks},
                                   {"score", trials.score},
                                   {"deaths", listOf(trials.deaths)},
                                   {"causes", Object(trials.causes.begin(), trials.causes.end())}});
    }
    return Object{{"level", stage.name},
                  {"mode", stage.mode},
                  {"solver", solver},
                  {"bot", skills},
                  {"pace", jsonOf(analysis.pace)}};
}

} // namespace pr::editor
