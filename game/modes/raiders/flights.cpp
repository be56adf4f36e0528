#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

using Flight = Alien::Flight;

constexpr FinePoint diveLeap{perTick(70), -perTick(80)};
constexpr int diveGravity = perTick(5);
constexpr int diveSteering = perTick(3);
/// A diver stops steering this far above the cannon, so that it can be dodged.
constexpr int diveCommitment = fine(80);

FinePoint homeOf(const State& state, const Alien& alien) {
    return alien.slot + FinePoint{0, state.formation.wobble};
}

/// Hurts the cannon if the alien's move in this tick touches it. That destroys the alien, unless it
/// has boss phases or is attached. Says whether it was destroyed.
bool ramsCannon(const World& world, Alien& alien) {
    const Cannon& cannon = world.state.cannon;
    if (world.setup.isInBonusStage(alien) ||
        !firstContact(alien.box.moved(alien.before), alien.motion() - cannon.motion(),
                      world.setup.cannonBoxAt(cannon.before))) {
        return false;
    }
    if (kindOf(alien).behaviour.phases.empty() && !alien.bond.isAttached) {
        explode(world, alien);
    }
    hurtCannon(world, {"a collision with", alien.kind->label});
    return !alien.alive();
}

void comeBackFromAbove(const World& world, Alien& alien) {
    if (alien.entry.passes) {
        depart(world, alien);
    } else {
        alien.flight = Flight::Returning;
        alien.position = alien.before = {alien.slot.x, -alien.box.bottom()};
    }
}

void startDive(const World& world, Alien& alien) {
    alien.flight = Flight::Diving;
    const bool isLeftOfCannon = alien.position.x < world.state.cannon.position.x;
    if (const int path = kindOf(alien).divePath; path >= 0) {
        alien.route = {path, alien.position, {!isLeftOfCannon}};
    } else {
        alien.velocity = {isLeftOfCannon ? -diveLeap.x : diveLeap.x, diveLeap.y};
    }
    play(world.events, world.settings.sounds.dive, alien.position);
}

void dive(const World& world, Alien& alien) {
    const Cannon& cannon = world.state.cannon;
    const int speed = perTick(kindOf(alien).diveSpeed);
    alien.velocity.y = std::min(speed, alien.velocity.y + diveGravity);
    if (alien.position.y < cannon.position.y - diveCommitment) {
        const FinePoint way = cannon.position - alien.position;
        const int wanted = std::clamp(way.x / (1 + (way.y / speed)), -speed * 3 / 4, speed * 3 / 4);
        alien.velocity.x += std::clamp(wanted - alien.velocity.x, -diveSteering, diveSteering);
    }

    const FineRect box = alien.hitBox();
    if (const auto contact = firstBlock(world, box, alien.velocity)) {
        const FineRect touching = box.moved(partOf(alien.velocity, contact->moment));
        hitBlock(world, contact->block, touching, {touching.centre().x, touching.bottom()});
        if (alien.entry.passes) {
            explode(world, alien);
        } else {
            alien.flight = Flight::Returning;
        }
        return;
    }
    alien.position += alien.velocity;
    if (!ramsCannon(world, alien) && alien.hitBox().y > fine(world.settings.scene.size.h)) {
        comeBackFromAbove(world, alien);
    }
}

/// For one lap, over any barrier. One that passes and is still in sight then dives.
void followRoute(const World& world, Alien& alien) {
    alien.route.advance(world.setup.parts, alien.position);
    if (ramsCannon(world, alien) || !alien.route.endLap(world.setup.parts)) {
        return;
    }
    if (!alien.hitBox().overlaps(fine(world.settings.scene.rect()))) {
        comeBackFromAbove(world, alien);
    } else {
        alien.flight = alien.entry.passes ? Flight::Diving : Flight::Returning;
        alien.velocity = {};
    }
}

void flyHome(const World& world, Alien& alien) {
    // Faster than any marcher or glider, so that it always catches up sideways.
    const int pace = perTick(kindOf(alien).diveSpeed);
    const int sideways = pace + std::max(perTick(formationSpeed(world.settings, world.state)),
                                         2 * fine(world.settings.marchStep) / world.state.living);
    const FinePoint home = homeOf(world.state, alien);
    const FinePoint way = home - alien.position;
    alien.position += {std::clamp(way.x, -sideways, sideways), std::clamp(way.y, -pace, pace)};
    if (alien.position == home) {
        alien.flight = Flight::InFormation;
        alien.velocity = {};
        alien.route.age = 0;
    } else if (home.y + alien.box.y > fine(world.settings.scene.size.h)) {
        // Its place has sunk below the screen before it could catch up. That counts as a landing,
        // or the level would never end.
        lose(world, Ending::Abducted);
    }
}

void holdFormation(const World& world, Alien& alien, FineRect cannon) {
    alien.position = homeOf(world.state, alien);
    const FineRect box = alien.hitBox();
    const AlienKind& kind = kindOf(alien);
    const int patrol = world.state.combat.isUsed ? alien.patrol(world.setup.parts) : -1;
    if (box.bottom() > fine(world.setup.barrierBounds.y)) {
        crushBlocks(world, patrol < 0 ? sweptBounds(box, alien.before - alien.position) : box);
    }
    if (box.bottom() > fine(world.settings.landingLine) || box.overlaps(cannon)) {
        lose(world, Ending::Abducted);
    }
    if (patrol >= 0) {
        alien.route.origin = alien.position;
        alien.route.flip = alien.flip;
        alien.position = alien.route.step(world.setup.parts.paths[patrol]);
        if (ramsCannon(world, alien)) {
            return;
        }
        // An alien whose path ends out of reach flies home, or the level could not be won. Older
        // formats leave it there, so that their replays keep their results.
        if (alien.route.hasStopped(world.setup.parts.paths[patrol]) &&
            !world.setup.reach().contains(alien.hitBox().centre()) &&
            world.setup.stage->format >= flightFormat) {
            alien.flight = Flight::Returning;
            return;
        }
    }
    if (alien.untilDive > 0 && expired(alien.untilDive)) {
        alien.untilDive = world.about(kind.diveGap);
        if (std::ranges::count_if(world.state.aliens, [](const Alien& each) {
                return each.is(Flight::Diving);
            }) < world.settings.mostDivers) {
            startDive(world, alien);
        }
    }
}

void sendSummons(const World& world, Alien& boss) {
    summon(world.setup.parts, boss, [&](int kind) {
        Alien* alien = enlistSummons(world.state.aliens, boss, world.setup.newAlien(kind));
        if (alien) {
            alien->position = alien->before = boss.position;
            bringToLife(world, *alien, Flight::Diving);
            startDive(world, *alien);
        }
        return alien;
    });
}

} // namespace

void moveAliens(const World& world) {
    const FineRect cannon = world.setup.cannonBoxAt(world.state.cannon.position);
    for (Alien& alien : world.state.aliens) {
        if (!alien.alive()) {
            continue;
        }
        alien.before = alien.position;
        expired(alien.hurtFor);
        if (alien.flight == Flight::InFormation) {
            holdFormation(world, alien, cannon);
        } else if (alien.bond.isAttached) {
            followOwner(world.state.aliens, alien);
            ramsCannon(world, alien);
        } else if (alien.route.path >= 0) {
            followRoute(world, alien);
        } else if (alien.flight == Flight::Diving) {
            dive(world, alien);
        } else {
            flyHome(world, alien);
        }
        if (alien.retinue.firstRoom > 0 && alien.alive()) {
            sendSummons(world, alien);
        }
    }
}

} // namespace pr::sim::raiders
