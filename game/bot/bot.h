#pragma once

#include "run/replay.h"
#include "sim/bot_state.h"

#include <deque>

namespace pr::bot {

inline constexpr int skillCount = 3;
inline constexpr int middleSkill = 2;
/// How long a level may take before a bot or the solver gives up.
inline constexpr sim::Ticks longestLevel = 10 * 60 * sim::ticksPerSecond;

/// From 1 to skillCount.
sim::Skill skillOf(int number);

/// Plays one level through ordinary input. It watches a copy of the game that runs behind by its
/// reaction time, and its mode's pilot decides from that.
class Bot {
public:
    /// `game` is at the tick from which the bot plays.
    Bot(const sim::Game& game, sim::Skill skill, std::uint64_t seed);

    /// The input for the next tick, which must then be given to `game`.
    sim::Input play(const sim::Game& game);

private:
    sim::BotState m_state;
    std::unique_ptr<sim::Game> m_seen;
    /// What the game has had, and the copy has not.
    std::deque<sim::Input> m_unseen;
    sim::Events m_events;
};

} // namespace pr::bot
