#pragma once

#include "modes/racer/settings.h"
#include "sim/bot_state.h"
#include "sim/combat/enemies.h"
#include "sim/course.h"
#include "sim/fixed_list.h"

namespace pr::sim::racer {

/// What does not change while a level is played.
struct Setup {
    Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/);

    FineRect boxOf(ShapeId shape) const {
        return forgiving(stage->shapes[shape].box(), settings.forgiveness);
    }
    int withinMargins(int y) const {
        return std::max(fine(settings.topMargin), std::min(y, fine(settings.bottomMargin)));
    }

    std::shared_ptr<const Stage> stage;
    Settings settings;
    /// By the stage's index, and then the generated plane.
    std::vector<PlaneKind> kinds;
    Course course;
    Parts parts;
    /// Their fine distances from the start.
    std::vector<int> checkpoints;
};

struct Plane : Enemy {
    /// Both are fine: its distance a tick, and how far it swings about the height `line`.
    int speed = 0;
    int weave = 0;
    int line = 0;
    Ticks age = 0;
    bool isDodged = false;
    /// How near the car it has come, while the two were level.
    int clearance = INT32_MAX;

    /// Where it will be.
    FinePoint after(Ticks ticks) const {
        constexpr Ticks weavePeriod = 2 * ticksPerSecond;

        return {position.x - (speed * ticks), line + wave(age + ticks, weavePeriod, weave)};
    }
};

inline const PlaneKind& kindOf(const Plane& plane) {
    return static_cast<const PlaneKind&>(*plane.kind);
}

/// What the next car starts with.
struct Checkpoint {
    std::int64_t scroll = 0;
    int score = 0;
    int gap = 0;
    int speed = 0;
};

struct State : CombatState {
    std::int64_t scroll = 0;
    Ship car;
    int swerve = 0;
    Input held;

    FixedList<Plane, 96> planes;
    int nextPainted = 0;
    int planesSoFar = 0;
    /// The generated planes' gap in hundredths of a tick, and their fine distance a tick.
    int gap = 0;
    int speed = 0;
    Ticks untilPlane = 0;

    Combo combo;
    Ticks boostFor = 0;
    Ticks skidFor = 0;

    Checkpoint checkpoint;
    int restarts = 0;
    /// The road stands still around a wreck, and then the next car cannot be hit for a while.
    Ticks wreckedFor = 0;
    Ticks safeFor = 0;

    bool isDriving() const { return isRunning() && wreckedFor == 0; }
    /// The fine distance a tick that a boost adds to the road's.
    int rush(const Settings& settings) const {
        return boostFor > 0 ? perTick(settings.roadSpeed) / 2 : 0;
    }
};

/// A swerve, one tick later.
constexpr int eased(int swerve) {
    return swerve * 10 / 11;
}

State startState(const Setup& setup, const Start& start);
void step(const Setup& setup, State& state, Input input, Events& events);
std::uint64_t hashOf(const State& state);

// drawing.cpp
void draw(const Setup& setup, const State& state, const View& view, DrawList& list);

// pilot.cpp
Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState);

} // namespace pr::sim::racer
