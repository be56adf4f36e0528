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

/// Of a move from `before` to `position`. It is the end of any alien but a boss with parts.
bool ramsCannon(const World& world, Alien& alien) {
    const Cannon& cannon = world.state.cannon;
    if (world.setup.isInBonusStage(alien) ||
        !firstContact(alien.box.moved(alien.before),
                      alien.position - alien.before - (cannon.position - cannon.before),
                      world.setup.cannonBoxAt(cannon.before))) {
        return false;
    }
    if (world.kindOf(alien).behaviour.phases.empty() && alien.flight != Flight::Attached) {
        explode(world, alien);
    }
    hurtCannon(world, {"a collision with", world.setup.stage->labelOf(alien.kind)});
    return !alien.alive();
}

void comeBackFromAbove(const World& world, Alien& alien) {
    if (alien.passes) {
        depart(world, alien);
    } else {
        alien.flight = Flight::Returning;
        alien.position = alien.before = {alien.slot.x, -alien.box.bottom()};
    }
}

void startDive(const World& world, Alien& alien) {
    alien.flight = Flight::Diving;
    const bool isLeftOfCannon = alien.position.x < world.state.cannon.position.x;
    alien.route = world.kindOf(alien).divePath;
    if (alien.route >= 0) {
        alien.routeFlip = {!isLeftOfCannon};
        alien.origin = alien.position;
        alien.pathAge = 0;
    } else {
        alien.velocity = {isLeftOfCannon ? -diveLeap.x : diveLeap.x, diveLeap.y};
    }
    play(world.events, world.settings.sounds.dive, alien.position);
}

void dive(const World& world, Alien& alien) {
    const Cannon& cannon = world.state.cannon;
    const int speed = perTick(world.kindOf(alien).diveSpeed);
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
        if (alien.passes) {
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
    const Path& path = world.setup.parts.paths[alien.route];
    alien.position = alien.origin + path.shiftAt(++alien.pathAge, alien.routeFlip);
    if (ramsCannon(world, alien) || alien.pathAge < path.length()) {
        return;
    }
    alien.route = -1;
    if (!alien.hitBox().overlaps(fine(world.settings.scene.rect()))) {
        comeBackFromAbove(world, alien);
    } else {
        alien.flight = alien.passes ? Flight::Diving : Flight::Returning;
        alien.velocity = {};
    }
}

void flyHome(const World& world, Alien& alien) {
    // Faster than any marcher or glider, so that it always catches up sideways.
    const int pace = perTick(world.kindOf(alien).diveSpeed);
    const int sideways = pace + std::max(perTick(formationSpeed(world.settings, world.state)),
                                         2 * fine(world.settings.marchStep) / world.state.living);
    const FinePoint home = homeOf(world.state, alien);
    const FinePoint way = home - alien.position;
    alien.position += {std::clamp(way.x, -sideways, sideways), std::clamp(way.y, -pace, pace)};
    if (alien.position == home) {
        alien.flight = Flight::InFormation;
        alien.velocity = {};
        alien.pathAge = 0;
    } else if (home.y + alien.box.y > fine(world.settings.scene.size.h)) {
        // A formation may drop faster than this flies, and would never land without it.
        lose(world, Ending::Abducted);
    }
}

void holdFormation(const World& world, Alien& alien, FineRect cannon) {
    alien.position = homeOf(world.state, alien);
    const FineRect box = alien.hitBox();
    const AlienKind& kind = world.kindOf(alien);
    const int patrol = world.state.combat.isUsed
                           ? world.setup.parts.pathOf(kind.behaviour, kind.phaseAt(alien.hp))
                           : -1;
    if (box.bottom() > fine(world.setup.barrierBounds.y)) {
        crushBlocks(world, patrol < 0 ? sweptBounds(box, alien.before - alien.position) : box);
    }
    if (box.bottom() > fine(world.settings.landingLine) || box.overlaps(cannon)) {
        lose(world, Ending::Abducted);
    }
    if (patrol >= 0) {
        alien.position += world.setup.parts.paths[patrol].shiftAt(++alien.pathAge, alien.flip);
        if (ramsCannon(world, alien)) {
            return;
        }
    }
    if (alien.untilDive > 0 && expired(alien.untilDive)) {
        alien.untilDive = world.about(kind.diveGap);
        if (std::ranges::count(world.state.aliens, Flight::Diving, &Alien::flight) <
            world.settings.mostDivers) {
            startDive(world, alien);
        }
    }
}

void summon(const World& world, const Alien& boss) {
    const AlienKind& kind = world.kindOf(boss);
    const BossPhase* phase = world.setup.parts.phaseOf(kind.behaviour, kind.phaseAt(boss.hp));
    if (!phase || phase->summons < 0 || boss.gunAge <= 0 || boss.gunAge % phase->summonGap != 0) {
        return;
    }
    for (Alien& room : world.helpersOf(boss)) {
        if (room.isSummoned() && !room.alive()) {
            Alien summoned = world.setup.newAlien(phase->summons);
            summoned.owner = room.owner;
            summoned.wave = room.wave;
            summoned.passes = true;
            summoned.position = summoned.before = boss.position;
            bringToLife(world, room = summoned, Flight::Diving);
            startDive(world, room);
            return;
        }
    }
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
        } else if (alien.flight == Flight::Attached) {
            // Its owner comes before it in the list, and so has moved.
            const Alien& owner = world.state.aliens[alien.owner];
            alien.before = owner.before + alien.origin;
            alien.position = owner.position + alien.origin;
            ramsCannon(world, alien);
        } else if (alien.route >= 0) {
            followRoute(world, alien);
        } else if (alien.flight == Flight::Diving) {
            dive(world, alien);
        } else {
            flyHome(world, alien);
        }
        if (alien.helperCount > 0 && alien.alive()) {
            summon(world, alien);
        }
    }
}

} // namespace pr::sim::raiders
