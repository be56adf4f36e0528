#pragma once

#include "modes/flight/setup.h"
#include "sim/bot_state.h"

namespace pr::sim::flight {

struct Foe : Enemy {
    /// A flyer comes in, perhaps stays, and then leaves. What is on the ground only waits for its
    /// end.
    enum class Leg : std::uint8_t { Passing, Arriving, Staying, Leaving };

    Leg leg{};
    bool hasBeenSeen = false;
    Ticks age = 0;
    Ticks stayedFor = 0;
    /// Where it flies when no path leads it.
    Direction heading;
    /// Where it stays, across the course.
    int lane = 0;
};

inline const FoeKind& kindOf(const Enemy& foe) {
    return static_cast<const FoeKind&>(*foe.kind);
}

/// A squadron that is under way.
struct Sortie {
    const Squadron* squadron = nullptr;
    /// What its enemies have as their wave.
    int id = 0;
    /// How far the scroll had gone past its place when it was set off.
    int lead = 0;
    Ticks age = 0;
    int next = 0;
    int about = 0;
    bool hasEscapes = false;
    FinePoint lastKill;
};

struct Wreck {
    ShapeId shape = 0;
    Flip flip;
    FinePoint position;
};

/// It holds only what is near the screen, so a tick costs the same on a course of any length.
struct State : CombatState {
    Dials dials{};
    /// Fine distances: since the start, within this lap, and in the last tick.
    std::int64_t travelled = 0;
    int scroll = 0;
    int speed = 0;
    int laps = 0;
    Ticks sinceEnd = 0;

    Ship ship;
    Input held;
    Ticks bombFor = 0;
    Combo combo;

    /// In hundredths of a tick.
    int gunClock = 0;

    FixedList<Foe, 256> foes;
    FixedList<Sortie, 64> sorties;
    FixedList<Wreck, 64> wrecks;
    int nextGround = 0;
    int nextSquadron = 0;
    int idsSoFar = 0;
    std::int64_t bossDamage = 0;

    FineRect core() const { return FineRect::at({}, {}).grown(fine(dials[HitBox]) / 2); }
};

/// What each part of a tick works on.
struct World {
    const Setup& setup;
    const Settings& settings;
    State& state;
    Events& events;
};

inline constexpr Ticks bombTime = ticksPerSecond;

// rules.cpp
State startState(const Setup& setup, const Start& start);
void step(const Setup& setup, State& state, Input input, Events& events);
std::uint64_t hashOf(const State& state);
/// Awards the points with the multiplier, and returns the result.
int score(State& state, int points);

// ship.cpp
/// Where the ship's pivot may be.
FineRect roomOf(const Setup& setup);
FinePoint motionFor(const State& state, Input input);
/// `box` is on the screen, when the ground has gone so far.
bool touchesWall(const Setup& setup, FineRect box, std::int64_t travelled);
void moveShip(const World& world, Input input);
void hurtShip(const World& world, Cause cause);

// arrivals.cpp
void bringOnFoes(const World& world);
void startWaves(const World& world, std::string_view name);
void sendSummons(const World& world, Foe& boss);
/// It is destroyed, or else has got away.
void endFoe(const World& world, Foe& foe, bool isDestroyed);

// foes.cpp
void moveFoes(const World& world);
/// It slows down for the course's end, and for whatever halts it.
int fastestScroll(const Setup& setup, const State& state);

// battlefield.cpp
/// Guns, shots, bombs, collisions and pickups.
void fight(const World& world, Input input, bool bombs);
/// At a win, the shots and the flyers that are left turn into points.
void cashInLeftovers(const World& world);

// drawing.cpp
void draw(const Setup& setup, const State& state, const View& view, DrawList& list);

// pilot.cpp
Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState);

} // namespace pr::sim::flight
