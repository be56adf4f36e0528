#include "bot/solver.h"

#include <span>

namespace pr::bot {
namespace {

using sim::Ticks;

/// A copy of the state is kept this often.
constexpr Ticks stretch = 30;
/// Without progress for this long, an attempt has failed.
constexpr Ticks patience = 40 * sim::ticksPerSecond;
/// A lost life is taken back so often before the search puts up with it.
constexpr int triesForALife = 6;

/// Those that no shot gets to come first, since they are the likeliest cause.
std::string describe(std::vector<sim::Survivor> survivors) {
    constexpr std::size_t mostListed = 4;
    static constexpr std::array reaches{"shots can reach it", "it is shielded",
                                        "it is off the screen", "it is behind a wall"};
    std::ranges::stable_sort(survivors, std::greater(), &sim::Survivor::reach);
    std::vector<std::pair<std::string, int>> groups;
    for (const sim::Survivor& each : survivors) {
        const std::string text = std::string(each.label) + " (" +
                                 (each.hp == each.fullHp ? "never hit"
                                                         : std::to_string(each.hp) + " of " +
                                                               counted(each.fullHp, "hit point")) +
                                 "; " + reaches[static_cast<int>(each.reach)] + ")";
        const auto group = std::ranges::find(groups, text, &std::pair<std::string, int>::first);
        ++(group == groups.end() ? groups.emplace_back(text, 0) : *group).second;
    }
    Names parts;
    for (const auto& [text, count] : std::span(groups).first(std::min(groups.size(), mostListed))) {
        parts.push_back((count > 1 ? std::to_string(count) + " × " : "") + text);
    }
    return joined(parts) + (groups.size() > mostListed ? ", and more" : "");
}

/// The mode's pilot plays without reaction time. When it fails, the search rewinds and tries again
/// with some random input. Each failure without new progress rewinds further.
class Search {
public:
    Search(const sim::Game& game, Ticks mostTicks) : m_mostTicks(mostTicks) {
        m_path.push_back({game.clone(), 0, game.progress(), 0});
    }

    Solution run(const std::stop_token& stop, SearchLimits limits) {
        while (m_effort < limits.effort && !stop.stop_requested()) {
            const sim::Status before = m_path.back().game->status();
            Mark mark = advance();
            const sim::Status status = mark.game->status();
            if (!limits.takesLuck && !status.luck.empty()) {
                goBack();
                continue;
            }
            if (status.outcome == sim::Outcome::Won) {
                return {true, sim::wholeWay, m_inputs, std::string(status.luck)};
            }
            if (mark.progress > m_best.progress || m_best.inputs.empty()) {
                m_best = {false, mark.progress, m_inputs};
                m_failures = status.lives < before.lives ? m_failures : 0;
            }
            const bool isHurt = status.lives < before.lives && m_failures < triesForALife;
            if (status.outcome == sim::Outcome::Lost || isHurt || mark.ticks >= m_mostTicks ||
                mark.ticks - mark.progressAt > patience) {
                if (!isHurt && mark.progress == m_best.progress && m_best.leftAlive.empty()) {
                    m_best.leftAlive = describe(mark.game->survivors());
                }
                goBack();
            } else {
                m_path.push_back(std::move(mark));
            }
        }
        return m_best;
    }

private:
    struct Mark {
        std::unique_ptr<sim::Game> game;
        Ticks ticks = 0;
        int progress = 0;
        /// When the progress last grew.
        Ticks progressAt = 0;
    };

    Mark advance() {
        const Mark& last = m_path.back();
        std::unique_ptr<sim::Game> game = last.game->clone();
        m_inputs.resize(last.ticks);
        const Ticks end = std::min(last.ticks + stretch, m_mostTicks);
        for (; std::ssize(m_inputs) < end && game->status().outcome == sim::Outcome::Running;
             m_whimFor -= m_whimFor > 0 ? 1 : 0) {
            m_events.clear();
            game->step(m_inputs.emplace_back(m_whimFor > 0 ? m_whim : game->steer(*game, m_state)),
                       m_events);
        }
        m_effort += stretch;
        const auto ticks = static_cast<Ticks>(m_inputs.size());
        const int progress = game->progress();
        return {std::move(game), ticks, progress,
                progress > last.progress ? ticks : last.progressAt};
    }

    void goBack() {
        ++m_failures;
        const int furthest =
            std::min(1 + (m_failures * m_failures / 2), 2 * static_cast<int>(m_path.size()));
        m_path.resize(
            std::max<std::ptrdiff_t>(1, std::ssize(m_path) - m_random.between(0, furthest)));
        m_failures %= 1000;
        m_state = {{.error = m_random.below(4)}, Random(m_random.next())};
        m_whim = {static_cast<std::uint8_t>(m_random.between(0, sim::Input::usualButtons))};
        m_whimFor = m_random.oneIn(2) ? m_random.below(stretch) : 0;
        // Rewinding counts as effort too, so the search ends soon on a level that is lost at once.
        m_effort += stretch;
    }

    Ticks m_mostTicks;
    std::vector<Mark> m_path;
    std::vector<sim::Input> m_inputs;
    Solution m_best;
    int m_failures = 0;
    std::int64_t m_effort = 0;

    Random m_random{1};
    sim::BotState m_state{{.error = 1}};
    /// Buttons that are held for a while in place of the pilot's.
    sim::Input m_whim;
    Ticks m_whimFor = 0;
    sim::Events m_events;
};

} // namespace

std::string Solution::text() const {
    return isWon ? "won in " + sim::clockText(static_cast<sim::Ticks>(inputs.size()))
                 : "no win found; the best attempt got " + std::to_string(percent()) +
                       "% of the way" + (leftAlive.empty() ? "" : "; left alive: " + leftAlive);
}

Solution solve(const sim::Game& game, sim::Ticks mostTicks, const std::stop_token& stop,
               SearchLimits limits) {
    return Search(game, mostTicks).run(stop, limits);
}

} // namespace pr::bot
