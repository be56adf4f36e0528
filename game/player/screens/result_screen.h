#pragma once

#include "player/level_result.h"
#include "player/screens/screens.h"

namespace pr::player {

struct Result {
    LevelResult level;
    /// Of the whole run.
    int score = 0;
    sim::Ticks ticks = 0;
    /// For the next level.
    int starsLacking = 0;
    /// On the scoreboard; empty while the run goes on, and for one that gets none.
    std::string entry;
    int edition = 1;
    PauseChoices choices;
    /// Empty if the run is over.
    Then next;
};

/// What follows a level: its tally and medals, and what to do next.
void pushResult(Context& context, const Result& result);

} // namespace pr::player
