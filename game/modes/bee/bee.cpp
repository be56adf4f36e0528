#include "modes/bee/rules.h"
#include "sim/sweep.h"

#include <utility>

namespace pr::sim::bee {
namespace {

constexpr int glide = fine(cellSide) / 4;
constexpr Ticks fireGap = 11;
constexpr Ticks hurtTime = 4;
constexpr int leastArmour = 3;
constexpr Colour amber = Colour::rgb(0xffb347);

void fire(const World& world) {
    Bee& bee = world.state.bee;
    bee.untilFire = fireGap;
    if (!world.state.honey.full() && bee.weaponOr(world.setup.parts, world.settings.weapon) < 0) {
        world.state.honey.add(bee.position + fine(Point{cellSide / 2, 0}));
        play(world.events, world.settings.honeySound, bee.position);
        ++world.state.shotsFired;
    }
}

void fall(const World& world, std::string_view why, Cause cause) {
    world.state.bee.lives = 0;
    world.events.emplace_back(event::Debris{world.state.bee.position, amber, 40});
    world.state.lose(world.settings.sounds, world.events, why, cause);
}

/// The bee rests when its lower cells are on the flower, or in it.
void rest(const World& world, const Thing& plant) {
    Bee& bee = world.state.bee;
    const FinePoint way = plant.position - bee.position;
    if (bee.isResting || std::abs(way.x) >= fine(cellSide * 3 / 2) || way.y < 0 ||
        way.y > fine(cellSide * 3 / 2)) {
        return;
    }
    bee.isResting = true;
    bee.nectar += plant.kind->score;
    world.state.award(bee.nectar / ticksPerSecond);
    bee.nectar %= ticksPerSecond;
    if (world.state.ticks % 8 == 0) {
        play(world.events, world.settings.sipSound, bee.position);
        world.events.emplace_back(event::Debris{plant.position, Colour::rgb(0xffe98a), 3});
    }
}

/// In a level with a combo, grain after grain plays a short tune that comes round again.
int noteOfGrain(const World& world) {
    static constexpr std::array tune{-5, -3, 0, 2, 4, 0, 2, -3};
    return world.settings.combo.isUsed() ? tune[world.state.grains++ % tune.size()] : 0;
}

void collect(const World& world, Thing& thing) {
    Bee& bee = world.state.bee;
    const bool givesLife = thing.nature == Nature::Honeycomb;
    takeOut(world.state.things, thing);
    Combo& combo = world.state.combo;
    const int points = thing.kind->score * combo.multiplier;
    world.state.award(points);
    play(world.events, givesLife ? world.settings.lifeSound : world.settings.pollenSound,
         thing.position, givesLife ? 0 : noteOfGrain(world));
    world.events.emplace_back(event::Notice{.at = thing.position, .points = points});
    if (givesLife) {
        bee.addLife(world.settings.mostLives);
    } else {
        combo.raise(world.settings.combo, thing.kind->shape);
    }
}

} // namespace

void hurtBee(const World& world, Cause cause) {
    Bee& bee = world.state.bee;
    if (!world.state.isRunning() ||
        bee.hurt(cause, world.settings.immunity, world.state) == Ship::Harm::None) {
        return;
    }
    world.state.combo = {};
    play(world.events, world.settings.hurtSound, bee.position);
    world.events.emplace_back(event::Debris{bee.position, amber, 14});
    world.events.emplace_back(event::Flash{ticksPerSecond / 2, 3});
    world.events.emplace_back(event::Stop{8});
    if (bee.lives == 0) {
        fall(world, "Stung once too often", cause);
    }
}

void splat(const World& world, Thing& thing, FinePoint at, int damage) {
    const Settings& settings = world.settings;
    State& state = world.state;
    const bool isAcorn = thing.nature == Nature::Acorn;
    const bool isBoss = thing.nature == Nature::Boss;
    const Blow blow = thing.damage(damage, hurtTime);
    noteBlow(world.setup.parts, state.combat, thing, blow);
    weighBlow(world.events, thing, blow, isBoss, leastArmour);
    state.owesShots = state.owesShots || (isBoss && (blow.beginsPhase || blow.kills));
    state.bossDamage += isBoss ? blow.damage : 0;
    state.award(blow.damage * thing.kind->behaviour.hitScore);
    play(world.events, isAcorn ? settings.crackSound : settings.splatSound, at);
    world.events.emplace_back(event::Burst{isAcorn ? settings.acornSplat : settings.splat,
                                           blow.kills ? thing.position : at});
    if (blow.beginsPhase) {
        thing.gunAge = -ticksPerSecond;
        world.events.emplace_back(event::Flash{ticksPerSecond, 4});
    }
    if (!blow.kills) {
        return;
    }
    takeOut(state.things, thing);
    const int points = thing.kind->score * state.combo.multiplier;
    state.award(points);
    state.bossesLeft -= isBoss ? 1 : 0;
    dropFrom(thing.kind->behaviour, thing.position, state.combat, state.random);
    world.events.emplace_back(event::Debris{thing.position, amber, isBoss ? 120 : 8});
    if (isBoss) {
        world.events.emplace_back(event::Flash{ticksPerSecond, 5});
        world.events.emplace_back(breakUpOf(*world.setup.stage, thing,
                                            settings.boom >= 0 ? settings.boom : settings.splat,
                                            settings.crackSound));
    }
    if (points > 0 && (isBoss || thing.kind->hp >= leastArmour)) {
        world.events.emplace_back(event::Notice{.at = thing.position, .points = points});
    }
}

FineRect harmOf(const Setup& setup, const Thing& thing) {
    if (thing.nature == Nature::Plant) {
        const FineRect stem = setup.coreOf(setup.settings.stem).moved(thing.position);
        return FineRect::between(stem.x, thing.position.y + fine(cellSide / 2), stem.right(),
                                 fine(field.bottom()));
    }
    return isEnemy(thing.nature) ? setup.coreOf(thing.kind->shape).moved(thing.position)
                                 : FineRect{};
}

void moveBee(const World& world, Input input) {
    const Settings& settings = world.settings;
    Bee& bee = world.state.bee;
    const Input pressed = input.since(std::exchange(bee.held, input));
    expired(bee.immuneFor);

    // A fresh press always counts; a held key repeats.
    const Input moving = expired(bee.untilMove) ? input : pressed;
    const Point wanted = bee.cell + Point{moving.across(), moving.down()};
    const Point next{std::clamp(wanted.x, 0, beeCells.w - 1),
                     std::clamp(wanted.y, 0, beeCells.h - 1)};
    const bool moves = std::exchange(bee.cell, next) != next;
    const Ticks moveGap = bee.speed ? std::max(1, settings.moveGap * 2 / 3) : settings.moveGap;
    bee.untilMove = moves ? moveGap * (pressed.buttons != 0 ? 3 : 2) / 2 : bee.untilMove;

    const bool fires = (expired(bee.untilFire) ? input : pressed).holds(Button::Fire);
    if (fires) {
        fire(world);
    }

    if (moves || fires || bee.isResting || world.state.ticks <= settings.calmTime) {
        bee.untilSink = settings.sinkTime;
    } else if (expired(bee.untilSink)) {
        bee.untilSink = settings.sinkTime;
        if (++bee.cell.y == beeCells.h) {
            bee.position = beePosition(bee.cell);
            fall(world, "Down in the brambles", {"the brambles"});
        }
    }
    const FinePoint way = beePosition(bee.cell) - bee.position;
    bee.before = bee.position;
    bee.position += {std::clamp(way.x, -glide, glide), std::clamp(way.y, -glide, glide)};
}

void moveHoney(const World& world) {
    const FinePoint motion{speedFor(world.settings.honeyPace), 0};
    const FineRect box = world.setup.boxOf(world.settings.honey);
    for (FinePoint& honey : world.state.honey) {
        Thing* target = nullptr;
        Moment first = wholeTick + 1;
        for (Thing& thing : world.state.things) {
            const auto moment = isEnemy(thing.nature) && thing.alive()
                                    ? firstContact(box.moved(honey), motion - thing.motion(),
                                                   thing.box.moved(thing.before))
                                    : std::nullopt;
            if (moment && *moment < first &&
                !leadsToAttachment(world.setup.parts, world.state.things, thing, box.moved(honey),
                                   motion)) {
                target = &thing;
                first = *moment;
            }
        }
        honey += motion;
        if (target) {
            splat(world, *target, honey);
            ++world.state.shotsOnTarget;
            honey.x = fine(world.settings.scene.size.w);
        }
    }
    world.state.honey.removeIf(
        [&](FinePoint honey) { return honey.x >= fine(world.settings.scene.size.w); });
}

void meetThings(const World& world) {
    State& state = world.state;
    Bee& bee = state.bee;
    const FineRect core = world.setup.coreOf(world.settings.bee).moved(bee.before);
    const FineRect cells = FineRect::at(bee.position, {}).grown(fine(cellSide));
    const auto strikes = [&](FineRect box, FinePoint motion) {
        return firstContact(box.moved(FinePoint{} - motion), motion - bee.motion(), core)
            .has_value();
    };
    bee.isResting = false;
    for (Thing& thing : state.things) {
        if (!thing.alive()) {
            continue;
        }
        if (strikes(harmOf(world.setup, thing), thing.motion())) {
            hurtBee(world, {"a collision with", thing.kind->label});
        } else if (thing.nature == Nature::Plant) {
            rest(world, thing);
        } else if (!isEnemy(thing.nature) &&
                   sweptBounds(thing.box.moved(thing.before), thing.motion()).overlaps(cells)) {
            collect(world, thing);
        }
    }
    state.things.removeIf(std::not_fn(&Thing::alive));
    for (const Sting& sting : state.stings) {
        if (strikes(world.setup.coreOf(world.settings.sting).moved(sting.position),
                    sting.velocity)) {
            hurtBee(world, {"a sting"});
        }
    }
}

} // namespace pr::sim::bee
