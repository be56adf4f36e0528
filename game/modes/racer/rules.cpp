#include "modes/racer/rules.h"

#include "sim/sweep.h"

#include <utility>

namespace pr::sim::racer {
namespace {

constexpr Ticks stopAtACrash = 14;
constexpr Ticks wreckTime = ticksPerSecond;
constexpr Ticks safeTime = 3 * ticksPerSecond / 2;

/// `speed` is a fine distance a tick.
void addPlane(const Setup& setup, State& state, const PlaneKind& kind, int speed,
              FinePoint position, bool isFlipped = false) {
    if (state.planes.full()) {
        return;
    }
    Plane plane{Enemy::of(kind, *setup.stage, position),
                kind.nature == Nature::Plane ? std::max(1, speed * state.harshness / 100)
                                             : perTick(setup.settings.roadSpeed),
                fine(isFlipped ? -kind.weave : kind.weave), position.y};
    plane.id = state.planesSoFar++;
    plane.box = setup.boxOf(kind.shape);
    plane.route = {kind.behaviour.path, position, {.y = isFlipped}};
    plane.gunAge = firstGunAge(setup.parts, kind.behaviour.patterns, state.random) / 4;
    state.planes.add(plane);
}

void addPainted(const Setup& setup, State& state, const Piece& piece, FinePoint at) {
    const PlaneKind& kind = setup.kinds[piece.kind];
    addPlane(setup, state, kind, perTick(kind.speed) * setup.settings.planePace / 100, at,
             piece.flip != Flip{});
}

void bringOnPainted(const Setup& setup, State& state) {
    setup.course.bringOn(state.scroll, state.nextPainted, [&](const Piece& piece, FinePoint at) {
        addPainted(setup, state, piece, at);
    });
}

/// Puts a car on the road at the checkpoint.
void setOff(const Setup& setup, State& state) {
    const Settings& settings = setup.settings;
    state.car.position = state.car.before =
        fine(Point{carX, (settings.topMargin + settings.bottomMargin) / 2});
    state.swerve = 0;
    state.scroll = state.checkpoint.scroll;
    state.score = state.checkpoint.score;
    state.gap = state.checkpoint.gap;
    state.speed = state.checkpoint.speed;
    state.untilPlane = ticksPerSecond;
    state.planes = {};
    state.nextPainted = 0;
    // Of what has come into sight by then, only the things that lie ahead are put back.
    setup.course.bringOn(state.scroll, state.nextPainted, [&](const Piece& piece, FinePoint at) {
        if (state.scroll == 0 ||
            (setup.kinds[piece.kind].nature != Nature::Plane && at.x > state.car.position.x)) {
            addPainted(setup, state, piece, at);
        }
    });
}

void waitForNextCar(const Setup& setup, State& state) {
    state.car.before = state.car.position;
    state.combat.bullets.clear();
    for (Plane& plane : state.planes) {
        plane.before = plane.position;
    }
    if (--state.wreckedFor == 0) {
        ++state.restarts;
        state.safeFor = safeTime;
        state.boostFor = state.skidFor = 0;
        state.combo = {};
        setOff(setup, state);
    }
}

int randomLine(const Setup& setup, Random& random) {
    const int top = setup.withinMargins(0);
    const int bottom = setup.withinMargins(fine(setup.settings.scene.size.h));
    const int lanes = setup.settings.lanes;
    return lanes == 0 ? random.between(top, bottom)
                      : top + ((bottom - top) * random.below(lanes) / std::max(1, lanes - 1));
}

/// One of the level's own kinds, which speeds up as the usual plane does.
void addTraffic(const Setup& setup, State& state, int y) {
    constexpr int coinsInLine = 5;
    constexpr int coinPitch = 32;
    const Settings& settings = setup.settings;
    const PlaneKind& kind =
        setup.kinds[settings.traffic[state.random.below(settings.traffic.size())]];
    const auto speed = static_cast<int>(
        std::min<std::int64_t>(std::int64_t{kind.speed} * state.speed / settings.firstSpeed,
                               perTick(std::max(kind.speed, settings.topSpeed))));
    const int x = setup.settings.scene.wings().right() + setup.stage->shapes[kind.shape].pivot.x;
    for (int place = 0; place < (kind.nature == Nature::Coin ? coinsInLine : 1); ++place) {
        addPlane(setup, state, kind, speed, {fine(x + (place * coinPitch)), y});
    }
}

void generate(const Setup& setup, State& state) {
    const Settings& settings = setup.settings;
    const int y = randomLine(setup, state.random);
    if (settings.traffic.empty()) {
        const int x =
            setup.settings.scene.wings().right() + setup.stage->shapes[settings.plane].pivot.x;
        addPlane(setup, state, setup.kinds.back(), state.speed, {fine(x), y});
    } else {
        addTraffic(setup, state, y);
    }
    state.untilPlane = state.gap / 100;
    state.gap = std::max(settings.leastGap * 100, state.gap * 100 / (100 + settings.thickening));
    state.speed = std::min(perTick(settings.topSpeed), state.speed * 101 / 100);
}

void moveCar(const Setup& setup, State& state, Input input, Events& events) {
    const Settings& settings = setup.settings;
    const bool skids = !expired(state.skidFor);
    input = skids ? Input{} : input;
    if (input.down() != 0 && input.down() != state.held.down()) {
        const Rect box = setup.stage->shapes[settings.car].box();
        play(events, settings.swerveSound, state.car.position);
        events.emplace_back(
            event::Burst{settings.dust, state.car.position + fine(Point{box.x, box.bottom() - 2})});
    }
    state.held = input;
    state.swerve = input.down() != 0 ? input.down() * perTick(settings.swerve)
                   : skids           ? state.swerve
                                     : eased(state.swerve);
    state.car.before = state.car.position;
    state.car.position.y = setup.withinMargins(state.car.position.y + state.swerve);
}

void crash(const Setup& setup, State& state, Events& events, Cause cause) {
    state.car.hurt(cause, 0, state);
    play(events, setup.settings.crashSound, state.car.position);
    events.emplace_back(event::Burst{setup.settings.boom, state.car.position});
    events.emplace_back(
        event::Burst{setup.settings.boom, state.car.position + fine(Point{24, -6}), 8});
    events.emplace_back(event::Debris{state.car.position, Colour::rgb(0xf5753f), 60});
    events.emplace_back(event::Flash{ticksPerSecond, 5});
    events.emplace_back(event::Stop{stopAtACrash});
    if (state.car.lives > 0) {
        state.wreckedFor = wreckTime;
    } else {
        state.lose(setup.settings.sounds, events, "Wrecked", cause);
    }
}

/// Awards the points with the multiplier, and returns the result.
int score(State& state, int points) {
    points *= state.combo.multiplier * (state.boostFor > 0 ? 2 : 1);
    state.award(points);
    return points;
}

void touch(const Setup& setup, State& state, Plane& plane, Events& events) {
    const Settings& settings = setup.settings;
    if (kindOf(plane).wrecks() && state.safeFor > 0) {
        // Driving through it earns nothing, and the car stays safe until it is out again.
        plane.isDodged = true;
        state.safeFor = std::max(state.safeFor, 2);
    } else if (kindOf(plane).wrecks()) {
        crash(setup, state, events, {"a collision with", plane.kind->label});
        takeOut(state.planes, plane);
    } else if (kindOf(plane).nature == Nature::Coin) {
        score(state, plane.kind->score);
        state.combo.keep(settings.combo);
        play(events, settings.coinSound, plane.position, state.combo.multiplier - 1);
        events.emplace_back(event::Debris{plane.position, Colour::rgb(0xffe98a), 4});
        takeOut(state.planes, plane);
    } else if (kindOf(plane).nature == Nature::Boost && !std::exchange(plane.isDodged, true)) {
        score(state, plane.kind->score);
        state.boostFor = settings.boostTime;
        play(events, settings.boostSound, plane.position);
        events.emplace_back(event::Notice{state.car.position, "BOOST!"});
    } else if (kindOf(plane).nature == Nature::Slick && !std::exchange(plane.isDodged, true)) {
        state.skidFor = settings.skidTime;
        state.swerve =
            (state.car.position.y < plane.position.y ? -1 : 1) * perTick(settings.swerve) / 5;
        state.combo = {};
        ++state.hitsTaken;
        play(events, settings.swerveSound, state.car.position, -5);
        events.emplace_back(event::Notice{state.car.position, "SKID!"});
    }
}

void pass(const Setup& setup, State& state, Plane& plane, Events& events) {
    const Settings& settings = setup.settings;
    plane.isDodged = true;
    score(state, plane.kind->score);
    if (std::abs(plane.position.y - state.car.position.y) < fine(48)) {
        play(events, settings.passSound, plane.position);
    }
    if (settings.nearMiss > 0 && plane.clearance < fine(settings.nearMiss)) {
        events.emplace_back(event::Notice{.at = state.car.position,
                                          .points = score(state, settings.nearMissScore)});
        play(events, settings.boostSound, state.car.position, state.combo.multiplier);
        state.combo.raise(settings.combo, plane.kind->shape);
    }
}

void reachCheckpoint(const Setup& setup, State& state, Plane& line, Events& events) {
    line.isDodged = true;
    if (const int points = score(state, line.kind->score); points > 0) {
        events.emplace_back(event::Notice{.at = state.car.position, .points = points});
    }
    state.checkpoint = {state.scroll, state.score, state.gap, state.speed};
    state.combo.keep(setup.settings.combo);
    play(events, setup.settings.boostSound, state.car.position, -5);
    // In the sky, where it hides nothing that comes.
    events.emplace_back(event::Notice{fine(Point{carX, horizon}), "CHECKPOINT"});
}

void cashInLeftovers(const Setup& setup, State& state, Events& events) {
    const int points = setup.settings.leftoverScore * state.combo.multiplier;
    const auto isAhead = [](const Plane& plane) {
        return kindOf(plane).wrecks() && !plane.isDodged;
    };
    for (const Plane& plane : state.planes) {
        if (isAhead(plane)) {
            state.cashIn(plane.position, points, events);
            events.emplace_back(event::Burst{setup.settings.boom, plane.position});
        }
    }
    state.planes.removeIf(isAhead);
    for (const Bullet& bullet : state.combat.bullets) {
        state.cashIn(bullet.position, points, events);
    }
    state.combat.bullets.clear();
}

void movePlanes(const Setup& setup, State& state, Events& events) {
    const int rush = state.rush(setup.settings);
    const FineRect car = setup.boxOf(setup.settings.car).moved(state.car.before);
    for (Plane& plane : state.planes) {
        plane.before = plane.position;
        if (plane.route.advance(setup.parts, plane.position)) {
            plane.line = plane.position.y;
            plane.weave = 0;
        } else {
            plane.position = plane.after(1);
        }
        ++plane.age;
        plane.position.x -= rush;
        plane.route.origin.x -= rush;
        const FineRect box = plane.box;
        const FinePoint motion = plane.motion() - state.car.motion();
        if (const FineRect swept = sweptBounds(box.moved(plane.before), motion);
            swept.x < car.right() && swept.right() > car.x) {
            plane.clearance =
                std::min(plane.clearance, std::max(swept.y - car.bottom(), car.y - swept.bottom()));
        }
        if (kindOf(plane).nature == Nature::Checkpoint) {
            if (state.isDriving() && !plane.isDodged && plane.position.x <= state.car.position.x) {
                reachCheckpoint(setup, state, plane, events);
            }
        } else if (state.isDriving() && firstContact(box.moved(plane.before), motion, car)) {
            touch(setup, state, plane, events);
        } else if (kindOf(plane).wrecks() && !plane.isDodged &&
                   plane.position.x + box.right() < car.x) {
            pass(setup, state, plane, events);
        }
    }
    state.planes.removeIf([&](const Plane& plane) {
        return !plane.alive() ||
               (plane.route.path < 0 &&
                plane.position.x < fine(setup.settings.scene.wings().x -
                                        setup.stage->shapes[plane.kind->shape].size.w));
    });
}

/// The car has no gun, so nothing is ever dropped.
class RoadField final : public EnemyField<decltype(State::planes)> {
public:
    RoadField(const Setup& setup, State& state, Events& tickEvents)
        : EnemyField(
              setup.parts, state, state.car, state.planes, tickEvents,
              {setup.boxOf(setup.settings.car), {}, rightward, fine(setup.settings.scene.rect())}),
          m_setup(setup), m_state(state) {}

