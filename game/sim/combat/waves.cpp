#include "sim/combat/waves.h"

#include "sim/common_state.h"

namespace pr::sim {

void WaveDesign::bind(Binder& binder) {
    binder.allSince(partsFormat);
    binder.integer(after, waveAfterKey, 0, 0, limits::gridsInLevel,
                   "The number of an earlier wave that must be cleared first; 0 for none.");
    binder.duration(delay, waveDelayKey, 0, 0, longest,
                    "Milliseconds from then, or from the level's start.");
    binder.kind(path, "path", "Its aliens follow this, and then fly to their painted places.",
                pathRole);
    binder.choice(mirror, waveMirrorKey, {"no", "yes", "right half"},
                  "Which of them take the path's mirror image. With \"right half\", two files come "
                  "in at once.");
    binder.choice(order, "order", {"rows", "columns", "middle out"}, "In which they come.");
    binder.duration(spacing, "spacing", 150, 0, 10'000, "Milliseconds from one to the next.");
    binder.flag(leaves, "leaves", false, "They fly through and leave, and take no places.");
    binder.flag(moves, "moves", true, "Once all are in, it moves as a formation does.");
    binder.kind(drop, "drop", "What its last alien drops, if none got away.", pickupRole);
    binder.in("points").integer(bonus, "bonus", 0, 0, 100'000,
                                "Makes it a bonus stage: it flies through and harms nothing, and "
                                "shooting all of it gives these points.");
}

} // namespace pr::sim
