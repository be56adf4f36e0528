#include "sim/combat/ship.h"

namespace pr::sim {

int Ship::weaponOr(const Parts& parts, int usual) const {
    return weapon && parts.pickups[weapon.pickup].weapon >= 0 ? parts.pickups[weapon.pickup].weapon
                                                              : usual;
}

Ship::Harm Ship::hurt(Cause cause, Ticks immunity, CommonState& state) {
    const auto loseUnlessTimed = [](Held& held) { held = held.left > 0 ? held : Held{}; };
    if (immuneFor > 0 || lives == 0 || shield.left > 0) {
        return Harm::None;
    }
    // A shield that one hit ends still covers the rest of that volley.
    immuneFor = immunity;
    if (shield) {
        shield = {};
        return Harm::None;
    }
    loseUnlessTimed(weapon);
    loseUnlessTimed(speed);
    state.cause = cause;
    ++state.hitsTaken;
    return --lives == 0 ? Harm::Destroyed : Harm::LifeLost;
}

} // namespace pr::sim
