#include "modes/flight/rules.h"

namespace pr::sim::flight {
namespace {

/// How long a level goes on after the course's end: `leastEnding` once all is quiet, and up to
/// `mostEnding` while passing enemies, enemies ahead or pickups are left.
constexpr Ticks leastEnding = 2 * ticksPerSecond;
constexpr Ticks mostEnding = 12 * ticksPerSecond;

void scrollOn(const Setup& setup, State& state) {
    constexpr int easing = 16;
    const int most = fastestScroll(setup, state);
    const int wanted = perTick(state.dials[ScrollSpeed]);
    const int change = 2 + (std::abs(wanted - state.speed) / easing);
    state.speed += std::clamp(wanted - state.speed, -change, change);
    state.speed = std::min(state.speed, most);
    state.scroll += state.speed;
    state.travelled += state.speed;
}

void beginLapIfDue(const Setup& setup, State& state) {
    constexpr int harsherEachLap = 15;
    constexpr int harshest = 400;
    if (setup.lap > 0 && state.scroll + setup.depth + fine(8) >= setup.lap &&
        state.nextGround == std::ssize(setup.ground) &&
        state.nextSquadron == std::ssize(setup.squadrons)) {
        state.scroll -= setup.lap;
        state.nextGround = state.nextSquadron = 0;
        state.harshness = std::min(harshest, state.harshness + harsherEachLap);
        ++state.laps;
    }
}

void carryOut(const World& world, const EventDesign& event) {
    Dials& dials = world.state.dials;
    dials[ScrollSpeed] = event.changesScroll ? event.scrollSpeed : dials[ScrollSpeed];
    changeDial(dialProperties(), dials, event.value, [&](int) { return event.to; });
    startWaves(world, event.startsWave);
}

bool isFinished(const Setup& setup, State& state) {
    if (setup.lap > 0 || state.scroll < setup.length ||
        state.nextSquadron < std::ssize(setup.squadrons)) {
        return false;
    }
    const bool hasBoss = std::ranges::any_of(state.foes, [](const Foe& foe) {
        return foe.leg == Foe::Leg::Arriving || foe.leg == Foe::Leg::Staying;
    });
    const bool hasBossToCome = std::ranges::any_of(state.sorties, [](const Sortie& sortie) {
        return sortie.next < std::ssize(sortie.squadron->members);
    });
    state.sinceEnd = hasBoss || hasBossToCome ? 0 : state.sinceEnd + 1;
    const bool isQuiet = state.sorties.empty() && state.combat.drops.size() == 0 &&
                         std::ranges::none_of(state.foes, [&](const Foe& foe) {
                             return foe.kind->isTarget && setup.field.contains(foe.position) &&
                                    setup.along(foe.position) > setup.depth / 2;
                         });
    return state.sinceEnd >= (isQuiet ? leastEnding : mostEnding);
}

} // namespace

State startState(const Setup& setup, const Start& start) {
    const Settings& settings = setup.settings;
    State state{{CommonState(start), Combat(setup.parts, decltype(State::foes)::capacity)},
                settings.dials};
    const bool goesOn = start.carry && start.carry->lives > 0;
    Ship& ship = state.ship;
    ship.position = ship.before = setup.field.centre() - setup.way(setup.depth * 3 / 10);
    ship.lives = goesOn ? start.carry->lives : settings.lives;
    ship.bombs = goesOn ? start.carry->bombs : settings.bombs;
    ship.equip(setup.parts, start);
    state.speed = perTick(state.dials[ScrollSpeed]);
    Events none;
    bringOnFoes({setup, settings, state, none});
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    const World world{setup, setup.settings, state, events};
    const Input pressed = input.since(std::exchange(state.held, input));
    ++state.ticks;
    state.combo.tick(setup.settings.combo);
    scrollOn(setup, state);
    moveShip(world, input);
    moveFoes(world);
    fight(world, input, pressed.holds(Button::Bomb));
    state.foes.removeIf(std::not_fn(&Foe::alive));
    runScript(setup.parts, state, state.ship, state.travelled, events,
              [&](const EventDesign& event) { carryOut(world, event); });
    bringOnFoes(world);
    beginLapIfDue(setup, state);
    if (state.isRunning() && isFinished(setup, state)) {
        cashInLeftovers(world);
        state.win(setup.settings.sounds, events);
    }
}

int score(State& state, int points) {
    points = static_cast<int>(
        std::min<std::int64_t>(std::int64_t{points} * state.combo.multiplier, highestScore));
    state.award(points);
    return points;
}

std::uint64_t hashOf(const State& state) {
    Hasher hasher = state.hasher();
    const Ship& ship = state.ship;
    hasher.add(state.travelled, state.speed, state.sinceEnd, state.bombFor, state.gunClock);
    hasher.add(ship.position, ship.lives, ship.immuneFor, state.held.buttons, state.idsSoFar,
               state.foes.size());
    for (const int dial : state.dials) {
        hasher.add(dial);
    }
    for (const Foe& foe : state.foes) {
        hasher.add(foe.id, foe.hp, foe.position, foe.leg, foe.age, foe.gunAge);
    }
    for (const Sortie& sortie : state.sorties) {
        hasher.add(sortie.age, sortie.next, sortie.about, sortie.hasEscapes);
    }
    state.combat.addTo(hasher, ship);
    state.combo.addTo(hasher);
    return hasher.result();
}

} // namespace pr::sim::flight
