#include "sim/combo.h"

#include "sim/common_state.h"

namespace pr::sim {

void ComboRules::bind(Binder& binder, const char* help) {
    binder.since(partsFormat).integer(top, "max_combo", 1, 1, 20, help);
    binder.since(partsFormat)
        .duration(time, "combo_time", 3000, 100, longest,
                  "Milliseconds without that until the combo sinks a step.");
}

void Combo::raise(const ComboRules& rules) {
    multiplier = std::min(rules.top, multiplier + 1);
    keep(rules);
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
}

void Combo::addTo(Hasher& hasher) const {
    if (multiplier > 1) {
        hasher.add(multiplier, left);
    }
}

} // namespace pr::sim
