#pragma once

#include "sim/binder.h"
#include "sim/game.h"

namespace pr::sim {

/// A set of these is a bit mask, which progress.json holds.
enum Medal { ClearedMedal = 1, ScoreMedal = 2, FlawlessMedal = 4, AllMedals = 7 };

/// The settings that a level of any mode has for what surrounds its rules.
struct Awards {
    int medalScore = 0;
    int medalSeconds = 0;
    int unlockMedals = 0;
    int edition = 1;
    bool isShowcase = false;

    /// From a stage's settings, or a level's complete ones.
    static Awards of(const Object& settings);
    /// The medals that the level has.
    int offered(bool isEndless) const;
    /// `status` is that of a level that is over, and `score` what was scored in it alone.
    int earned(const Status& status, int score) const;

    void bind(Binder& binder);
};

Properties withAwards(Properties settings);

} // namespace pr::sim
