#pragma once

#include "modes/flight/rules.h"
#include "support/arena.h"

namespace pr::test {

/// A flight level on the usual upright scene. Enemies and tiles are solid squares of 16 pixels.
struct Sky {
    Object settings;
    /// Over those of the flyer "f" and the ground enemy "g". The tile "#" is solid, and "~" is not.
    Object flyer;
    Object ground;
    std::vector<Grid> air;
    std::vector<Grid> onGround;
    std::vector<Grid> terrain;
    /// Further kinds and parts. A painted one goes by its name's first letter.
    std::vector<Kind> kinds;
    /// Further sprites.
    ByName<Image> images;
};

/// Cells of 16 pixels, the first with its middle at `first`.
Grid cellsAt(Point first, std::vector<std::u32string> rows, Object wave = {});
/// Has one level, "test".
Pack packOfSky(const Sky& sky);

/// Such a level with its state in the open.
struct Flight {
    explicit Flight(const Sky& sky, const sim::Start& start = {});

    /// `events` are those of all these ticks.
    void run(sim::Ticks ticks, sim::Input input = {});
    sim::Ticks runUntil(const std::function<bool()>& isDone, sim::Input input = {},
                        Caller caller = Caller::current());
    Point ship() const { return sim::pixelOf(state.ship.position); }
    int shots(bool areHostile) const;

    sim::flight::Setup setup;
    sim::flight::State state;
    sim::Events events;
};

} // namespace pr::test
