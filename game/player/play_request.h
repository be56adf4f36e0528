#pragma once

#include "player/saves/progress.h"
#include "player/saves/scores.h"
#include "run/run.h"

namespace pr::player {

/// What to play.
struct PlayRequest {
    /// A campaign, or empty for `level` alone.
    std::string campaign;
    /// In a campaign: the level to start from, or empty for its first.
    std::string level;

    store::BoardKey board(const Project& project) const;
    sim::Plan plan(const Project& project) const;
};

/// Each campaign, and then each level that is in none.
std::vector<PlayRequest> playRequestsOf(const Project& project);
std::string titleOf(const PlayRequest& request, const Project& project);

/// How many more stars the player must earn to unlock a level.
int starsLacking(const Level& level, const store::Standing& standing);
/// The levels that a run may start from: the first, and those that are unlocked or `reached`.
Names startingLevels(const PlayRequest& request, const Project& project,
                     const store::Standing& standing, const Names& reached);

} // namespace pr::player
