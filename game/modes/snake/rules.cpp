#include "modes/snake/rules.h"

namespace pr::sim::snake {
namespace {

constexpr Ticks leadIn = ticksPerSecond / 2;
constexpr Ticks stopAtACrash = 14;

/// Counts its way to a free square, so that a crowded board takes no longer than an empty one.
void placeFruit(const Setup& setup, State& state) {
    const int width = setup.size.w;
    const Square head = state.segment(0);
    int range = setup.settings.fruitRange;
    const auto suits = [&](Square square) {
        const int distance = std::abs((square % width) - (head % width)) +
                             std::abs((square / width) - (head / width));
        return state.isInReach[square] && !state.isBody[square] &&
               (range == 0 || distance <= range);
    };
    int free = 0;
    for (Square square = 0; range > 0 && square < setup.size.area(); ++square) {
        free += suits(square) ? 1 : 0;
    }
    if (free == 0) {
        range = 0;
        free = state.room - state.length;
    }
    int skip = free > 0 ? state.random.below(free) : -1;
    state.fruit = nowhere;
    for (Square square = 0; skip >= 0; ++square) {
        if (suits(square) && skip-- == 0) {
            state.fruit = square;
        }
    }
}

/// The haste after a fruit that adds `gain` to it. A negative gain counts from the top speed at
/// most, so that it always slows the snake.
int hasteAfter(const Settings& settings, int haste, int gain) {
    const int most = (settings.firstStep - settings.leastStep) / std::max(1, settings.stepGain);
    return gain >= 0 ? haste + gain : std::max(0, std::min(haste, most) + gain);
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
        if (state.combo.raise(settings.combo, kind.shape) && settings.combo.feats > 1) {
            events.emplace_back(event::Debris{at, Colour::rgb(0xffe98a), 14});
        }
        state.calm = state.eaten + 1 - hasteAfter(settings, state.haste(), kind.haste);
        state.toGrow += kind.growth;
        play(events, settings.eatSound, at, state.eaten++ % 12);
        events.emplace_back(event::Burst{settings.crunch, at});
        if (points > 1) {
            events.emplace_back(event::Notice{.at = at, .points = points});
        }
    };
    if (head == state.fruit) {
        swallow({.shape = settings.fruit, .score = settings.fruitScore, .growth = settings.growth});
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

struct Crash {
    std::string_view verdict;
    std::string_view cause;
};

/// If a step that way ends the game.
std::optional<Crash> crashTowards(const Setup& setup, const State& state, Heading heading) {
    const auto into = [](const WallKind* kind, Crash usual) {
        return kind && !kind->verdict.empty() ? Crash{kind->verdict, usual.cause} : usual;
    };
    const Square head = state.segment(0);
    const Square square = setup.beside(head, heading);
    if (square == nowhere) {
        return into(setup.wallBeside(head, heading), {"Straight into a wall", "a wall"});
    }
    if (setup.isBarred(square, state.open)) {
        return into(setup.wallBeside(head, heading), {"The gate was locked", "a gate"});
    }
    if (!isSafe(state, square)) {
        return Crash{"Bitten by yourself", "its own body"};
    }
    if (const Patrol* patrol = patrolMet(setup, state, square)) {
        return into(&patrol->kind, {"Caught", "a patrol"});
    }
    return std::nullopt;
}

/// To the side that has the longer free run.
void turnAside(const Setup& setup, State& state, Events& events) {
    const Heading ahead = state.heading;
    int longestRun = 0;
    for (const Heading side : {turned(ahead, 1), turned(ahead, 3)}) {
        int run = 0;
        for (Square square = setup.beside(state.segment(0), side);
             run < setup.room && isSafe(state, square); square = setup.beside(square, side)) {
            ++run;
        }
        if (run > longestRun && !crashTowards(setup, state, side)) {
            longestRun = run;
            state.heading = side;
        }
    }
    if (state.heading != ahead) {
        const FinePoint at = fine(setup.centreOf(state.segment(0)));
        // They were meant for another heading.
        state.turns = {};
        play(events, setup.settings.turnSound, at);
        events.emplace_back(event::Notice{at, "TURN!"});
    }
}

/// Takes the next turn, and says what the step after it would run into.
std::optional<Crash> aim(const Setup& setup, State& state, Events& events) {
    // While it holds back, its heading may already be a quarter turn from its neck's.
    if (state.turns.size() > 0) {
        const Heading turn = state.turns.takeFirst();
        if (state.hesitation == 0 || setup.beside(state.segment(0), turn) != state.segment(1)) {
            state.heading = turn;
        }
        play(events, setup.settings.turnSound, fine(setup.centreOf(state.segment(0))));
    }
    if (state.ticks < setup.settings.safeTime && crashTowards(setup, state, state.heading)) {
        turnAside(setup, state, events);
    }
    return crashTowards(setup, state, state.heading);
}

void die(const Setup& setup, State& state, Crash crash, Events& events) {
    const FinePoint at = fine(setup.centreOf(state.segment(0)));
    play(events, setup.settings.crashSound, at);
    events.emplace_back(event::Debris{at, Colour::rgb(0xffb347), 40});
    events.emplace_back(event::Flash{ticksPerSecond / 2, 5});
    events.emplace_back(event::Stop{stopAtACrash});
    state.lose(setup.settings.sounds, events, crash.verdict, {crash.cause});
}

/// Sparks run from the head to the tail.
void celebrate(const Setup& setup, const State& state, Events& events) {
    constexpr int mostSparks = 40;
    const int sparks = std::min(state.length, mostSparks);
    for (int spark = 0; spark < sparks; ++spark) {
        const Square square = state.segment(spark * state.length / sparks);
        events.emplace_back(
            event::Burst{setup.settings.crunch, fine(setup.centreOf(square)), 2 * spark});
    }
}

void move(const Setup& setup, State& state) {
    const Square next = setup.beside(state.segment(0), state.heading);
    state.hesitation = 0;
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
    state.combo.tick(setup.settings.combo);
    state.clock += clockPerTick;
    if (const int length = stepLength(setup, state); state.clock >= length) {
        // A fruit is eaten when the head has glided onto it, just before the next move.
        eat(setup, state, events);
        state.clock = std::min(state.clock - length, clockPerTick - 1);
        if (state.length + state.toGrow >= setup.goal()) {
            celebrate(setup, state, events);
            state.win(setup.settings.sounds, events);
        } else if (const auto crash = aim(setup, state, events); !crash) {
            move(setup, state);
        } else if (state.hesitation < setup.settings.grace) {
            ++state.hesitation;
            // It stands still at the end of its step.
            state.clock = stepLength(setup, state) + clockPerTick;
        } else {
            die(setup, state, *crash, events);
        }
    }
}

int stepLength(const Setup& setup, const State& state) {
    const Settings& settings = setup.settings;
    const int milliseconds = std::max(std::min(settings.leastStep, settings.firstStep),
                                      settings.firstStep - (settings.stepGain * state.haste()));
    return milliseconds * ticksPerSecond * 100 / state.harshness;
}

bool isSafe(const State& state, Square square) {
    return square != nowhere && (!state.isBody[square] ||
                                 (square == state.segment(state.length - 1) && state.toGrow == 0));
}

const Patrol* patrolMet(const Setup& setup, const State& state, Square square) {
    const auto met = std::ranges::find_if(setup.patrols, [&](const Patrol& patrol) {
        const Square next = patrol.after(state.steps + 1);
        return next == square || (next == state.segment(0) && patrol.after(state.steps) == square);
    });
    return met == setup.patrols.end() ? nullptr : &*met;
}

bool isRipe(const Setup& setup, const State& state, std::size_t fruit) {
    return !state.isEaten[fruit] && state.length >= setup.fruit[fruit].kind.ripensAt &&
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
    if (state.calm != 0 || state.hesitation > 0) {
        hasher.add(state.calm, state.hesitation);
    }
    if (state.open.any()) {
        hasher.add(state.open.to_ulong());
    }
    return hasher.result();
}

} // namespace pr::sim::snake
