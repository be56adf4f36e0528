#pragma once

#include "player/play_request.h"

namespace pr::player {

/// One of a game's scoreboards.
struct ListedBoard {
    store::BoardKey key;
    std::string title;
    store::Board board;
    /// Of today's scoring.
    int edition = 1;
    /// Empty if the game no longer has what it was for, and for a daily run.
    std::string mode;
};

/// The request's, and all others that have a score: those of the title screen in its order, then
/// those of single levels, and the daily runs from the latest.
std::vector<ListedBoard> boardsOf(const Project& project, const store::Scores& scores,
                                  const PlayRequest& request);

} // namespace pr::player
