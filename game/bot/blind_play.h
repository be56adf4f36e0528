#pragma once

#include "bot/bot.h"

#include <stop_token>

namespace pr::bot {

inline constexpr int blindSeeds = 10;
/// A level that a blind script wins more often than this asks nothing of a player.
inline constexpr int mostBlindWins = 3;

/// How a way of playing without looking at the screen does.
struct BlindResult {
    /// Such as "standing and firing".
    std::string script;
    int wins = 0;
};

/// For each script, on blindSeeds seeds in a row.
std::vector<BlindResult> playBlind(const std::shared_ptr<const sim::Stage>& stage,
                                   const std::stop_token& stop = {}, std::uint32_t firstSeed = 1);

} // namespace pr::bot
