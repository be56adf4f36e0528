#include "modes/snake/rules.h"

namespace pr::sim::snake {
namespace {

constexpr Ticks leadIn = ticksPerSecond / 2;

/// Counts its way to a free square, so that a crowded board takes no longer than an empty one.
void placeFruit(State& state) {
    const int free = state.room - state.length;
    int skip = free > 0 ? state.random.below(free) : -1;
    state.fruit = nowhere;
    for (Square square = 0; skip >= 0; ++square) {
        if (state.isInReach[square] && !state.isBody[square] && skip-- == 0) {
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

void turnKey(const Setup& setup, State& state, int key, Events& events) {
    for (std::size_t index = 0; index < setup.fruit.size(); ++index) {
        if (setup.fruit[index].kind.key == key && !state.isEaten[index]) {
            return;
        }
    }
    for (const auto& [piece, kind] : setup.walls) {
        if (kind.nature == WallKind::Nature::Gate && kind.lock == key && !state.open[key]) {
            events.emplace_back(
                event::Debris{fine(piece.position), setup.stage->shapes[kind.shape].colour, 10});
        }
    }
    state.open.set(key);
    state.room = setup.markReach(state.open, state.isInReach);
}

void eat(const Setup& setup, State& state, Events& events) {
    const Settings& settings = setup.settings;
    const Square head = state.segment(0);
    const auto swallow = [&](const FruitKind& kind) {
        const FinePoint at = fine(setup.centreOf(head));
        const int points = kind.score * state.combo.multiplier;
        state.award(points);
        state.combo.raise(settings.combo, kind.shape);
        state.toGrow += kind.growth;
        play(events, settings.eatSound, at, state.eaten++ % 12);
        events.emplace_back(event::Burst{settings.crunch, at});
        if (points > 1) {
            events.emplace_back(event::Notice{.at = at, .points = points});
        }
    };
    if (head == state.fruit) {
        swallow({.score = settings.fruitScore, .growth = settings.growth});
        state.fruit = nowhere;
    }
    for (std::size_t index = 0; index < setup.fruit.size(); ++index) {
        const Fruit& fruit = setup.fruit[index];
        if (fruit.square == head && isRipe(setup, state, index)) {
            swallow(fruit.kind);
            state.isEaten[index] = true;
            if (fruit.kind.key > 0) {
                turnKey(setup, state, fruit.kind.key, events);
            }
        } else if (fruit.kind.every > 0 && fruit.timeLeft(state.ticks) == 0) {
            state.isEaten[index] = false;
        }
    }
}

/// The verdict and the cause, if a step to this square ends the game.
std::optional<std::pair<const char*, const char*>> crashAt(const Setup& setup, const State& state,
                                                           Square square) {
    if (square == nowhere) {
        return std::pair("Straight into a wall", "a wall");
    }
    if (setup.isBarred(square, state.open)) {
        return std::pair("The gate was locked", "a gate");
    }
    if (!isSafe(state, square)) {
        return std::pair("Bitten by yourself", "its own body");
    }
    return meetsPatrol(setup, state, square) ? std::optional(std::pair("Caught", "a patrol"))
                                             : std::nullopt;
}

void move(const Setup& setup, State& state, Events& events) {
    const Settings& settings = setup.settings;
    const FinePoint at = fine(setup.centreOf(state.segment(0)));
    if (state.turns.size() > 0) {
        state.heading = state.turns.takeFirst();
        play(events, settings.turnSound, at);
    }
    const Square next = setup.beside(state.segment(0), state.heading);
    if (const auto crash = crashAt(setup, state, next)) {
        play(events, settings.crashSound, at);
        events.emplace_back(event::Debris{at, Colour::rgb(0xffb347), 24});
        events.emplace_back(event::Flash{ticksPerSecond / 2, 3});
        state.lose(settings.sounds, events, crash->first, {crash->second});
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
        placeFruit(state);
    }
}

} // namespace

State startState(const Setup& setup, const Start& start) {
    State state{CommonState(start)};
    state.ring.resize(setup.size.area());
    state.isBody.resize(setup.size.area());
    state.isEaten.resize(setup.fruit.size());
    state.heading = setup.snake.facing;
    state.room = setup.markReach(state.open, state.isInReach);
    // It lies straight behind its head as far as there is room, and grows the rest.
    for (Square square = setup.start;
         square != nowhere && state.length < setup.snake.length && !state.isBody[square] &&
         setup.lockAt[square] == 0 && state.isInReach[square];
         square = setup.beside(square, turned(state.heading, 2))) {
        state.ring[state.length++] = square;
        state.isBody[square] = true;
    }
    state.toGrow = setup.snake.length - state.length;
    state.tailBefore = state.segment(state.length - 1);
    state.clock = -leadIn * clockPerTick;
    placeFruit(state);
    return state;
}

void step(const Setup& setup, State& state, Input input, Events& events) {
    if (!state.isRunning()) {
        return;
    }
    ++state.ticks;
    queueTurns(state, input.since(state.held));
    state.held = input;
    state.combo.tick(setup.settings.combo);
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

bool meetsPatrol(const Setup& setup, const State& state, Square square) {
    return std::ranges::any_of(setup.patrols, [&](const Patrol& patrol) {
        const Square next = patrol.after(state.steps + 1);
        return next == square || (next == state.segment(0) && patrol.after(state.steps) == square);
    });
}

bool isRipe(const Setup& setup, const State& state, std::size_t fruit) {
    return !state.isEaten[fruit] &&
           (setup.fruit[fruit].kind.every == 0 || setup.fruit[fruit].timeLeft(state.ticks) > 0);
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
    state.combo.addTo(hasher);
    if (state.open.any()) {
        hasher.add(state.open.to_ulong());
    }
    return hasher.result();
}

} // namespace pr::sim::snake
