#include "sim/combat/ship.h"

namespace pr::sim {

int Ship::weaponOr(const Parts& parts, int usual) const {
    int pattern = weapon && parts.pickups[weapon.pickup].weapon >= 0
                      ? parts.pickups[weapon.pickup].weapon
                      : usual;
    for (int level = 0; level < power && pattern >= 0 && parts.patterns[pattern].next >= 0;
         ++level) {
        pattern = parts.patterns[pattern].next;
    }
    return pattern;
}

void Ship::equip(const Parts& parts, const Start& start) {
    if (start.carry) {
        const int pickup = parts.stage->findKind(start.carry->weapon);
        weapon = {pickup >= 0 && parts.pickups[pickup].effect == Pickup::Effect::Weapon ? pickup
                                                                                        : -1};
        power = start.carry->power;
    }
}

Status Ship::statusIn(const Parts& parts, const CommonState& state) const {
    Status status = state.status();
    status.lives = lives;
    status.power = power;
    status.bombs = bombs;
    if (weapon && weapon.left == 0 && parts.stage->format >= flightFormat) {
        status.weapon = parts.stage->kinds[weapon.pickup].name;
    }
    return status;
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
    power = std::max(0, power - 1);
    state.cause = cause;
    ++state.hitsTaken;
    return --lives == 0 ? Harm::Destroyed : Harm::LifeLost;
}

} // namespace pr::sim
