#include "modes/raiders/state.h"

#include "sim/hasher.h"

namespace pr::sim::raiders {
namespace {

int numberOfFlight(const Alien& alien) {
    constexpr std::array byLife{0, 1, 7};
    return alien.alive() ? 2 + static_cast<int>(alien.flight) + (alien.bond.isAttached ? 1 : 0)
                         : byLife[static_cast<int>(alien.life)];
}

} // namespace

// Released replays must keep their hashes, so what is hashed for an existing rules version must
// never change. What only affects the look is left out.
std::uint64_t hashOf(const State& state) {
    Hasher hasher;
    hasher.add(state.random.state(), state.ticks, state.outcome, state.ending, state.score,
               state.lap);

    const Cannon& cannon = state.cannon;
    hasher.add(cannon.position, cannon.lives, cannon.shotsFired, cannon.streak, cannon.untilLoaded,
               cannon.immuneFor, cannon.fastShotsFor, cannon.fastTreadsFor, cannon.shieldFor);

    const Formation& formation = state.formation;
    hasher.add(formation.direction, formation.kills, formation.rage, formation.wobble,
               formation.cursor, formation.dropping, formation.frozenFor);
    for (const Alien& alien : state.aliens) {
        hasher.add(numberOfFlight(alien));
        if (alien.alive()) {
            hasher.add(alien.hp, alien.slot, alien.position, alien.velocity, alien.untilFire,
                       alien.untilDive);
        }
    }

    const Gunnery& gunnery = state.gunnery;
    hasher.add(gunnery.untilShot, gunnery.untilFireball, gunnery.tablePlaces[0],
               gunnery.tablePlaces[1], state.shots.size());
    for (const Shot& shot : state.shots) {
        hasher.add(shot.type, shot.hostile, shot.reflected, shot.stepwise, shot.position,
                   shot.velocity, shot.waitFor, shot.moves);
    }

    const Saucer& saucer = state.saucer;
    hasher.add(saucer.flying, saucer.untilNext);
    if (saucer.flying) {
        hasher.add(saucer.colour, saucer.direction, saucer.position);
    }
    for (const int strength : state.strength) {
        hasher.add(strength);
    }
    for (const bool pixel : state.pixels) {
        hasher.add(pixel);
    }
    if (state.combat.isUsed) {
        state.combat.addTo(hasher, cannon);
        for (std::size_t index = 0; const Wave& wave : state.waves) {
            const Sway& sway = state.sways[index++];
            hasher.add(wave.stage, wave.age, sway.direction, sway.dropping, wave.hasEscapes);
        }
        for (const Alien& alien : state.aliens) {
            hasher.add(alien.route.age, alien.gunAge);
        }
    }
    state.combo.addTo(hasher);
    state.offer.addTo(hasher);
    if (cannon.dials != usualDials) {
        for (const int dial : cannon.dials) {
            hasher.add(dial);
        }
    }
    return hasher.result();
}

} // namespace pr::sim::raiders
