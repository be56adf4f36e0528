#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

using Flight = Alien::Flight;

constexpr int ragePerPhase = 24;
constexpr Ticks hurtTime = 6;
constexpr Ticks openingGrace = ticksPerSecond;
/// Wider than this, an alien dies in a chain of large explosions.
constexpr int largeWidth = fine(40);

constexpr FinePoint diveLeap{perTick(70), -perTick(80)};
constexpr int diveGravity = perTick(5);
constexpr int diveSteering = perTick(3);
/// A diver stops steering this far above the cannon, so that it can be dodged.
constexpr int diveCommitment = fine(80);

void setTimers(const World& world, Alien& alien) {
    const AlienKind& kind = world.kindOf(alien);
    if (kind.fireGap > 0) {
        alien.untilFire = openingGrace + world.state.random.below(kind.fireGap);
    }
    if (kind.diveGap > 0) {
        alien.untilDive = openingGrace + world.state.random.below(kind.diveGap);
    }
}

FinePoint homeOf(const State& state, const Alien& alien) {
    return alien.slot + FinePoint{0, state.formation.wobble};
}

void startDive(const World& world, Alien& alien) {
    alien.untilDive = world.about(world.kindOf(alien).diveGap);
    const auto divers = std::ranges::count(world.state.aliens, Flight::Diving, &Alien::flight);
    if (divers < world.settings.mostDivers) {
        const int away = alien.position.x < world.state.cannon.position.x ? -1 : 1;
        alien.flight = Flight::Diving;
        alien.velocity = {away * diveLeap.x, diveLeap.y};
        play(world.events, world.settings.sounds.dive, alien.position);
    }
}

void explode(const World& world, Alien& alien) {
    const Sprites& sprites = world.settings.sprites;
    const Colour colour = world.setup.shape(world.kindOf(alien).shape).colour;
    alien.flight = Flight::Dead;
    --world.state.living;
    if (alien.box.w <= largeWidth) {
        world.events.emplace_back(event::Burst{sprites.blast, alien.position});
        world.events.emplace_back(event::Debris{alien.position, colour, 12});
        return;
    }
    Random scatter(world.state.ticks);
    const FineRect box = alien.hitBox();
    for (Ticks delay = 0; delay < ticksPerSecond; delay += 4) {
        const FinePoint at{box.x + scatter.below(box.w), box.y + scatter.below(box.h)};
        world.events.emplace_back(event::Burst{sprites.boom, at, delay < 16 ? 0 : delay});
    }
    world.events.emplace_back(event::Debris{alien.position, colour, 120});
    world.events.emplace_back(event::Flash{2 * ticksPerSecond, 6});
    play(world.events, world.settings.sounds.explosion, alien.position);
}

void enrage(const World& world, const Alien& boss) {
    world.state.formation.rage += ragePerPhase;
    world.events.emplace_back(event::Burst{world.settings.sprites.boom, boss.position});
    world.events.emplace_back(event::Flash{ticksPerSecond, 4});
    play(world.events, world.settings.sounds.explosion, boss.position);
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
        alien.flight = Flight::Returning;
        return;
    }
    alien.position += alien.velocity;
    if (firstContact(box, alien.velocity - (cannon.position - cannon.before),
                     world.setup.cannonBoxAt(cannon.before))) {
        explode(world, alien);
        hurtCannon(world, {"a collision with", world.setup.stage->labelOf(alien.kind)});
    } else if (alien.hitBox().y > fine(sceneSize.h)) {
        alien.flight = Flight::Returning;
        alien.position = alien.before = {alien.slot.x, -alien.box.bottom()};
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
    } else if (home.y + alien.box.y > fine(sceneSize.h)) {
        // A formation may drop faster than this flies, and would never land without it.
        lose(world, Ending::Abducted);
    }
}

void holdFormation(const World& world, Alien& alien, FineRect cannon) {
    alien.position = homeOf(world.state, alien);
    const FineRect box = alien.hitBox();
    if (box.bottom() > fine(world.setup.barrierBounds.y)) {
        crushBlocks(world, sweptBounds(box, alien.before - alien.position));
    }
    if (box.bottom() > fine(world.settings.landingLine) || box.overlaps(cannon)) {
        lose(world, Ending::Abducted);
    }
    if (alien.untilDive > 0 && expired(alien.untilDive)) {
        startDive(world, alien);
    }
}

void split(const World& world, const Alien& parent) {
    const int count = parent.firstChild > 0 ? world.kindOf(parent).splitCount : 0;
    for (int index = 0; index < count; ++index) {
        Alien& child = world.state.aliens[parent.firstChild + index];
        const int pitch = child.box.w + fine(2);
        child.flight = Flight::Returning;
        child.slot = parent.slot + FinePoint{((2 * index) + 1 - count) * pitch / 2, 0};
        child.position = child.before = parent.position;
        setTimers(world, child);
        ++world.state.living;
    }
}

} // namespace

void enterFormation(const World& world) {
    State& state = world.state;
    state.formation = {};
    state.aliens = world.setup.aliens;
    state.living = static_cast<int>(std::ranges::count_if(state.aliens, &Alien::alive));
    state.gunnery.untilShot = openingGrace;
    for (Alien& alien : state.aliens) {
        if (alien.alive()) {
            setTimers(world, alien);
        }
    }
}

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
        } else if (alien.flight == Flight::Diving) {
            dive(world, alien);
        } else {
            flyHome(world, alien);
        }
    }
}

void hitAlien(const World& world, Alien& alien, FinePoint at) {
    const AlienKind& kind = world.kindOf(alien);
    Formation& formation = world.state.formation;
    const int phase = kind.phaseAt(alien.hp);
    if (--alien.hp > 0) {
        alien.hurtFor = hurtTime;
        world.events.emplace_back(event::Burst{world.settings.sprites.puff, at});
        world.events.emplace_back(event::Debris{at, world.setup.shape(kind.shape).colour, 4});
        play(world.events, world.settings.sounds.armour, at);
        if (kind.phaseAt(alien.hp) > phase) {
            enrage(world, alien);
        }
        return;
    }

    const int points = kind.score * multiplierOf(world.settings, world.state.cannon) *
                       (alien.flight == Flight::Diving ? 2 : 1);
    award(world, points);
    if (points > kind.score || kind.phases > 1) {
        world.events.emplace_back(event::Notice{.at = alien.position, .points = points});
    }
    play(world.events, world.settings.sounds.kill, at);
    explode(world, alien);
    split(world, alien);
    ++formation.kills;
    formation.frozenFor =
        world.settings.movement == Movement::March ? world.settings.killFreeze : 0;
}

void destroyWave(const World& world) {
    world.state.luck = "a white saucer";
    for (Alien& alien : world.state.aliens) {
        const AlienKind& kind = world.kindOf(alien);
        if (const int phase = kind.phaseAt(alien.hp); alien.alive() && phase + 1 < kind.phases) {
            // A boss only loses its phase.
            while (alien.hp > 1 && kind.phaseAt(alien.hp) == phase) {
                --alien.hp;
            }
            enrage(world, alien);
        } else if (alien.alive()) {
            award(world, kind.score);
            explode(world, alien);
        }
    }
    world.events.emplace_back(event::Flash{2 * ticksPerSecond, 5});
}

} // namespace pr::sim::raiders
