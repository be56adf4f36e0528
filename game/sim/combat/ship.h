#pragma once

#include "sim/common_state.h"
#include "sim/parts/parts.h"

#include <array>

namespace pr::sim {

/// A pickup that the player has.
struct Held {
    int pickup = -1;
    /// 0 for until the next hit.
    Ticks left = 0;

    explicit operator bool() const { return pickup >= 0; }
};

/// The player, in any mode that has enemies.
struct Ship {
    enum class Harm { None, LifeLost, Destroyed };

    FinePoint position;
    FinePoint before;
    int lives = 1;
    Ticks immuneFor = 0;
    Held weapon;
    Held shield;
    Held speed;
    /// Of its gun, counting only the ticks in which that works.
    Ticks gunAge = 0;
    /// By how many levels its weapon has been raised.
    int power = 0;
    int bombs = 0;

    std::array<Held*, 3> pickups() { return {&weapon, &shield, &speed}; }
    std::array<Held, 3> pickups() const { return {weapon, shield, speed}; }
    FinePoint motion() const { return position - before; }
    /// The pattern that it fires: a pickup's, or else `usual`, which may be -1; raised by its
    /// power.
    int weaponOr(const Parts& parts, int usual) const;
    /// Unless it is immune or a shield takes the hit, that costs a life, a level of power, and what
    /// lasts until a hit.
    Harm hurt(Cause cause, Ticks immunity, CommonState& state);
    /// Takes the weapon and the power that the level before has left it.
    void equip(const Parts& parts, const Start& start);
    /// With its lives, and with what the next level gets.
    Status statusIn(const Parts& parts, const CommonState& state) const;
    void addLife(int most) { lives += lives > 0 && lives < most ? 1 : 0; }
};

} // namespace pr::sim
