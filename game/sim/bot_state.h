#pragma once

#include "model/random.h"
#include "sim/input.h"
#include "sim/units.h"

namespace pr::sim {

/// What keeps a bot from playing perfectly.
struct Skill {
    /// How old the picture is that it acts on.
    Ticks delay = 0;
    /// The most that it misjudges a place by, in pixels.
    int error = 0;
    /// The percentage of dangers that it overlooks.
    int lapse = 0;
};

/// What a mode's pilot carries from one tick to the next.
struct BotState {
    Skill skill;
    Random random{0};
    std::uint64_t blindSpots = random.next();

    /// The pilot uses these as it likes.
    Ticks untilThought = 0;
    Point goal;
    int slip = 0;
    int memo = -1;

    /// Up to `scale` times its error either way, and mostly less.
    int blur(int scale = 1) {
        const int first = random.between(0, skill.error * scale);
        return first - random.between(0, skill.error * scale);
    }
    /// The same answer for as long as a danger keeps its `id`.
    bool notices(int id) const { return Random(blindSpots + id).below(100) >= skill.lapse; }
    /// Likewise, how far it takes that danger to be from where it is.
    int misjudges(int id) const {
        return Random(~blindSpots + id).between(-skill.error, skill.error);
    }
    /// True once in `gap` ticks.
    bool thinksEvery(Ticks gap) {
        const bool isDue = expired(untilThought);
        untilThought = isDue ? gap : untilThought;
        return isDue;
    }
};

} // namespace pr::sim
