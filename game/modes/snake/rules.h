#pragma once

#include "modes/snake/setup.h"
#include "sim/bot_state.h"
#include "sim/fixed_list.h"
#include "sim/mode.h"

namespace pr::sim::snake {

struct State : CommonState {
    /// A ring, with room for the whole board.
    std::vector<Square> ring;
    int headPlace = 0;
    int length = 0;
    std::vector<bool> isBody;
    /// Where the tail is gliding from; its own square while the snake grows.
    Square tailBefore = nowhere;
    int toGrow = 0;

    Heading heading{};
    /// One is taken at each step. Each is a quarter turn from the one before it.
    FixedList<Heading, 8> turns;
    Input held;
    /// Into the step, in sixtieths of a millisecond.
    int clock = 0;
    int steps = 0;
    /// For how long it has held back from a crash.
    Ticks hesitation = 0;

    Square fruit = nowhere;
    /// For each of the setup's painted fruit.
    std::vector<bool> isEaten;
    int eaten = 0;
    /// How many of those do not count towards its speed.
    int calm = 0;
    Combo combo;
    Locks open;
    /// The squares that it can get to now, and their number.
    std::vector<bool> isInReach;
    int room = 0;

    int haste() const { return eaten - calm; }
    /// 0 is the head.
    Square segment(int index) const { return ring[(headPlace + index) % ring.size()]; }
};

inline constexpr int clockPerTick = 1000;
inline constexpr std::array buttonOf{Button::Right, Button::Down, Button::Left, Button::Up};

State startState(const Setup& setup, const Start& start);
void step(const Setup& setup, State& state, Input input, Events& events);
/// In the clock's units.
int stepLength(const Setup& setup, const State& state);
/// Whether the head may move to the square in the next step. The tail is leaving its own.
bool isSafe(const State& state, Square square);
/// The patrol that this step would bring the head together with, if any.
const Patrol* patrolMet(const Setup& setup, const State& state, Square square);
/// Whether one of the setup's painted fruit lies there now.
bool isRipe(const Setup& setup, const State& state, std::size_t fruit);
std::uint64_t hashOf(const State& state);

// drawing.cpp
const std::vector<ScreenButton>& screenButtons();
void draw(const Setup& setup, const State& state, const View& view, DrawList& list);

// pilot.cpp
Input steer(const Setup& setup, const State& seen, const State& own, BotState& botState);

} // namespace pr::sim::snake
