#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

using Flight = Alien::Flight;

void enter(const World& world, const WaveDesign& design, Alien& alien) {
    if (design.path >= 0) {
        const FinePoint start = world.setup.parts.paths[design.path].at(0);
        alien.route = design.path;
        alien.origin = alien.position = {
            alien.routeFlip.x ? fine(world.settings.scene.size.w) - start.x : start.x, start.y};
        bringToLife(world, alien, Flight::Entering);
    } else if (world.state.ticks == 0 && !alien.passes) {
        bringToLife(world, alien, Flight::InFormation);
    } else {
        alien.position.y = -alien.box.bottom();
        bringToLife(world, alien, alien.passes ? Flight::Diving : Flight::Returning);
    }
    alien.before = alien.position;
    for (Alien& helper : world.helpersOf(alien)) {
        if (helper.flight == Flight::Waiting) {
            helper.position = helper.before = alien.position + helper.origin;
            bringToLife(world, helper, Flight::Attached);
        }
    }
}

void begin(const World& world, const WaveDesign& design, Wave& wave) {
    const bool isFree =
        design.after == 0 || world.state.waves[design.after - 1].stage == Wave::Stage::Cleared;
    if (isFree && wave.age++ >= design.delay) {
        wave.stage = Wave::Stage::Entering;
        wave.age = 0;
        if (design.bonus > 0 && world.state.living == 0 &&
            (design.after == 0 || world.setup.waves[design.after - 1].design.bonus == 0)) {
            world.events.emplace_back(event::Banner{"BONUS STAGE"});
        }
        // After an empty sky, the formation is slow again.
        world.state.formation.kills = world.state.living == 0 ? 0 : world.state.formation.kills;
    }
}

void advance(const World& world, const WavePlan& plan, Wave& wave) {
    // With no path, a wave that is there from the start stands whole.
    const bool isInPlace = world.state.ticks == 0 && plan.design.path < 0 && !plan.design.leaves;
    bool hasAny = false;
    bool areAllIn = true;
    for (Alien& alien : world.aliensOf(plan)) {
        if (alien.flight == Flight::Waiting && alien.owner < 0 &&
            (isInPlace || wave.age >= alien.entersAt)) {
            enter(world, plan.design, alien);
        }
        hasAny = hasAny || alien.alive() || alien.flight == Flight::Waiting;
        areAllIn = areAllIn && alien.flight != Flight::Waiting && alien.flight != Flight::Entering;
    }
    ++wave.age;
    wave.stage = !hasAny ? Wave::Stage::Cleared : areAllIn ? Wave::Stage::Settled : wave.stage;
    if (!hasAny && plan.design.bonus > 0 && !wave.hasEscapes && plan.end > plan.first) {
        award(world, plan.design.bonus);
        play(world.events, world.settings.sounds.power, wave.lastKill, 5);
        world.events.emplace_back(event::Banner{"PERFECT!"});
        world.events.emplace_back(event::Notice{.at = wave.lastKill, .points = plan.design.bonus});
    }
    if (!hasAny && plan.design.drop >= 0 && !wave.hasEscapes && plan.end > plan.first) {
        world.state.combat.drops.add({plan.design.drop, wave.lastKill, wave.lastKill});
    }
}

} // namespace

void advanceWaves(const World& world) {
    for (std::size_t index = 0; index < world.setup.waves.size(); ++index) {
        const WavePlan& plan = world.setup.waves[index];
        Wave& wave = world.state.waves[index];
        if (wave.stage == Wave::Stage::Waiting) {
            begin(world, plan.design, wave);
        }
        if (wave.stage == Wave::Stage::Entering || wave.stage == Wave::Stage::Settled) {
            advance(world, plan, wave);
        }
    }
}

bool areWavesCleared(const State& state) {
    return std::ranges::all_of(state.waves,
                               [](const Wave& wave) { return wave.stage == Wave::Stage::Cleared; });
}

} // namespace pr::sim::raiders
