#pragma once

#include "bot/blind_play.h"
#include "bot/pace.h"
#include "bot/solver.h"
#include "bot/trials.h"

#include <array>
#include <optional>

namespace pr::bot {

inline constexpr int usualSeeds = 100;

struct Analysis {
    /// None for an endless level. It is the solver's win on seed 1; or else a win on another seed,
    /// by the bot or the solver; or else the solver's best attempt. `replay` plays it.
    std::optional<Solution> solution;
    sim::Replay replay;
    /// By skill, from 1.
    std::array<Trials, skillCount> trials;
    /// Of the seeds that the bot played, those with a win by anyone.
    int seedsSolved = 0;
    /// Why only luck wins the level; empty if skill is enough, or nothing is.
    std::string luck;

    /// None for an endless level.
    std::vector<BlindResult> blind;
    Pace pace;

    /// That the level is won without looking; empty if it is not.
    std::string blindWarning() const;
    int seeds() const { return trials.front().runs; }
    /// The one that `replay` has. There is a solution.
    std::uint32_t seed() const { return replay.segments.front().start.seed; }
    /// "won in 0:42; 100 of 100 seeds solved", without `luck`. There is a solution.
    std::string verdict() const;
};

/// The solver's answer for seed 1, as a replay.
std::pair<Solution, sim::Replay> solveLevel(const std::shared_ptr<const sim::Stage>& stage,
                                            const std::stop_token& stop = {});

/// Calls `onRun` skillCount * seeds times. What it returns after being stopped is incomplete.
Analysis analyse(const std::shared_ptr<const sim::Stage>& stage, int seeds = usualSeeds,
                 const std::stop_token& stop = {}, const std::function<void()>& onRun = {});

} // namespace pr::bot
