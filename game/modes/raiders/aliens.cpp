#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

using Flight = Alien::Flight;

constexpr int ragePerPhase = 24;
constexpr Ticks hurtTime = 6;
/// The hit points from which an alien counts as armoured.
constexpr int leastArmour = 3;
constexpr Ticks openingGrace = ticksPerSecond;
/// Wider than this, an alien dies in a chain of large explosions.
constexpr int largeWidth = fine(40);

void loadGuns(const World& world, Alien& alien) {
    const Parts& parts = world.setup.parts;
    alien.gunAge = firstGunAge(parts, alien.patterns(parts), world.state.random);
}

void setTimers(const World& world, Alien& alien) {
    const AlienKind& kind = kindOf(alien);
    loadGuns(world, alien);
    noteArrival(world.setup.parts, world.state.combat, alien);
    if (kind.fireGap > 0) {
        alien.untilFire = openingGrace + world.state.random.below(kind.fireGap);
    }
    if (kind.diveGap > 0) {
        alien.untilDive = openingGrace + world.state.random.below(kind.diveGap);
    }
}

void showExplosion(const World& world, const Alien& alien) {
    const Sprites& sprites = world.settings.sprites;
    const Colour colour = world.setup.shape(kindOf(alien).shape).colour;

    if (kindOf(alien).isBoss()) {
        world.events.emplace_back(
            breakUpOf(*world.setup.stage, alien, sprites.boom, world.settings.sounds.explosion));
        world.events.emplace_back(event::Flash{ticksPerSecond / 2, 5});
        world.state.owesShots = true;
        return;
    }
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
    if (kindOf(boss).behaviour.phases.empty()) {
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
    const int count = parent.firstChild > 0 ? kindOf(parent).splitCount : 0;
    for (int index = 0; index < count; ++index) {
        Alien& child = world.state.aliens[parent.firstChild + index];
        const int pitch = child.box.w + fine(2);

        child.slot = parent.slot + FinePoint{((2 * index) + 1 - count) * pitch / 2, 0};
        child.position = child.before = parent.position;
        bringToLife(world, child, child.entry.passes ? Flight::Diving : Flight::Returning);
    }
}

void end(const World& world, Alien& alien, bool explodes) {
    noteEnd(world.state.waves, alien, explodes);
    takeOutWithHelpers(world.state.aliens, alien, [&](const Alien& each) {
        --world.state.living;
        if (explodes) {
            showExplosion(world, each);
        }
    });
}

class AlienWaves final : public WaveSchedule {
public:
    explicit AlienWaves(const World& world)
        : WaveSchedule(world.setup.parts, world.setup.waves, world.state.waves, world.state.combat,
                       world.events),
          m_world(world) {}

private:
    void enter(Enemy& enemy) override {
        auto& alien = static_cast<Alien&>(enemy);
        if (alien.route.path >= 0 || alien.bond.isAttached) {
            bringToLife(m_world, alien, Flight::Led);
        } else if (m_world.state.ticks == 0 && !alien.entry.passes) {
            bringToLife(m_world, alien, Flight::InFormation);
        } else {
            alien.position.y = -alien.box.bottom();
            bringToLife(m_world, alien, alien.entry.passes ? Flight::Diving : Flight::Returning);
        }
    }

    void reward(int points, FinePoint at) override {
        award(m_world, points);
        play(m_world.events, m_world.settings.sounds.power, at, 5);
    }

    /// The formation is slow again.
    void beginAfresh() override { m_world.state.formation.kills = 0; }

    const World& m_world;
};

} // namespace

int advanceWaves(const World& world) {
    return AlienWaves(world).advance(world.state.aliens, world.state.ticks);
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
    std::ranges::fill(state.sways, Sway{});
    advanceWaves(world);
}

void bringToLife(const World& world, Alien& alien, Flight flight) {
    alien.life = Enemy::Life::Alive;
    alien.flight = flight;
    setTimers(world, alien);
    ++world.state.living;
}

void explode(const World& world, Alien& alien) {
    end(world, alien, true);
}

void depart(const World& world, Alien& alien) {
    end(world, alien, false);
}

void hitAlien(const World& world, Alien& alien, FinePoint at, int damage) {
    const AlienKind& kind = kindOf(alien);
    Formation& formation = world.state.formation;
    const Blow blow = alien.damage(damage, hurtTime);
    noteBlow(world.setup.parts, world.state.combat, alien, blow);
    weighBlow(world.events, alien, blow, kind.isBoss(), leastArmour);
    world.state.combo.keep(chainOf(world.settings, world.state.cannon));
    if (blow.wasShielded) {
        world.events.emplace_back(event::Burst{world.settings.sprites.puff, at});
        play(world.events, world.settings.sounds.reflect, at);
        return;
    }
    award(world, blow.damage * kind.behaviour.hitScore * world.state.combo.multiplier);
    if (!blow.kills) {
        world.events.emplace_back(event::Burst{world.settings.sprites.puff, at});
        world.events.emplace_back(event::Debris{at, world.setup.shape(kind.shape).colour, 4});
        play(world.events, world.settings.sounds.armour, at);
        if (blow.beginsPhase) {
            enrage(world, alien);
        }
        return;
    }

    const int points = kind.score * multiplierOf(world.settings, world.state) *
                       (alien.flight == Flight::Diving ? 2 : 1);
    award(world, points);
    if (points > kind.score || kind.isBoss()) {
        world.events.emplace_back(event::Notice{.at = alien.position, .points = points});
    }
    play(world.events, world.settings.sounds.kill, at);
    countKill(world, alien);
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
        const AlienKind& kind = kindOf(alien);
        if (const int phase = alien.phase(); alien.alive() && phase + 1 < kind.phases) {
            // A boss only loses its phase.
            while (alien.hp > 1 && alien.phase() == phase) {
                --alien.hp;
            }
            noteBlow(world.setup.parts, world.state.combat, alien,
                     {.beginsPhase = true, .earlierPhase = phase});
            enrage(world, alien);
        } else if (alien.alive()) {
            noteBlow(world.setup.parts, world.state.combat, alien, {.kills = true});
            award(world, kind.score);
            explode(world, alien);
        }
    }
    world.events.emplace_back(event::Flash{2 * ticksPerSecond, 5});
}

} // namespace pr::sim::raiders
