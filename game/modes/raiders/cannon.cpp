#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

constexpr int hitsPerMultiplier = 5;
/// After a hit, so that one volley costs one life.
constexpr Ticks immunity = ticksPerSecond;
constexpr Colour brass = Colour::rgb(0xffb347);

void fire(const World& world) {
    Cannon& cannon = world.state.cannon;
    Shot shot{.type = ShotType::Cannon,
              .hostile = false,
              .velocity = {0, -cannon.shotSpeed(world.settings)}};
    // It starts within the cannon, so that it skips nothing just above the muzzle.
    shot.position = {cannon.position.x,
                     world.setup.cannonBoxAt(cannon.position).y - world.setup.boxOf(shot).y};
    world.state.shots.add(shot);
    ++cannon.shotsFired;
    ++world.state.shotsFired;
    cannon.untilLoaded = world.settings.shotGap;
    play(world.events, world.settings.sounds.fire, cannon.position);
}

void announceMultiplier(const World& world) {
    static constexpr std::array labels{"x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9"};
    const int steps = multiplierOf(world.settings, world.state) - 1;
    const FinePoint at = world.state.cannon.position;
    play(world.events, world.settings.sounds.power, at, 2 * std::min(steps, 8));
    if (steps <= std::ssize(labels)) {
        world.events.emplace_back(event::Notice{at, labels[steps - 1]});
    }
}

void wreck(const World& world, Ending ending) {
    const FinePoint at = world.state.cannon.position;
    world.state.cannon.lives = 0;
    world.events.emplace_back(event::Burst{world.settings.sprites.boom, at});
    world.events.emplace_back(event::Debris{at, brass, 60});
    world.events.emplace_back(event::Flash{2 * ticksPerSecond, 5});
    play(world.events, world.settings.sounds.explosion, at);
    lose(world, ending);
}

} // namespace

void moveCannon(const World& world, Input input) {
    Cannon& cannon = world.state.cannon;
    for (Ticks* timer : {&cannon.immuneFor, &cannon.fastShotsFor, &cannon.fastTreadsFor,
                         &cannon.shieldFor, &cannon.untilLoaded}) {
        expired(*timer);
    }

    const FineRect box = world.setup.cannonBoxAt({});
    const int middle = fine(world.settings.scene.size.w / 2);
    cannon.before = cannon.position;
    cannon.position.x =
        std::clamp(cannon.position.x + (input.across() * cannon.pace(world.settings)),
                   std::min(middle, fine(world.settings.fieldLeft()) - box.x),
                   std::max(middle, fine(world.settings.fieldRight()) - box.right()));

    if (input.holds(Button::Fire) &&
        cannon.weaponOr(world.setup.parts, world.settings.weapon) < 0 && cannon.untilLoaded == 0 &&
        !world.state.shots.full() && std::ranges::none_of(world.state.shots, &Shot::isCannons)) {
        fire(world);
    }
}

void hurtCannon(const World& world, Cause cause) {
    Cannon& cannon = world.state.cannon;
    const Ship::Harm harm =
        cannon.shieldFor > 0 ? Ship::Harm::None : cannon.hurt(cause, immunity, world.state);
    if (harm == Ship::Harm::None) {
        play(world.events, world.settings.sounds.armour, cannon.position);
    } else if (harm == Ship::Harm::Destroyed) {
        cannon.immuneFor = 0;
        wreck(world, Ending::Shot);
    } else {
        world.state.combo = {};
        world.events.emplace_back(event::Burst{world.settings.sprites.blast, cannon.position});
        world.events.emplace_back(event::Debris{cannon.position, brass, 24});
        world.events.emplace_back(event::Flash{ticksPerSecond / 2, 4});
        play(world.events, world.settings.sounds.hurt, cannon.position);
    }
}

void burnCannon(const World& world) {
    world.state.cause = {"a fireball"};
    wreck(world, Ending::Burnt);
}

void countHit(const World& world) {
    const int before = multiplierOf(world.settings, world.state);
    ++world.state.cannon.streak;
    ++world.state.shotsOnTarget;
    if (multiplierOf(world.settings, world.state) > before) {
        announceMultiplier(world);
    }
}

void countKill(const World& world, const Alien& alien) {
    if (world.settings.combo.isUsed() &&
        world.state.combo.raise(chainOf(world.settings, world.state.cannon), alien.kind->shape)) {
        announceMultiplier(world);
    }
}

ComboRules chainOf(const Settings& settings, const Cannon& cannon) {
    ComboRules rules = settings.combo;
    rules.time = std::max(1, rules.time * cannon.dials[ChainTime] / 100);
    return rules;
}

int multiplierOf(const Settings& settings, const State& state) {
    return settings.combo.isUsed()
               ? state.combo.multiplier
               : std::min(settings.topMultiplier, 1 + (state.cannon.streak / hitsPerMultiplier));
}

void showChain(const Settings& settings, const State& state, Hud& hud) {
    if (settings.combo.isUsed()) {
        state.combo.show(chainOf(settings, state.cannon), hud);
        return;
    }
    hud.multiplier = multiplierOf(settings, state);
    hud.topMultiplier = settings.topMultiplier;
    hud.feats = settings.topMultiplier > 1 ? state.cannon.streak % hitsPerMultiplier : 0;
    hud.featsNeeded = hitsPerMultiplier;
}

} // namespace pr::sim::raiders
