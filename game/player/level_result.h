#pragma once

#include "player/play_request.h"
#include "player/saves/saves.h"

namespace pr::player {

/// How one level of a run has gone.
struct LevelResult {
    /// Its score is the level's alone.
    sim::Status status;
    sim::Awards awards;
    /// Sets of sim::Medal.
    int offered = 0;
    int earned = 0;
    /// It has beaten an earlier best run.
    bool isNewBest = false;

    /// The run's level must be over.
    static LevelResult of(const sim::Run& run);
};

/// Keeps the medals, and the run itself if it is the best so far. Says whether it beat an earlier
/// one.
bool keepLevel(store::Saves& saves, const Pack& pack, const PlayRequest& request,
               const sim::Run& run);

/// The player's best run of the request's level, among those that it still plays as it did.
std::optional<store::Challenge> bestRunOf(const store::Standing& standing, const Pack& pack,
                                          const PlayRequest& request);

} // namespace pr::player
