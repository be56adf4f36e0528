#include "modes/snake/rules.h"

namespace pr::sim::snake {
namespace {

constexpr Ticks leadIn = ticksPerSecond / 2;

/// Counts its way to a free square, so that a crowded board takes no longer than an empty one.
void placeFruit(const Setup& setup, State& state) {
    const int free = setup.room - state.length;
    int skip = free > 0 ? state.random.below(free) : -1;
    state.fruit = nowhere;
    for (Square square = 0; skip >= 0; ++square) {
        if (setup.isOpen[square] && !state.isBody[square] && skip-- == 0) {
            state.fruit = square;
        }
    }
}

/// Of two keys that go down in one tick, the quarter turn is taken first, and then the other.
void queueTurns(State& state, Input pressed) {
    for (int turn = 0; turn < 2 && !state.turns.full(); ++turn) {
        const Heading last =
            state.turns.size() > 0 ? state.turns[state.turns.size() - 1] : state.heading;
        for (const Heading heading : {turned(last, 1), turned(last, 3)}) {
            if (const Button button = buttonOf[static_cast<int>(heading)]; pressed.holds(button)) {
                state.turns.add(heading);
                // The key for straight on has been used too, or it would turn the snake back.
                pressed =
                    pressed.since(Input{}.with(button).with(buttonOf[static_cast<int>(last)]));
                break;
            }
        }
    }
}

void eat(const Setup& setup, State& state, Events& events) {
    const Settings& settings = setup.settings;
    const Square head = state.segment(0);
    const auto swallow = [&](const FruitKind& kind) {
        const FinePoint at = fine(setup.centreOf(head));
        state.award(kind.score);
        state.toGrow += kind.growth;
        play(events, settings.eatSound, at, state.eaten++ % 12);
        events.emplace_back(event::Burst{settings.crunch, at});
        if (kind.score > 1) {
            events.emplace_back(event::Notice{.at = at, .points = kind.score});
        }
    };
    if (head == state.fruit) {
        swallow({.score = 1, .growth = settings.growth});
        state.fruit = nowhere;
    }
    for (std::size_t index = 0; index < setup.fruit.size(); ++index) {
        if (setup.fruit[index].square == head && !state.isEaten[index]) {
            swallow(setup.fruit[index].kind);
            state.isEaten[index] = true;
        }
    }
}

void move(const Setup& setup, State& state, Events& events) {
    const Settings& settings = setup.settings;
    const FinePoint at = fine(setup.centreOf(state.segment(0)));
    if (state.turns.size() > 0) {
        state.heading = state.turns.takeFirst();
        play(events, settings.turnSound, at);
    }
    const Square next = setup.beside(state.segment(0), state.heading);
    if (!isSafe(state, next)) {
        play(events, settings.crashSound, at);
        events.emplace_back(event::Debris{at, Colour::rgb(0xffb347), 24});
        events.emplace_back(event::Flash{ticksPerSecond / 2, 3});
        state.lose(settings.sounds, events,
                   next == nowhere ? "Straight into a wall" : "Bitten by yourself",
                   {next == nowhere ? "a wall" : "its own body"});
        return;
    }
    state.tailBefore = state.segment(state.length - 1);
    if (state.toGrow > 0) {
        --state.toGrow;
        ++state.length;
    } else {
        state.isBody[state.tailBefore] = false;
    }
    state.headPlace =
        (state.headPlace == 0 ? static_cast<int>(state.ring.size()) : state.headPlace) - 1;
    state.ring[state.headPlace] = next;
    state.isBody[next] = true;
    ++state.steps;
    if (state.fruit == nowhere) {
        placeFruit(setup, state);
    }
}

} // namespace

State startState(const Setup& setup, const Start& start) {
    State state{CommonState(start)};
    state.ring.resize(setup.size.area());
    state.isBody.resize(setup.size.area());
    state.isEaten.resize(setup.fruit.size());
    state.heading = setup.snake.facing;
    // It lies straight behind its head as far as there is room, and grows the rest.
    for (Square square = setup.start; square != nowhere && state.length < setup.snake.length;
         square = setup.beside(square, turned(state.heading, 2))) {
        state.ring[state.length++] = square;
        state.isBody[square] = true;
    }
    state.toGrow = setup.snake.length - state.length;
    state.tailBefore = state.segment(state.length - 1);
    state.clock = -leadIn * clockPerTick;
    placeFruit(setup, state);
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    ++state.ticks;
    queueTurns(state, input.since(state.held));
    state.held = input;
    state.clock += clockPerTick;
    if (const int length = stepLength(setup, state); state.clock >= length) {
        // A fruit is eaten when the head has glided onto it, just before the next move.
        eat(setup, state, events);
        state.clock = std::min(state.clock - length, clockPerTick - 1);
        if (state.length + state.toGrow >= setup.goal()) {
            state.win(setup.settings.sounds, events);
        } else {
            move(setup, state, events);
        }
    }
}

int stepLength(const Setup& setup, const State& state) {
    const Settings& settings = setup.settings;
    const int milliseconds = std::max(std::min(settings.leastStep, settings.firstStep),
                                      settings.firstStep - (settings.stepGain * state.eaten));
    return milliseconds * ticksPerSecond * 100 / state.harshness;
}

bool isSafe(const State& state, Square square) {
    return square != nowhere && (!state.isBody[square] ||
                                 (square == state.segment(state.length - 1) && state.toGrow == 0));
}

std::uint64_t hashOf(const State& state) {
    Hasher hasher = state.hasher();
    hasher.add(state.length, state.toGrow, state.heading, state.held.buttons, state.clock,
               state.fruit, state.eaten, state.turns.size());
    for (int index = 0; index < state.length; ++index) {
        hasher.add(state.segment(index));
    }
    for (const Heading turn : state.turns) {
        hasher.add(turn);
    }
    for (const bool isEaten : state.isEaten) {
        hasher.add(isEaten);
    }
    return hasher.result();
}

} // namespace pr::sim::snake
