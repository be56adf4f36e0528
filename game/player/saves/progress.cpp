#include "player/saves/progress.h"

#include "formats/base64.h"
#include "sim/awards.h"

#include <climits>

namespace pr::store {
namespace {

BestRun readBestRun(const Node& run) {
    return {run["won"].flag(), run["score"].integer(0, sim::highestScore), run["challenge"].text()};
}

Value writeBestRun(const BestRun& run) {
    return Object{{"won", run.isWon}, {"score", run.score}, {"challenge", run.challenge}};
}

Standing readStanding(const Node& node) {
    Standing standing{node["stars_earned"].integer(0, sim::mostStars),
                      node["stars_spent"].integer(0, sim::mostStars)};
    for (const Node& record : node["records"].members()) {
        standing.records[record.key()] = record.integer(0, INT_MAX);
    }
    for (const Node& game : node["saved_games"].members()) {
        standing.savedGames[game.key()] = {game["level"].text(),
                                           io::fromBase64(game["replay"].text())};
    }
    const auto membersOf = [&](const char* key) {
        return node.find(key) ? node[key].members() : std::vector<Node>();
    };
    for (const Node& medals : membersOf("medals")) {
        standing.medals[medals.key()] = medals.integer(0, sim::AllMedals);
    }
    for (const Node& run : membersOf("best_runs")) {
        standing.bestRuns[run.key()] = readBestRun(run);
    }
    for (const Node& runs : membersOf("earlier_runs")) {
        std::ranges::transform(runs.items(), std::back_inserter(standing.earlierRuns[runs.key()]),
                               readBestRun);
    }
    for (const std::string& scene : node.find("seen") ? node["seen"].texts() : Names()) {
        standing.seenScenes.insert(scene);
    }
    return standing;
}

Value writeStanding(const Standing& standing) {
    Object games;
    for (const auto& [board, game] : standing.savedGames) {
        games.emplace_back(board,
                           Object{{"level", game.level}, {"replay", io::toBase64(game.replay)}});
    }
    Object runs;
    for (const auto& [level, run] : standing.bestRuns) {
        runs.emplace_back(level, writeBestRun(run));
    }
    Object earlier;
    for (const auto& [level, each] : standing.earlierRuns) {
        List written;
        std::ranges::transform(each, std::back_inserter(written), writeBestRun);
        earlier.emplace_back(level, std::move(written));
    }
    return Object{{"stars_earned", std::min(standing.starsEarned, sim::mostStars)},
                  {"stars_spent", std::min(standing.starsSpent, sim::mostStars)},
                  {"records", Object(standing.records.begin(), standing.records.end())},
                  {"saved_games", games},
                  {"medals", Object(standing.medals.begin(), standing.medals.end())},
                  {"best_runs", runs},
                  {"earlier_runs", earlier},
                  {"seen", List(standing.seenScenes.begin(), standing.seenScenes.end())}};
}

} // namespace

Progress::Progress(UserFile file) : m_file(std::move(file)) {
    reload();
}

void Progress::reload() {
    m_file.load([this](const Node& root) { read(root); });
}

void Progress::read(const Node& root) {
    ByName<Standing> packs;
    for (const Node& pack : root["packs"].members()) {
        packs[pack.key()] = readStanding(pack);
    }
    m_packs = std::move(packs);
}

const Standing& Progress::of(const std::string& pack) const {
    static const Standing none;
    const auto found = m_packs.find(pack);
    return found == m_packs.end() ? none : found->second;
}

void Progress::change(const std::string& pack, const std::function<void(Standing&)>& edit) {
    m_file.update([this](const Node& root) { read(root); },
                  [&] {
                      edit(m_packs[pack]);
                      Object packs;
                      for (const auto& [name, standing] : m_packs) {
                          packs.emplace_back(name, writeStanding(standing));
                      }
                      return Object{{"packs", packs}};
                  });
}

} // namespace pr::store
