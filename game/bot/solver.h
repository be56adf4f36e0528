#pragma once

#include "bot/bot.h"

#include <stop_token>

namespace pr::bot {

struct Solution {
    bool isWon = false;
    /// Of the best attempt, up to sim::wholeWay.
    int progress = 0;
    /// The win, or else that attempt.
    std::vector<sim::Input> inputs;
    /// What the win owes to chance, as in sim::Status.
    std::string luck;
    /// Without a win: the enemies that were still in the way when the best attempt failed, and
    /// whether shots could get to them. May be empty.
    std::string leftAlive;

    /// 100 only for a win.
    int percent() const { return isWon ? 100 : std::min(99, progress * 100 / sim::wholeWay); }
    /// "won in 0:42", or "no win found" and how far it got.
    std::string text() const;
};

struct SearchLimits {
    /// The ticks that it may play in all its attempts.
    std::int64_t effort = 1'500'000;
    /// Whether a win may owe anything to a gift of chance.
    bool takesLuck = true;
};

/// Searches over copies of a game for inputs that win it within `mostTicks`. Its effort is counted
/// in ticks, so the same game always gives the same answer, unless it is stopped.
Solution solve(const sim::Game& game, sim::Ticks mostTicks = longestLevel,
               const std::stop_token& stop = {}, SearchLimits limits = {});

} // namespace pr::bot
