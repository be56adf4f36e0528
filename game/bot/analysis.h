#pragma once

#include "bot/solver.h"

#include <functional>

namespace pr::bot {

inline constexpr int usualSeeds = 100;

/// How the bot does at one skill.
struct Trials {
    int runs = 0;
    int wins = 0;
    /// Medians: of the wins, or of all runs if there is none.
    sim::Ticks ticks = 0;
    int score = 0;
    /// Where in the level it lost a life or the game.
    std::vector<Point> deaths;

    int winPercent() const { return ((100 * wins) + (runs / 2)) / std::max(1, runs); }
    /// In points, the further end of the 95% Wilson interval.
    int margin() const;
};

struct Analysis {
    /// None for an endless level. `replay` is the solver's win, or its best attempt.
    std::optional<Solution> solution;
    sim::Replay replay;
    /// By skill, from 1.
    std::array<Trials, skillCount> trials;
};

/// The seeds from 1 to `seeds`, at normal difficulty, on every core. `onRun` is called from any
/// thread after each run.
Trials tryOut(const std::shared_ptr<const sim::Stage>& stage, int skill, int seeds,
              const std::stop_token& stop = {}, const std::function<void()>& onRun = {});

/// The solver's answer for seed 1, as a replay.
std::pair<Solution, sim::Replay> solveLevel(const std::shared_ptr<const sim::Stage>& stage,
                                            const std::stop_token& stop = {});

/// Calls `onRun` skillCount * seeds times. What it returns after being stopped is incomplete.
Analysis analyse(const std::shared_ptr<const sim::Stage>& stage, int seeds = usualSeeds,
                 const std::stop_token& stop = {}, const std::function<void()>& onRun = {});

} // namespace pr::bot
