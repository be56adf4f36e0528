#pragma once

#include "bot/bot.h"

#include <functional>
#include <stop_token>

namespace pr::bot {

/// One run of the bot, as far as it need be kept: its skill and seed play it again.
struct Attempt {
    std::uint32_t seed = 1;
    bool isWon = false;
    sim::Ticks ticks = 0;
    int score = 0;
    /// What ended a run that was not won.
    std::string cause;
    /// What a win owes to chance, as in sim::Status.
    std::string luck;
};

/// How the bot does at one skill.
struct Trials {
    int runs = 0;
    int wins = 0;
    /// Medians: of the wins, or of all runs if there is none.
    sim::Ticks ticks = 0;
    int score = 0;
    /// Where in the level it lost a life or the game.
    std::vector<Point> deaths;
    /// What took those, and how often; the most frequent first.
    std::vector<std::pair<std::string, int>> causes;
    /// By seed.
    std::vector<Attempt> attempts;

    int winPercent() const { return ((100 * wins) + (runs / 2)) / std::max(1, runs); }
    /// The distance from the win rate to the further end of its 95% Wilson interval, in percentage
    /// points.
    int margin() const;
};

/// Gets the game, the input, and the lives before the tick. Says whether to go on.
using AfterTick = std::function<bool(const sim::Game&, sim::Input, int)>;
std::unique_ptr<sim::Game> letBotPlay(const std::shared_ptr<const sim::Stage>& stage, int skill,
                                      std::uint32_t seed, const AfterTick& goesOn);

/// So many seeds in a row, at normal difficulty, on every core. `onRun` is called from any
/// thread after each run.
Trials tryOut(const std::shared_ptr<const sim::Stage>& stage, int skill, int seeds,
              const std::stop_token& stop = {}, const std::function<void()>& onRun = {},
              std::uint32_t firstSeed = 1);

/// One of those runs, or its first `mostTicks`.
sim::Replay replayOfBot(const std::shared_ptr<const sim::Stage>& stage, int skill,
                        std::uint32_t seed, sim::Ticks mostTicks = longestLevel);

} // namespace pr::bot