    void hurtPlayer(Cause cause) override {
        if (m_state.isDriving() && m_state.safeFor == 0) {
            crash(m_setup, m_state, events, cause);
        }
    }

private:
    const Setup& m_setup;
    State& m_state;
};

} // namespace

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/)
    : stage(std::move(source)), settings(read<Settings>(*stage, stage->settings)),
      kinds(readEnemyKinds<PlaneKind>(*stage, planeRole)), course(*stage), parts(*stage) {
    kinds.push_back({{.shape = settings.plane, .score = 1, .label = "a generated plane"}});
    for (const Piece& piece : stage->pieces) {
        if (kinds[piece.kind].nature == Nature::Checkpoint) {
            checkpoints.push_back(fine(piece.position.x));
        }
    }
}

State startState(const Setup& setup, const Start& start) {
    const Settings& settings = setup.settings;
    State state{{CommonState(start)}};
    state.car.lives = settings.lives;
    state.combat = Combat(setup.parts, 0);
    state.checkpoint = {0, state.score, settings.firstGap * 100, perTick(settings.firstSpeed)};
    setOff(setup, state);
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    ++state.ticks;
    if (state.wreckedFor > 0) {
        waitForNextCar(setup, state);
        return;
    }
    expired(state.safeFor);
    expired(state.boostFor);
    state.combo.tick(setup.settings.combo);
    state.scroll += perTick(setup.settings.roadSpeed) + state.rush(setup.settings);
    moveCar(setup, state, input, events);
    movePlanes(setup, state, events);
    if (state.combat.isUsed) {
        RoadField(setup, state, events).fight(-1, {});
    }
    bringOnPainted(setup, state);
    if (setup.settings.generates && expired(state.untilPlane)) {
        generate(setup, state);
    }
    if (state.isDriving() && !setup.settings.endless &&
        state.scroll + state.car.position.x >= setup.course.length()) {
        if (setup.settings.leftoverScore > 0) {
            cashInLeftovers(setup, state, events);
        }
        state.win(setup.settings.sounds, events);
    }
}

std::uint64_t hashOf(const State& state) {
    Hasher hasher = state.hasher();
    hasher.add(state.scroll, state.car.position, state.swerve, state.nextPainted, state.gap,
               state.speed, state.untilPlane, state.planes.size());
    for (const Plane& plane : state.planes) {
        hasher.add(plane.position, plane.speed, plane.age, plane.isDodged);
    }
    state.combat.addTo(hasher, state.car);
    state.combo.addTo(hasher);
    if (state.boostFor + state.skidFor > 0) {
        hasher.add(state.boostFor, state.skidFor);
    }
    if (state.checkpoint.scroll > 0 || state.restarts + state.wreckedFor > 0) {
        hasher.add(state.checkpoint.scroll, state.checkpoint.score, state.car.lives,
                   state.wreckedFor, state.safeFor);
    }
    return hasher.result();
}

} // namespace pr::sim::racer
