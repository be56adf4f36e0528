#pragma once

#include "sim/binder.h"
#include "sim/events.h"
#include "sim/hasher.h"
#include "sim/presentation.h"

namespace pr::sim {

/// A score multiplier that rises with feats, and sinks a step whenever none comes in time.
struct ComboRules {
    int top = 1;
    Ticks time = 1;
    int feats = 1;
    int growth = 0;
    bool needsAlike = false;

    bool isUsed() const { return top > 1; }
    /// `help` says what raises it.
    void bind(Binder& binder, const char* help, int since = partsFormat);
};

struct Combo {
    int multiplier = 1;
    /// Until it sinks.
    Ticks left = 0;
    /// Towards the next step, and the sprite of what the last one was done to.
    int feats = 0;
    ShapeId lastShape = -1;

    /// Counts a feat, and says whether that has made a step.
    bool raise(const ComboRules& rules, ShapeId shape = -1);
    /// Starts its time again.
    void keep(const ComboRules& rules) { left = multiplier > 1 ? rules.time : 0; }
    void tick(const ComboRules& rules);
    void show(const ComboRules& rules, Hud& hud) const;
    /// Adds nothing while it is at rest.
    void addTo(Hasher& hasher) const;

private:
    int featsNeeded(const ComboRules& rules) const {
        return rules.feats + (rules.growth * (multiplier - 1));
    }
};

} // namespace pr::sim
