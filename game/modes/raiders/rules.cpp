#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

/// By Ending.
constexpr std::array verdicts{"", "Shot to pieces", "Burnt by a fireball",
                              "The raiders have landed"};

/// Of each barrier's designs, all but one are gone from the start.
void chooseBarriers(const Setup& setup, State& state) {
    int chosen = 0;
    for (int index = 0; setup.designs > 1 && index < std::ssize(setup.clusters); ++index) {
        chosen = index % setup.designs == 0 ? index + state.random.below(setup.designs) : chosen;
        for (int each = setup.clusters[index].first;
             index != chosen && each < setup.clusters[index].end; ++each) {
            state.strength[each] = 0;
            if (const Block& block = setup.blocks[each]; block.erodes()) {
                std::fill_n(state.pixels.begin() + block.firstPixel, block.box.size().area(),
                            false);
            }
        }
    }
}

void finishWave(const World& world) {
    State& state = world.state;
    play(world.events, world.settings.sounds.won, state.cannon.position);
    if (!world.settings.endless || world.setup.aliens.empty()) {
        state.outcome = Outcome::Won;
        return;
    }
    ++state.lap;
    enterFormation(world);
    for (Alien& alien : state.aliens) {
        if (alien.is(Alien::Flight::InFormation)) {
            alien.flight = Alien::Flight::Returning;
            alien.position.y = alien.before.y =
                alien.slot.y - fine(world.settings.scene.size.h / 2);
        }
    }
}

} // namespace

State startState(const Setup& setup, const Start& start) {
    const Settings& settings = setup.settings;
    State state{{CommonState(start)}};
    state.lap = start.lap;
    state.combat = Combat(setup.parts, static_cast<int>(setup.aliens.size()) + 1);
    state.waves.resize(setup.waves.size());
    state.sways.resize(setup.waves.size());
    state.pixels = setup.pixels;
    state.standing = setup.buckets.bounds();
    for (const Block& block : setup.blocks) {
        state.strength.push_back(block.strength);
    }
    chooseBarriers(setup, state);

    Cannon& cannon = state.cannon;
    cannon.position = cannon.before =
        fine(Point{settings.scene.size.w / 2,
                   settings.cannonLine - setup.shape(settings.sprites.cannon).box().bottom()});
    cannon.lives = settings.lives;
    cannon.equip(setup.parts, start);

    if (start.carry && start.carry->lives > 0) {
        const bool healed = settings.lifeBack && start.carry->lives < settings.lives;
        cannon.lives = std::min(start.carry->lives + (healed ? 1 : 0), mostLives);
    }

    Events none;
    const World world{setup, settings, state, none};
    enterFormation(world);
    scheduleSaucer(world);
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    const World world{setup, setup.settings, state, events};
    ++state.ticks;
    moveCannon(world, input);
    if (!state.waves.empty()) {
        advanceWaves(world);
    }
    moveFormation(world);
    moveAliens(world);
    moveSaucer(world);
    fireEnemyShots(world);
    moveShots(world);
    if (state.combat.isUsed) {
        fight(world, input);
    }
    runScript(setup.parts, state, state.cannon, 0, events, [&](const EventDesign& event) {
        callWaves(setup.waves, state.waves, event.startsWave);
    });
    if (state.living == 0 && areCleared(state.waves) && state.isRunning()) {
        finishWave(world);
    }
}

void lose(const World& world, Ending ending) {
    if (world.state.isRunning()) {
        world.state.outcome = Outcome::Lost;
        world.state.ending = ending;
        if (ending == Ending::Abducted) {
            world.state.cause = {"the aliens' landing"};
        }
        world.state.verdict = verdicts[static_cast<int>(ending)];
        play(world.events, world.settings.sounds.lost, world.state.cannon.position);
    }
}

void award(const World& world, int points) {
    State& state = world.state;
    const int before = state.score;
    state.award(points);
    const int threshold = world.settings.extraLifeAt;
    if (before < threshold && state.score >= threshold && state.isRunning()) {
        state.cannon.addLife(mostLives);
        play(world.events, world.settings.sounds.power, state.cannon.position);
        world.events.emplace_back(event::Notice{state.cannon.position, "EXTRA LIFE"});
    }
}

} // namespace pr::sim::raiders
