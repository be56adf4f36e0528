#include "modes/racer/rules.h"

#include "sim/sweep.h"

#include <utility>

namespace pr::sim::racer {
namespace {

void addPlane(const Setup& setup, State& state, PlaneKind kind, FinePoint position,
              bool isFlipped = false) {
    kind.speed = std::max(1, kind.speed * state.harshness / 100);
    if (!state.planes.full()) {
        state.planes.add({kind,
                          state.planesSoFar++,
                          position,
                          position,
                          position.y,
                          0,
                          false,
                          {kind.behaviour.path, position, {.y = isFlipped}},
                          firstGunAge(setup.parts, kind.behaviour.patterns, state.random) / 4});
    }
}

void bringOnPainted(const Setup& setup, State& state) {
    setup.course.bringOn(state.scroll, state.nextPainted, [&](const Piece& piece, FinePoint at) {
        PlaneKind kind = setup.kinds[piece.kind];
        kind.label = setup.stage->labelOf(piece.kind);
        kind.speed = perTick(kind.speed) * setup.settings.planePace / 100;
        kind.weave = fine(piece.flip.y || piece.flip.x ? -kind.weave : kind.weave);
        addPlane(setup, state, kind, at, piece.flip != Flip{});
    });
}

void generate(const Setup& setup, State& state) {
    const Settings& settings = setup.settings;
    const int x = wings.right() + setup.stage->shapes[settings.plane].pivot.x;
    const int y =
        state.random.between(setup.withinMargins(0), setup.withinMargins(fine(sceneSize.h)));
    addPlane(setup, state, {settings.plane, state.speed}, {fine(x), y});
    state.untilPlane = state.gap / 100;
    state.gap = std::max(settings.leastGap * 100, state.gap * 10 / 11);
    state.speed = std::min(perTick(settings.topSpeed), state.speed * 101 / 100);
}

void moveCar(const Setup& setup, State& state, Input input, Events& events) {
    const Settings& settings = setup.settings;
    if (input.down() != 0 && input.down() != state.held.down()) {
        const Rect box = setup.stage->shapes[settings.car].box();
        play(events, settings.swerveSound, state.car);
        events.emplace_back(
            event::Burst{settings.dust, state.car + fine(Point{box.x, box.bottom() - 2})});
    }
    state.held = input;
    state.swerve =
        input.down() != 0 ? input.down() * perTick(settings.swerve) : eased(state.swerve);
    state.carBefore = state.car;
    state.car.y = setup.withinMargins(state.car.y + state.swerve);
}

void crash(const Setup& setup, State& state, Events& events, Cause cause) {
    play(events, setup.settings.crashSound, state.car);
    events.emplace_back(event::Burst{setup.settings.boom, state.car});
    events.emplace_back(event::Burst{setup.settings.boom, state.car + fine(Point{24, -6}), 8});
    events.emplace_back(event::Debris{state.car, Colour::rgb(0xf5753f), 60});
    events.emplace_back(event::Flash{ticksPerSecond, 5});
    state.lose(setup.settings.sounds, events, "Wrecked", cause);
}

void movePlanes(const Setup& setup, State& state, Events& events) {
    const FineRect car = setup.boxOf(setup.settings.car).moved(state.carBefore);
    for (Plane& plane : state.planes) {
        plane.before = plane.position;
        if (plane.route.advance(setup.parts, plane.position)) {
            plane.line = plane.position.y;
            plane.kind.weave = 0;
        } else {
            plane.position = plane.after(1);
        }
        ++plane.age;
        const FineRect box = setup.boxOf(plane.kind.shape);
        const FinePoint motion = plane.position - plane.before - (state.car - state.carBefore);
        if (state.isRunning() && firstContact(box.moved(plane.before), motion, car)) {
            crash(setup, state, events, {"a collision with", plane.kind.label});
            plane.position.x = -fine(sceneSize.w * 4);
            plane.route = {};
        } else if (!plane.isDodged && plane.position.x + box.right() < car.x) {
            plane.isDodged = true;
            state.award(plane.kind.score);
            if (std::abs(plane.position.y - state.car.y) < fine(48)) {
                play(events, setup.settings.passSound, plane.position);
            }
        }
    }
    state.planes.removeIf([&](const Plane& plane) {
        return plane.route.path < 0 &&
               plane.position.x < fine(wings.x - setup.stage->shapes[plane.kind.shape].size.w);
    });
}

/// Planes are known by their ids. The car has no gun, so nothing is ever dropped.
class RoadField final : public Battlefield {
public:
    RoadField(const Setup& setup, State& state, Events& tickEvents)
        : Battlefield(setup.parts, state.combat, tickEvents,
                      {setup.boxOf(setup.settings.car).moved(state.carBefore),
                       state.car - state.carBefore, state.car, rightward,
                       fine(Rect::at({}, sceneSize))}),
          m_setup(setup), m_state(state) {}

    void hurtPlayer(Cause cause) override {
        if (m_state.isRunning()) {
            crash(m_setup, m_state, events, cause);
        }
    }

    std::optional<FinePoint> muzzleOf(int owner) const override {
        const auto plane = std::ranges::find(m_state.planes, owner, &Plane::id);
        return plane == m_state.planes.end() ? std::nullopt : std::optional(plane->position);
    }

private:
    const Setup& m_setup;
    State& m_state;
};

void fight(const Setup& setup, State& state, Events& events) {
    RoadField field(setup, state, events);
    for (Plane& plane : state.planes) {
        workGuns(field, plane.kind.behaviour.patterns, plane.gunAge, plane.id);
    }
    moveBullets(field);
}

} // namespace

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/)
    : stage(std::move(source)), settings(read<Settings>(*stage, stage->settings)),
      kinds(readKinds<PlaneKind>(*stage, planeRole)),
      course(*stage, [this](int kind) { return stage->shapes[kinds[kind].shape].pivot.x; }),
      parts(*stage) {}

State startState(const Setup& setup, const Start& start) {
    const Settings& settings = setup.settings;
    State state{CommonState(start)};
    state.car = state.carBefore =
        fine(Point{carX, (settings.topMargin + settings.bottomMargin) / 2});
    state.combat = Combat(setup.parts, 0);
    state.gap = settings.firstGap * 100;
    state.speed = perTick(settings.firstSpeed);
    state.untilPlane = ticksPerSecond;
    bringOnPainted(setup, state);
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    ++state.ticks;
    state.scroll += perTick(setup.settings.roadSpeed);
    moveCar(setup, state, input, events);
    movePlanes(setup, state, events);
    if (state.combat.isUsed) {
        fight(setup, state, events);
    }
    bringOnPainted(setup, state);
    if (setup.settings.generates && expired(state.untilPlane)) {
        generate(setup, state);
    }
    if (!setup.settings.endless && state.scroll + state.car.x >= setup.course.length()) {
        state.win(setup.settings.sounds, events);
    }
}

std::uint64_t hashOf(const State& state) {
    Hasher hasher = state.hasher();
    hasher.add(state.scroll, state.car, state.swerve, state.nextPainted, state.gap, state.speed,
               state.untilPlane, state.planes.size());
    for (const Plane& plane : state.planes) {
        hasher.add(plane.position, plane.kind.speed, plane.age, plane.isDodged);
    }
    state.combat.addTo(hasher);
    return hasher.result();
}

} // namespace pr::sim::racer
