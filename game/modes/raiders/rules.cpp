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

/// Whether all that is left are a few aliens that need not be hunted down.
bool hasOnlyLeftovers(const World& world) {
    const State& state = world.state;
    return state.living > 0 && state.living <= world.settings.leftovers &&
           std::ranges::none_of(state.aliens,
                                [](const Alien& alien) {
                                    return alien.life == Enemy::Life::Waiting ||
                                           (alien.alive() &&
                                            (kindOf(alien).isBoss() || alien.bond.isAttached));
                                }) &&
           state.formation.kills > 0;
}

void cashInAliens(const World& world) {
    for (Alien& alien : world.state.aliens) {
        if (alien.alive()) {
            award(world, alien.kind->score * multiplierOf(world.settings, world.state));
            world.state.cashIn(alien.position, 0, world.events);
            explode(world, alien);
        }
    }
}

void offerIfDue(const World& world) {
    State& state = world.state;
    if (state.wavesCleared - state.wavesAtOffer >= world.settings.upgradeEvery &&
        state.isRunning() && !world.settings.upgrades.all.empty()) {
        state.wavesAtOffer = state.wavesCleared;
        state.offer.open(world.settings.upgrades, state.random);
        cashInShots(world);
    }
}

void takeUpgrade(const World& world, const Upgrade& upgrade) {
    Cannon& cannon = world.state.cannon;
    changeDial(dialProperties(), cannon.dials, upgrade.value,
               [&](int dial) { return dial + upgrade.by; });
    if (upgrade.gives >= 0) {
        world.state.combat.drops.add({upgrade.gives, cannon.position, cannon.position});
    }
    // After choosing, the player needs a moment to get back to the controls.
    cannon.immuneFor = std::max(cannon.immuneFor, ticksPerSecond);
    play(world.events, world.settings.sounds.power, cannon.position);
}

void finishWave(const World& world) {
    State& state = world.state;
    state.wavesCleared += state.waves.empty() ? 1 : 0;
    cashInShots(world);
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
    if (state.offer.isOpen()) {
        if (const Upgrade* upgrade = state.offer.step(setup.settings.upgrades, input)) {
            takeUpgrade(world, *upgrade);
        }
        return;
    }
    state.combo.tick(chainOf(setup.settings, state.cannon));
    moveCannon(world, input);
    if (!state.waves.empty()) {
        state.wavesCleared += advanceWaves(world);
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
        changeDial(dialProperties(), state.cannon.dials, event.value,
                   [&](int) { return event.to; });
    });
    if (state.isRunning() && hasOnlyLeftovers(world)) {
        cashInAliens(world);
    }
    if (std::exchange(state.owesShots, false)) {
        cashInShots(world);
    }
    if (state.living == 0 && areCleared(state.waves) && state.isRunning()) {
        finishWave(world);
    }
    offerIfDue(world);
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
