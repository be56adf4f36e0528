#pragma once

#include "player/play_request.h"
#include "player/saves/saves.h"

namespace pr::player {

/// A level as the title screen offers it.
struct ShelvedLevel {
    PlayRequest request;
    /// With its number in its campaign.
    std::string title;
    /// Sets of sim::Medal.
    int offered = 0;
    int earned = 0;
    bool isLocked = false;
    /// Of one that is locked; 0 if it is the level before that has to be won.
    int starsLacking = 0;
    int medalsLacking = 0;
    /// A saved game goes on in it.
    bool isSaved = false;
    bool isEndless = false;
};

/// A campaign, with those levels of its mode that are in none.
struct ShelvedGame {
    std::string title;
    /// The level whose picture stands for it.
    std::string cover;
    std::vector<ShelvedLevel> levels;

    /// The one with a saved game, or else the first that is open and not yet cleared.
    int nextLevel() const;
    /// Earned, and on offer.
    std::pair<int, int> medals() const;
};

/// Neither it nor any of its games is empty.
std::vector<ShelvedGame> shelfOf(const Project& project, const store::Saves& saves);

} // namespace pr::player
