#pragma once

#include "model/pack.h"
#include "modes/raiders/rules.h"

#include <functional>
#include <source_location>

namespace pr::test {

std::shared_ptr<const Pack> bundledPack();

using Caller = std::source_location;
/// Ticks until `isDone`, and counts the ticks. The test fails at `caller` if that takes too long.
sim::Ticks tickUntil(const std::function<void()>& tick, const std::function<bool()>& isDone,
                     Caller caller);

/// What a test puts into a level. Aliens are solid 16x16 squares, and blocks 8x8.
struct Layout {
    /// Over a quiet level: no enemy fire, saucer or multiplier.
    Object settings;
    /// a: an alien; b: another, for `second`; #: a block; -: a block of 64x1.
    std::vector<std::u32string> formation{U"a"};
    Point formationAt{312, 40};
    Size pitch{16, 16};
    Object alien;
    Object second;
    std::vector<std::u32string> barrier;
    Point barrierAt{316, 272};
    Object block;
    /// Further kinds, such as paths and patterns.
    std::vector<Kind> parts;
    /// Of the formation, and then further waves.
    Object wave;
    std::vector<Grid> moreWaves;
};

/// Has one level, "test".
Pack packOf(const Layout& layout);

/// A raiders level with its state in the open.
struct Arena {
    explicit Arena(const Layout& layout, const sim::Start& start = {});
    Arena(const std::shared_ptr<const sim::Stage>& stage, const sim::Start& start);

    /// `events` are those of all these ticks.
    void run(sim::Ticks ticks, sim::Input input = {});
    /// The ticks that it took. The test fails if a long while does not do.
    sim::Ticks runUntil(const std::function<bool()>& isDone, sim::Input input = {},
                        Caller caller = Caller::current());
    bool happensWithin(sim::Ticks most, const std::function<bool()>& isDone);
    /// Fires once, and waits until the shot has ended.
    void shoot();
    /// Lets an enemy shot fall from a point.
    void drop(Point from, int speed = 240,
              sim::raiders::ShotType type = sim::raiders::ShotType::Cross);
    sim::raiders::World world() { return {setup, setup.settings, state, events}; }

    template <class Event>
    std::vector<Event> happened() const {
        std::vector<Event> found;
        for (const sim::Event& event : events) {
            if (const auto* each = std::get_if<Event>(&event)) {
                found.push_back(*each);
            }
        }
        return found;
    }

    sim::raiders::Setup setup;
    sim::raiders::State state;
    sim::Events events;
};

inline constexpr sim::Input fire = sim::Input{}.with(sim::Button::Fire);
inline constexpr sim::Input left = sim::Input{}.with(sim::Button::Left);
inline constexpr sim::Input right = sim::Input{}.with(sim::Button::Right);

/// Holds each random choice of buttons for a while, as a player would.
std::vector<sim::Input> randomInputs(std::uint64_t seed, sim::Ticks count);

} // namespace pr::test
