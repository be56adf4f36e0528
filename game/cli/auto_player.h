#pragma once

#include "bot/solver.h"
#include "cli/arguments.h"

namespace pr::player {

/// Gives a run its input: the bot's, the solver's, or none.
class AutoPlayer {
public:
    AutoPlayer(const Arguments& arguments, const sim::Run& run);

    /// Steps until the level or the replay ends, or the ticks have passed. `step` and `next` act on
    /// the run.
    void play(const std::function<void(sim::Input)>& step, const std::function<void()>& next);

    const std::optional<bot::Solution>& solution() const { return m_solution; }

private:
    const sim::Run& m_run;
    int m_ticks;
    std::optional<bot::Bot> m_bot;
    std::optional<bot::Solution> m_solution;
};

} // namespace pr::player
