#include "cli/auto_player.h"

#include "sim/stage.h"

namespace pr::player {

AutoPlayer::AutoPlayer(const Arguments& arguments, const sim::Run& run)
    : m_run(run), m_ticks(arguments.ticks) {
    if (arguments.has("bot")) {
        m_bot.emplace(run.game(), bot::skillOf(arguments.skill), run.start().seed);
    } else if (arguments.has("solve") && sim::isEndless(run.stage().settings)) {
        io::printProblems(
            {{run.stage().name, "", "an endless level has no win to find, so the bot plays it",
              Severity::Warning}});
        m_bot.emplace(run.game(), bot::skillOf(bot::skillCount), run.start().seed);
    } else if (arguments.has("solve")) {
        m_solution = bot::solve(
            run.game(), arguments.has("headless") ? m_ticks : std::max(m_ticks, bot::longestLevel));
        m_ticks = std::min(m_ticks, static_cast<int>(m_solution->inputs.size()));
    }
}

void AutoPlayer::play(const std::function<void(sim::Input)>& step,
                      const std::function<void()>& next) {
    while (true) {
        if (m_run.levelIsOver() && m_run.isReplay() && m_run.hasNextLevel() &&
            m_run.ticks() <= m_ticks) {
            next();
        } else if (m_run.levelIsOver() || m_run.ticks() >= m_ticks) {
            return;
        } else if (m_solution) {
            step(m_solution->inputs[m_run.ticks()]);
        } else {
            step(m_bot ? m_bot->play(m_run.game()) : sim::Input{});
        }
    }
}

} // namespace pr::player
