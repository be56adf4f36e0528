#pragma once

#include "modes/bee/settings.h"
#include "sim/bot_state.h"
#include "sim/combat/enemies.h"
#include "sim/course.h"
#include "sim/fixed_list.h"

namespace pr::sim::bee {

/// What does not change while a level is played.
struct Setup {
    Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/);

    FineRect boxOf(ShapeId shape) const { return fine(stage->shapes[shape].box()); }
    /// For the bee and what hurts it.
    FineRect coreOf(ShapeId shape) const {
        return forgiving(stage->shapes[shape].box(), settings.forgiveness);
    }
    bool hasFinish() const { return !settings.endless && bosses == 0; }

    std::shared_ptr<const Stage> stage;
    Settings settings;
    std::vector<ThingKind> kinds;
    /// By Nature.
    std::vector<ThingKind> generated;
    Course course;
    Parts parts;
    int bosses = 0;
    int bossHp = 0;
};

struct Thing : Enemy {
    /// Its kind's, but a boss that another has brought is a wasp: only a painted one decides the
    /// level.
    Nature nature{};
    /// How far it swings about the height `line`.
    int weave = 0;
    int line = 0;
    Ticks age = 0;
    /// A painted acorn goes along with the course, and hangs until the bee is near.
    bool isPainted = false;
    bool hangs = false;
};

inline const ThingKind& kindOf(const Thing& thing) {
    return static_cast<const ThingKind&>(*thing.kind);
}

struct Sting {
    int id = 0;
    FinePoint position;
    FinePoint velocity;
};

struct Bee : Ship {
    /// Its top left cell, which its position glides after.
    Point cell;
    Ticks untilMove = 0;
    Ticks untilFire = 0;
    Ticks untilSink = 0;
    bool isResting = false;
    /// Sixtieths of a point, from flowers.
    int nectar = 0;
    Input held;
};

struct State : CombatState {
    std::int64_t scroll = 0;
    Bee bee;
    FixedList<FinePoint, 10> honey;
    FixedList<Thing, 128> things;
    FixedList<Sting, 48> stings;
    int nextPainted = 0;
    int idsSoFar = 0;
    std::array<Ticks, generatedNatures> untilNext{};
    Ticks untilSwarm = 0;
    int bossesLeft = 0;
    int bossDamage = 0;
    /// These count up, and only in a level that has such things.
    Ticks sinceVisitor = 0;
    Ticks sinceBoss = 0;
    Combo combo;
    /// The grains of pollen so far. It only chooses the pitch of their sound.
    int grains = 0;
    /// Within a tick: the hostile shots are to turn into points.
    bool owesShots = false;
};

/// What each part of a tick works on.
struct World {
    const Setup& setup;
    const Settings& settings;
    State& state;
    Events& events;
};

/// The cells that the bee's top left one may be.
inline constexpr Rect beeCells{0, 0, fieldCells.w - 1, fieldCells.h - 1};

constexpr FinePoint beePosition(Point cell) {
    return fine(field.corner() + Point{(cell.x + 1) * cellSide, (cell.y + 1) * cellSide});
}

State startState(const Setup& setup, const Start& start);
void step(const Setup& setup, State& state, Input input, Events& events);
/// The speed for a pace in milliseconds a cell, as quickened by now.
int speedOf(const Setup& setup, const State& state, int pace);
std::uint64_t hashOf(const State& state);

// bee.cpp
void moveBee(const World& world, Input input);
void moveHoney(const World& world);
void meetThings(const World& world);
void hurtBee(const World& world, Cause cause);
void splat(const World& world, Thing& thing, FinePoint at, int damage = 1);
/// What of a thing hurts; empty if nothing does.
FineRect harmOf(const Setup& setup, const Thing& thing);

// things.cpp
void bringOnThings(const World& world);
void moveThings(const World& world);

// battlefield.cpp
/// The shots of patterns, and pickups.
void fight(const World& world, Input input);
/// These turn the hostile shots, and the enemies on the screen, into points.
void cashInShots(const World& world);
void cashInEnemies(const World& world);

// drawing.cpp
void draw(const Setup& setup, const State& state, const View& view, DrawList& list);

// pilot.cpp
Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState);

} // namespace pr::sim::bee
