#include "modes/bee/rules.h"

namespace pr::sim::bee {
namespace {

constexpr int entryColumn = fieldCells.w + 1;
constexpr int dropDistance = fine(7 * cellSide);
constexpr int stingSpeed = perTick(210);

FinePoint centreOf(Point cell) {
    return fine(field.corner() +
                Point{(cell.x * cellSide) + (cellSide / 2), (cell.y * cellSide) + (cellSide / 2)});
}

/// Null if there is no room.
Thing* add(const World& world, const ThingKind& kind, FinePoint at, bool isPainted = false) {
    State& state = world.state;
    const Nature nature = kind.nature == Nature::Boss && !isPainted ? Nature::Wasp : kind.nature;
    if (state.things.full()) {
        // A boss that never came could never be beaten.
        state.bossesLeft -= nature == Nature::Boss ? 1 : 0;
        return nullptr;
    }
    state.things.add({Enemy::of(kind, *world.setup.stage, at), nature, kind.weave, at.y, 0,
                      isPainted, isPainted && nature == Nature::Acorn && kind.behaviour.path < 0});
    Thing& thing = state.things[state.things.size() - 1];
    thing.id = state.idsSoFar++;
    thing.route = {kind.behaviour.path, at};
    thing.gunAge = firstGunAge(world.setup.parts, kind.behaviour.patterns, state.random) / 4;
    if (nature == Nature::Boss) {
        play(world.events, world.settings.swarmSound, at);
    }
    return &thing;
}

void addPainted(const World& world, const Piece& piece, FinePoint at) {
    if (Thing* thing = add(world, world.setup.kinds[piece.kind], at, true)) {
        noteArrival(world.setup.parts, world.state.combat, *thing);
        thing->route.flip.y = piece.flip != Flip{};
        thing->weave *= thing->route.flip.y ? -1 : 1;
        attach(world.setup.parts, world.state.things, world.state.things.size() - 1, rightward,
               [&](int kind, FinePoint place, Flip /*flip*/) {
                   return add(world, world.setup.kinds[kind], place);
               });
    }
}

void generate(const World& world, Nature nature) {
    constexpr int tallestPlant = 5;
    Random& random = world.state.random;
    Point cell{entryColumn,
               random.below(fieldCells.h - tallestPlant + (nature == Nature::Wasp ? 3 : 0))};
    if (nature == Nature::Acorn) {
        cell = {random.below(fieldCells.w), -2};
    } else if (nature == Nature::Plant) {
        cell.y = fieldCells.h - random.between(1, tallestPlant);
    }
    add(world, world.setup.generated[static_cast<int>(nature)], centreOf(cell));
}

/// A wedge, which starts far enough off for its warning to be heard first.
void sendSwarm(const World& world) {
    constexpr int runUp = 8;
    const int row = world.state.random.between(2, 7);
    for (int index = 0; index < world.settings.swarmSize; ++index) {
        const int rank = (index + 1) / 2;
        const Point cell{entryColumn + runUp + rank,
                         std::clamp(row + (index % 2 == 0 ? rank : -rank), 0, fieldCells.h - 1)};
        add(world, world.setup.generated[static_cast<int>(Nature::Wasp)], centreOf(cell));
    }
    const FinePoint edge = centreOf({fieldCells.w - 1, row});
    play(world.events, world.settings.swarmSound, edge);
    world.events.emplace_back(event::Notice{edge, "SWARM!"});
}

void bringOnOwnKinds(const World& world) {
    const Settings& settings = world.settings;
    State& state = world.state;
    // A generated boss must not decide a level that has painted ones.
    const auto bring = [&](int kind, int row) {
        if (settings.endless || world.setup.kinds[kind].nature != Nature::Boss) {
            addPainted(world, {.kind = kind, .flip = {.y = row >= fieldCells.h / 2}},
                       centreOf({entryColumn + 1, row}));
        }
    };
    const std::int64_t gap = std::int64_t{settings.visitorGap} * speedFor(settings.scrollPace) /
                             speedOf(world.setup, state, settings.scrollPace);
    if (!settings.visitors.empty() && ++state.sinceVisitor >= gap) {
        state.sinceVisitor = 0;
        const int kind = settings.visitors[state.random.below(settings.visitors.size())];
        bring(kind, state.random.below(fieldCells.h - 2));
    }
    const auto isBoss = [](const Thing& thing) { return thing.nature == Nature::Boss; };
    if (settings.boss >= 0 && std::ranges::none_of(state.things, isBoss) &&
        ++state.sinceBoss >= settings.bossGap) {
        state.sinceBoss = 0;
        bring(settings.boss, (fieldCells.h / 2) - 1);
    }
}

/// It keeps to the right half, and there follows its path, or loops up, down, forth and back.
void moveBoss(const Parts& parts, Thing& boss, int scrollSpeed) {
    const int path = boss.patrol(parts);
    // A boss whose path ends out of reach starts it again, or the level could not be won. Older
    // formats leave it there, so that their replays keep their results.
    const bool isStranded =
        path >= 0 && boss.route.hasStopped(parts.paths[path]) &&
        parts.stage->format >= flightFormat &&
        !fine(Rect::between(field.x + (3 * cellSide), field.y, field.right(), field.bottom()))
             .contains(boss.position);
    if (std::exchange(boss.route.path, path) != path || isStranded) {
        boss.route.age = 0;
    }
    boss.route.origin = fine(Point{field.x + (field.w * 3 / 4), field.centre().y - 12});
    const FinePoint home =
        boss.route.origin +
        (path < 0 ? FinePoint{wave(boss.age, 430, fine(100)), wave(boss.age, 250, fine(96))}
                  : parts.paths[path].shiftAt(boss.route.age, boss.route.flip));
    // It gets to its path before it sets off along that.
    if (path >= 0 && boss.position == home) {
        boss.position = boss.route.step(parts.paths[path]);
        return;
    }
    const FinePoint way = home - boss.position;
    const int pace = std::max(scrollSpeed, perTick(120));
    boss.position += {std::clamp(way.x, -pace, pace), std::clamp(way.y, -pace, pace)};
}

/// At the bee. A boss that has lost half of its hit points fires a fan.
void fireStings(const World& world, const Thing& thing) {
    State& state = world.state;
    const FinePoint way = state.bee.position - thing.position;
    const int speed = stingSpeed * state.harshness / 100;
    const int side = way.x > 0 ? 1 : -1;
    const auto drift = static_cast<int>(std::clamp<std::int64_t>(
        std::int64_t{way.y} * speed / std::max(1, std::abs(way.x)), -speed, speed));
    const int fan = thing.nature == Nature::Boss && 2 * thing.hp <= thing.kind->hp ? 1 : 0;
    for (int index = -fan; index <= fan && !state.stings.full(); ++index) {
        state.stings.add(
            {state.idsSoFar++, thing.position, {side * speed, drift + (index * speed * 2 / 7)}});
    }
}

} // namespace

void bringOnThings(const World& world) {
    State& state = world.state;
    world.setup.course.bringOn(
        state.scroll, state.nextPainted,
        [&](const Piece& piece, FinePoint at) { addPainted(world, piece, at); });
    if (!world.settings.generates || state.ticks <= world.settings.calmTime) {
        return;
    }
    for (int nature = 0; nature < generatedNatures; ++nature) {
        if (world.settings.gaps[nature] > 0 && expired(state.untilNext[nature])) {
            state.untilNext[nature] = world.settings.gaps[nature];
            generate(world, static_cast<Nature>(nature));
        }
    }
    bringOnOwnKinds(world);
    if (world.settings.swarmGap > 0 && expired(state.untilSwarm)) {
        state.untilSwarm = world.settings.swarmGap;
        sendSwarm(world);
    }
}

void moveThings(const World& world) {
    State& state = world.state;
    const int scrollSpeed = speedOf(world.setup, state, world.settings.scrollPace);
    for (Thing& thing : state.things) {
        const ThingKind& kind = kindOf(thing);
        thing.before = thing.position;
        ++thing.age;
        expired(thing.hurtFor);
        if (thing.bond.isAttached) {
            followOwner(state.things, thing);
        } else if (isEnemy(thing.nature) && thing.nature != Nature::Boss &&
                   thing.route.advance(world.setup.parts, thing.position)) {
            thing.line = thing.position.y;
        } else if (thing.nature == Nature::Wasp) {
            thing.position.x -=
                speedOf(world.setup, state, kind.pace > 0 ? kind.pace : world.settings.waspPace);
            thing.position.y = thing.line + wave(thing.age, 100, fine(thing.weave));
        } else if (thing.nature == Nature::Acorn) {
            thing.hangs = thing.hangs && thing.position.x - state.bee.position.x > dropDistance;
            thing.position.x -= thing.isPainted ? scrollSpeed : 0;
            thing.position.y += thing.hangs
                                    ? 0
                                    : speedOf(world.setup, state,
                                              kind.pace > 0 ? kind.pace : world.settings.acornPace);
        } else if (thing.nature == Nature::Boss) {
            moveBoss(world.setup.parts, thing, scrollSpeed);
        } else {
            thing.position.x -= scrollSpeed;
        }
        if (kind.fireGap > 0 && isEnemy(thing.nature) && thing.age % kind.fireGap == 0) {
            fireStings(world, thing);
        }
        if (thing.isPainted) {
            summon(world.setup.parts, thing,
                   [&](int own) { return add(world, world.setup.kinds[own], thing.position); });
        }
    }
    for (Thing& thing : state.things) {
        const FineRect box = thing.hitBox();
        const bool isLed = thing.nature == Nature::Boss || thing.bond.isAttached ||
                           (isEnemy(thing.nature) && thing.route.path >= 0);
        if (!isLed && (box.right() < fine(world.settings.scene.wings().x - cellSide) ||
                       box.y > fine(field.bottom()))) {
            takeOut(state.things, thing);
        }
    }
    state.things.removeIf(std::not_fn(&Thing::alive));
    for (Sting& sting : state.stings) {
        sting.position += sting.velocity;
    }
    state.stings.removeIf([&](const Sting& sting) {
        return !fine(world.settings.scene.wings()).contains(sting.position);
    });
}

} // namespace pr::sim::bee
