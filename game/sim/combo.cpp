#include "sim/combo.h"

#include "sim/common_state.h"

namespace pr::sim {

void ComboRules::bind(Binder& binder, const char* help, int since) {
    binder.since(since).integer(top, "max_combo", 1, 1, 20, help);
    binder.since(since).duration(
        time, "combo_time", 3000, 100, longest,
        "Milliseconds without a feat until the score multiplier drops by one. A feat is a kill, a "
        "fruit, a near miss or a grain of pollen, depending on the mode.");
    binder.since(flightFormat)
        .integer(feats, "combo_feats", 1, 1, 100,
                 "How many feats raise the score multiplier by one. A feat is a kill, a fruit, a "
                 "near miss or a grain of pollen, depending on the mode.");
    binder.since(flightFormat)
        .integer(growth, "combo_growth", 0, 0, 100,
                 "How many more feats (kills, fruit, near misses or pollen) each rise of the score "
                 "multiplier needs than the rise before it.");
    binder.since(flightFormat)
        .flag(needsAlike, "combo_alike", false,
              "The score multiplier rises only for a run of kills, fruit, near misses or pollen "
              "with the same sprite. A different sprite restarts the count for the next rise.");
}

bool Combo::raise(const ComboRules& rules, ShapeId shape) {
    const int before = multiplier;
    feats = rules.needsAlike && std::exchange(lastShape, shape) != shape ? 1 : feats + 1;
    if (feats >= featsNeeded(rules)) {
        feats = 0;
        multiplier = std::min(rules.top, multiplier + 1);
    }
    keep(rules);
    return multiplier > before;
}

void Combo::tick(const ComboRules& rules) {
    if (multiplier > 1 && expired(left)) {
        --multiplier;
        keep(rules);
    }
}

void Combo::show(const ComboRules& rules, Hud& hud) const {
    hud.multiplier = multiplier;
    hud.comboLeft = shareOf(left, rules.time);
    hud.topMultiplier = rules.top;
    hud.feats = rules.isUsed() ? feats : 0;
    hud.featsNeeded = featsNeeded(rules);
    hud.featShape = feats > 0 ? lastShape : -1;
}

void Combo::addTo(Hasher& hasher) const {
    if (multiplier > 1) {
        hasher.add(multiplier, left);
    }
    if (feats > 0) {
        hasher.add(feats);
    }
}

} // namespace pr::sim
