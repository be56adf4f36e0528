#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

using Flight = Alien::Flight;

constexpr int ragePerPhase = 24;
constexpr Ticks hurtTime = 6;
constexpr Ticks openingGrace = ticksPerSecond;
/// Wider than this, an alien dies in a chain of large explosions.
constexpr int largeWidth = fine(40);

void loadGuns(const World& world, Alien& alien) {
    const AlienKind& kind = world.kindOf(alien);
    const Parts& parts = world.setup.parts;
    alien.gunAge = firstGunAge(parts, parts.patternsOf(kind.behaviour, kind.phaseAt(alien.hp)),
                               world.state.random);
}

void setTimers(const World& world, Alien& alien) {
    const AlienKind& kind = world.kindOf(alien);
    loadGuns(world, alien);
    if (kind.fireGap > 0) {
        alien.untilFire = openingGrace + world.state.random.below(kind.fireGap);
    }
    if (kind.diveGap > 0) {
        alien.untilDive = openingGrace + world.state.random.below(kind.diveGap);
    }
}

void showExplosion(const World& world, const Alien& alien) {
    const Sprites& sprites = world.settings.sprites;
    const Colour colour = world.setup.shape(world.kindOf(alien).shape).colour;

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

void enrage(const World& world, Alien& boss) {
    if (world.kindOf(boss).behaviour.phases.empty()) {
        world.state.formation.rage += ragePerPhase;
    } else {
        // Its next path starts from its place.
        boss.flight = boss.flight == Flight::InFormation ? Flight::Returning : boss.flight;
        loadGuns(world, boss);
    }
    world.events.emplace_back(event::Burst{world.settings.sprites.boom, boss.position});
    world.events.emplace_back(event::Flash{ticksPerSecond, 4});
    play(world.events, world.settings.sounds.explosion, boss.position);
}

void split(const World& world, const Alien& parent) {
    const int count = parent.firstChild > 0 ? world.kindOf(parent).splitCount : 0;
    for (int index = 0; index < count; ++index) {
        Alien& child = world.state.aliens[parent.firstChild + index];
        const int pitch = child.box.w + fine(2);

        child.slot = parent.slot + FinePoint{((2 * index) + 1 - count) * pitch / 2, 0};
        child.position = child.before = parent.position;
        bringToLife(world, child, child.passes ? Flight::Diving : Flight::Returning);
    }
}

void takeOut(const World& world, Alien& alien, bool explodes) {
    alien.flight = Flight::Dead;
    --world.state.living;
    if (explodes) {
        showExplosion(world, alien);
    }
    for (Alien& helper : world.helpersOf(alien)) {
        if (helper.alive()) {
            takeOut(world, helper, explodes);
        }
    }
}

} // namespace

bool isShielded(const State& state, const Alien& alien) {
    return std::ranges::any_of(
        std::span(state.aliens).subspan(alien.firstHelper, alien.helperCount),
        [](const Alien& helper) { return helper.shieldsOwner && helper.alive(); });
}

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
    std::ranges::fill(state.waves, Wave{});
    advanceWaves(world);
}

void bringToLife(const World& world, Alien& alien, Flight flight) {
    alien.flight = flight;
    setTimers(world, alien);
    ++world.state.living;
}

void explode(const World& world, Alien& alien) {
    if (alien.wave >= 0) {
        world.state.waves[alien.wave].lastKill = alien.position;
    }
    takeOut(world, alien, true);
}

void depart(const World& world, Alien& alien) {
    if (alien.wave >= 0 && alien.owner < 0) {
        world.state.waves[alien.wave].hasEscapes = true;
    }
    takeOut(world, alien, false);
}

void hitAlien(const World& world, Alien& alien, FinePoint at, int damage) {
    if (isShielded(world.state, alien)) {
        world.events.emplace_back(event::Burst{world.settings.sprites.puff, at});
        play(world.events, world.settings.sounds.reflect, at);
        return;
    }
    const AlienKind& kind = world.kindOf(alien);
    Formation& formation = world.state.formation;
    const int phase = kind.phaseAt(alien.hp);
    damage = std::min(damage, alien.hp);
    award(world, damage * kind.behaviour.hitScore);
    alien.hp -= damage;
    if (alien.hp > 0) {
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
    if (points > kind.score || kind.isBoss()) {
        world.events.emplace_back(event::Notice{.at = alien.position, .points = points});
    }
    play(world.events, world.settings.sounds.kill, at);
    explode(world, alien);
    split(world, alien);
    dropFrom(kind.behaviour, alien.position, world.state.combat, world.state.random);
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
