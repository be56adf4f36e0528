#include "modes/flight/rules.h"

namespace pr::sim::flight {
namespace {

using Leg = Foe::Leg;

/// What stays is kept on the screen, and ahead of where the ship can get behind it.
FinePoint withinReach(const Setup& setup, FinePoint at) {
    constexpr int rearRoom = fine(56);
    const FineRect field = setup.field.grown(-fine(4));
    at = {std::clamp(at.x, field.x, field.right()), std::clamp(at.y, field.y, field.bottom())};
    return at + setup.way(std::max(0, rearRoom - setup.along(at)));
}

/// Along the course, from the rear edge.
int stationOf(const Setup& setup, const FoeKind& kind) {
    return std::max(setup.depth / 3, setup.depth - fine(kind.stayAt));
}

/// Says whether its path has led it.
bool followPath(const Parts& parts, Foe& foe) {
    if (!foe.route.advance(parts, foe.position)) {
        return false;
    }
    foe.heading = Direction::of(foe.motion(), foe.heading);
    return true;
}

void flyOn(const World& world, Foe& foe) {
    constexpr Ticks weavePeriod = 110;
    const Setup& setup = world.setup;
    const FoeKind& kind = kindOf(foe);
    const FinePoint ship = world.state.ship.position;
    const int pace = perTick(kind.speed);
    int sideways = wave(foe.age, weavePeriod, fine(kind.weave)) -
                   wave(foe.age - 1, weavePeriod, fine(kind.weave));
    sideways = foe.flip != Flip{} ? -sideways : sideways;
    // It stops steering in time to be dodged, and only steers on a way that takes it past the ship.
    if (kind.chase > 0 && setup.along(foe.position) > setup.along(ship) + fine(64) &&
        setup.along(foe.position + foe.heading.times(pace)) <
            setup.along(foe.position) - (pace / 2)) {
        const int most = pace * kind.chase / 100;
        sideways += std::clamp(setup.across(ship - foe.position) / 16, -most, most);
    }
    foe.position += foe.heading.times(pace) + setup.way(0, sideways);
}

/// It flies to where its phase's path begins, and then along that.
void patrol(const Setup& setup, Foe& foe) {
    const FoeKind& kind = kindOf(foe);
    const int path = foe.patrol(setup.parts);
    if (std::exchange(foe.route.path, path) != path) {
        foe.route.age = 0;
    }
    const FinePoint station = setup.way(stationOf(setup, kind) - setup.along({}), foe.lane);
    const auto placeAt = [&](Ticks age) {
        return withinReach(
            setup, station + (path < 0 ? FinePoint{}
                                       : setup.parts.paths[path].shiftAt(age, foe.route.flip)));
    };
    const FinePoint way = placeAt(foe.route.age) - foe.position;
    if (way == FinePoint{}) {
        foe.leg = Leg::Staying;
        foe.position = placeAt(++foe.route.age);
    } else {
        foe.position += lengthOf(way) <= perTick(kind.speed)
                            ? way
                            : Direction::of(way, {}).times(perTick(kind.speed));
    }
}

void fly(const World& world, Foe& foe) {
    const bool stays = foe.leg == Leg::Arriving || foe.leg == Leg::Staying;
    if ((!stays || foe.route.isEntry) && followPath(world.setup.parts, foe)) {
        return;
    }
    foe.route.isEntry = false;
    if (stays) {
        patrol(world.setup, foe);
    } else {
        flyOn(world, foe);
    }
}

void drive(const World& world, Foe& foe) {
    const Setup& setup = world.setup;
    const FinePoint ground = setup.way(-world.state.speed);
    foe.route.origin += ground;
    foe.position += ground;
    if (const int path = foe.patrol(setup.parts); std::exchange(foe.route.path, path) != path) {
        foe.route = {path, foe.position, foe.route.flip};
    }
    if (foe.route.path >= 0 && foe.hasBeenSeen) {
        foe.position = foe.route.step(setup.parts.paths[foe.route.path]);
    }
    if (foe.leg == Leg::Arriving && world.state.speed == 0 && foe.hasBeenSeen) {
        foe.leg = Leg::Staying;
    }
    if (foe.leg == Leg::Staying && foe.route.path >= 0) {
        foe.position = withinReach(setup, foe.position);
    }
}

void leaveIfDue(const Setup& setup, Foe& foe) {
    const FoeKind& kind = kindOf(foe);
    if (foe.leg == Leg::Staying && ++foe.stayedFor == kind.stayTime) {
        foe.leg = Leg::Leaving;
        foe.heading = setup.forward();
        foe.route.path = kind.flies ? -1 : foe.route.path;
    }
}

bool hasLeft(const Setup& setup, Foe& foe) {
    constexpr Ticks timeToComeOn = 2 * ticksPerSecond;
    const FineRect body = setup.bodyOf(foe.kind->shape).moved(foe.position);
    const bool isInSight = body.overlaps(setup.field);
    foe.hasBeenSeen = foe.hasBeenSeen || isInSight;
    if (isInSight || foe.leg == Leg::Arriving || foe.leg == Leg::Staying) {
        return false;
    }
    if (kindOf(foe).flies) {
        return foe.route.path < 0 && (foe.hasBeenSeen || foe.age > timeToComeOn);
    }
    return setup.along(foe.position) < 0 && setup.along(foe.route.origin) < setup.depth / 2;
}

} // namespace

void moveFoes(const World& world) {
    const Setup& setup = world.setup;
    State& state = world.state;
    for (Foe& foe : state.foes) {
        if (!foe.alive()) {
            continue;
        }
        foe.before = foe.position;
        ++foe.age;
        expired(foe.hurtFor);
        if (foe.bond.isAttached) {
            followOwner(state.foes, foe);
            continue;
        }
        (kindOf(foe).flies ? fly : drive)(world, foe);
        leaveIfDue(setup, foe);
        if (hasLeft(setup, foe)) {
            endFoe(world, foe, false);
        }
    }
    for (Wreck& wreck : state.wrecks) {
        wreck.position += setup.way(-state.speed);
    }
    state.wrecks.removeIf([&](const Wreck& wreck) {
        return !setup.bodyOf(wreck.shape).moved(wreck.position).overlaps(setup.field);
    });
}

int fastestScroll(const Setup& setup, const State& state) {
    constexpr int easing = 16;
    const auto nearing = [](int way) {
        return std::clamp(way, 0, perTick(8) + (std::max(0, way) / easing));
    };
    int most = setup.lap > 0 ? INT32_MAX : nearing(setup.length - state.scroll);
    for (const Foe& foe : state.foes) {
        if (const FoeKind& kind = kindOf(foe);
            kind.halts && (foe.leg == Leg::Arriving || foe.leg == Leg::Staying)) {
            // On the ground its painted place counts, wherever a path has led it.
            most = std::min(
                most, kind.flies ? state.speed * (easing - 1) / easing
                                 : nearing(setup.along(foe.route.origin) - stationOf(setup, kind)));
        }
    }
    return most;
}

} // namespace pr::sim::flight
