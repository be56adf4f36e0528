#pragma once

#include "player/screens/screens.h"

namespace pr::player {

struct Result {
    sim::Status status;
    sim::Ticks ticks = 0;
    /// For the next level.
    int starsLacking = 0;
    /// Where a run takes seconds, only a new best is worth stopping for a name.
    bool isBrief = false;
    /// None in a playtest.
    std::optional<store::BoardKey> board;
    std::string entry;
    /// Empty if the level is not offered again.
    Then retry;
    Then newGame;
    Then leave;
};

/// What follows a run: asks for the player's name, and then what to do next.
void pushResult(Context& context, const Result& result);

} // namespace pr::player
