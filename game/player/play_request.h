#pragma once

#include "player/saves/progress.h"
#include "player/saves/scores.h"
#include "run/challenge.h"
#include "run/run.h"
#include "sim/awards.h"

#include <chrono>

namespace pr::player {

using store::dailyBoardPrefix;

/// What to play.
struct PlayRequest {
    /// A campaign, or empty for `level` alone.
    std::string campaign;
    /// In a campaign: the level to start from, or empty for its first.
    std::string level;

    /// For a daily run, its date, such as "2027-01-31". That gives the seed.
    std::string day;
    /// For a race: its level begins just as this one did, and its ghost plays along.
    std::shared_ptr<const store::Challenge> rival;

    static PlayRequest against(store::Challenge challenge);
    /// An endless level if the game has any, and another each day.
    static PlayRequest daily(const Project& project, std::chrono::sys_days day);

    /// The same kind of run, from another level.
    PlayRequest from(std::string first) const;
    store::BoardKey board(const Project& project) const;
    sim::Plan plan(const Project& project) const;
};

/// Each campaign, and then each level that is in none.
std::vector<PlayRequest> playRequestsOf(const Project& project);
/// Not for a daily run.
std::string titleOf(const PlayRequest& request, const Project& project);

/// Of a level's complete settings.
sim::Awards awardsOf(const Project& project, const std::string& level);
bool isEndless(const Project& project, const std::string& level);

/// How many more stars the player must earn to unlock a level.
int starsLacking(const Level& level, const store::Standing& standing);
/// The levels that a run may start from: the first, and those that are unlocked or `reached`.
Names startingLevels(const PlayRequest& request, const Project& project,
                     const store::Standing& standing, const Names& reached);

} // namespace pr::player
