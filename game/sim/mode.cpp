#include "sim/mode.h"

#include "sim/common_state.h"

#include <algorithm>

namespace pr::sim {

bool Mode::uses(Button button) const {
    return std::ranges::any_of(controls, [button](const Control& control) {
        return std::ranges::count(control.buttons, button) > 0;
    });
}

bool isEndless(const Object& settings) {
    const Value* value = findKey(settings, endlessKey);
    return value && *value == Value(true);
}

int starsToUnlock(const Object& settings) {
    const Value* value = findKey(settings, unlockKey);
    return value && value->is<double>()
               ? static_cast<int>(std::clamp<double>(value->as<double>(), 0, mostStars))
               : 0;
}

} // namespace pr::sim
