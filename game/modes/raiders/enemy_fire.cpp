#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

constexpr int topRate = 16;
constexpr Ticks gapAtRateOne = 5 * ticksPerSecond;
constexpr Ticks fireballGap = 6 * ticksPerSecond;
constexpr Ticks fireballWarning = 3 * ticksPerSecond / 2;
/// How much further sideways each shot of a fan goes than its neighbour, in percent of its fall.
/// These fans round differently from shot patterns, and released replays depend on that.
constexpr int fanSpread = 22;

bool hasRoom(const World& world) {
    const auto isEnemys = [](const Shot& shot) { return shot.type != ShotType::Cannon; };
    return !world.state.shots.full() &&
           std::ranges::count_if(world.state.shots, isEnemys) < world.settings.mostShots;
}

int randomSpeed(const World& world) {
    const auto [slowest, fastest] =
        std::minmax(world.settings.slowestShot, world.settings.fastestShot);
    return perTick(world.state.random.between(slowest, fastest));
}

void fireFrom(const World& world, const Alien& alien, ShotType type, int count) {
    const FinePoint muzzle = alien.muzzle();
    const int fall = randomSpeed(world);
    std::int64_t drift = 0;
    if (kindOf(alien).aims) {
        const FinePoint way = world.state.cannon.position - muzzle;
        drift =
            std::clamp<std::int64_t>(std::int64_t{way.x} * fall / std::max(way.y, 1), -fall, fall);
    }
    for (int index = 0; index < count && hasRoom(world); ++index) {
        const int spread = ((2 * index) + 1 - count) * fall / 2 * fanSpread / 100;
        world.state.shots.add({.type = type,
                               .position = muzzle,
                               .velocity = {static_cast<int>(drift) + spread, fall}});
    }
}

void announceFireball(const World& world) {
    Shot shot{.type = ShotType::Fireball, .waitFor = fireballWarning};
    const int x =
        world.state.random.between(world.settings.fieldLeft() + 8, world.settings.fieldRight() - 8);
    shot.position = {fine(x), -world.setup.boxOf(shot).bottom()};
    shot.velocity = {0, randomSpeed(world)};
    world.state.shots.add(shot);
    world.state.gunnery.untilFireball = fireballGap;
    play(world.events, world.settings.sounds.warning, shot.position);
}

/// The lowest alien of a random column that has one.
const Alien* randomGunner(const World& world) {
    constexpr int mostTries = 64;
    for (int tries = 0; tries < mostTries && world.state.living > 0; ++tries) {
        const int column = world.state.random.below(world.setup.columnCount);
        if (const Alien* alien = lowestInColumn(world.state, column)) {
            return alien;
        }
    }
    return nullptr;
}

void fireAtRandom(const World& world, int rate) {
    State& state = world.state;
    expired(state.gunnery.untilFireball);
    if (!expired(state.gunnery.untilShot)) {
        return;
    }
    state.gunnery.untilShot = state.random.between(1, gapAtRateOne / rate);
    if (!hasRoom(world)) {
        return;
    }
    const int roll = state.random.below(100);
    if (roll < world.settings.fireballChance && state.gunnery.untilFireball == 0 &&
        std::ranges::none_of(state.shots, &Shot::isFireball)) {
        announceFireball(world);
    } else if (const Alien* gunner = randomGunner(world)) {
        const bool isLightning = roll >= 100 - world.settings.lightningChance;
        fireFrom(world, *gunner, isLightning ? ShotType::Lightning : ShotType::Cross, 1);
    }
}

void fireOwnShots(const World& world) {
    for (Alien& alien : world.state.aliens) {
        if (alien.untilFire > 0 && alien.alive() && expired(alien.untilFire)) {
            const AlienKind& kind = kindOf(alien);
            const int phase = alien.phase();
            fireFrom(world, alien, kind.shot, kind.fan + (2 * phase));
            alien.untilFire =
                world.about(kind.fireGap - (kind.fireGap * phase / (2 * kind.phases)));
        }
    }
}

} // namespace

void fireEnemyShots(const World& world) {
    if (const int rate = fireRate(world.setup, world.state); rate > 0) {
        if (world.settings.fire == FireStyle::Arcade) {
            fireArcadeShots(world);
        } else {
            fireAtRandom(world, rate);
        }
    }
    fireOwnShots(world);
}

int fireRate(const Setup& setup, const State& state) {
    const Settings& settings = setup.settings;
    if (settings.fireRate == 0) {
        return 0;
    }
    if (setup.difficulty == Difficulty::Hard) {
        return topRate;
    }
    const int crept = settings.fireCreep > 0 ? state.ticks / settings.fireCreep : 0;
    return std::min(topRate, settings.fireRate + (settings.lapFireRate * state.lap) + crept);
}

const Alien* lowestInColumn(const State& state, int column) {
    const Alien* lowest = nullptr;
    for (const Alien& alien : state.aliens) {
        if (alien.column == column && alien.is(Alien::Flight::InFormation) &&
            (!lowest || alien.position.y > lowest->position.y)) {
            lowest = &alien;
        }
    }
    return lowest;
}

} // namespace pr::sim::raiders
