#pragma once

#include "modes/registry.h"
#include "support/arena.h"

namespace pr::test {

/// A level of any mode but raiders, on its mode's blank grid, with the kinds of table_kinds.json.
struct Painting {
    std::string mode;
    Object settings;
    std::vector<std::u32string> rows;
    std::map<char32_t, LegendEntry> legend;
    /// Where the grid stands, if not where the blank one does.
    std::optional<Point> at;
    /// Further kinds, such as paths and patterns.
    std::vector<Kind> parts;
};

/// The first that holds no tiles.
const LayerSchema& paintedLayerOf(const ModeSchema& schema);
/// Has one level, "test".
Pack packOfPainting(const Painting& painting);
std::shared_ptr<const sim::Stage> stageOf(const Painting& painting);
/// What the mode's checks say, in one text.
std::string warningsOf(const Painting& painting);

/// Any value that validation lets through, the extremes more often than the rest. A property
/// that names a kind may get `kind`.
Object wildValues(const Properties& properties, Random& random, const std::string& kind = {});

/// A level with its state in the open.
template <class Setup, class State>
struct Table {
    explicit Table(const Painting& painting, const sim::Start& start = {})
        : setup(stageOf(painting), start.difficulty), state(startState(setup, start)) {}

    /// `events` are those of all these ticks.
    void run(sim::Ticks ticks, sim::Input input = {}) {
        events.clear();
        while (ticks-- > 0) {
            step(setup, state, input, events);
        }
    }

    /// A press and its release.
    void tap(sim::Input input) {
        run(1, input);
        run(1);
    }

    sim::Ticks runUntil(const std::function<bool()>& isDone, sim::Input input = {},
                        Caller caller = Caller::current()) {
        return tickUntil([&] { run(1, input); }, isDone, caller);
    }

    Setup setup;
    State state;
    sim::Events events;
};

inline constexpr sim::Input up = sim::Input{}.with(sim::Button::Up);
inline constexpr sim::Input down = sim::Input{}.with(sim::Button::Down);

} // namespace pr::test
