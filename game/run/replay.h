#pragma once

#include "model/versions.h"
#include "sim/game.h"

namespace pr::sim {

struct Stage;

/// One level of a run, with all that is needed to play it again.
struct Segment {
    std::shared_ptr<const Stage> stage;
    Start start;
    /// One for each tick.
    std::vector<Input> inputs;
};

struct Replay {
    int rules = rulesVersion;
    /// Never empty. They share one difficulty.
    std::vector<Segment> segments;
};

} // namespace pr::sim
