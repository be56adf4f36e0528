#pragma once

#include "sim/binder.h"
#include "sim/events.h"
#include "sim/hasher.h"
#include "sim/presentation.h"

namespace pr::sim {

/// A score multiplier that rises with each feat, and sinks a step whenever none comes in time.
struct ComboRules {
    int top = 1;
    Ticks time = 1;

    bool isUsed() const { return top > 1; }
    /// `help` says what raises it.
    void bind(Binder& binder, const char* help);
};

struct Combo {
    int multiplier = 1;
    /// Until it sinks.
    Ticks left = 0;

    void raise(const ComboRules& rules);
    /// Starts its time again.
    void keep(const ComboRules& rules) { left = multiplier > 1 ? rules.time : 0; }
    void tick(const ComboRules& rules);
    void show(const ComboRules& rules, Hud& hud) const;
    /// Adds nothing while it is at rest.
    void addTo(Hasher& hasher) const;
};

} // namespace pr::sim
