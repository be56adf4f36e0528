#pragma once

#include "sim/sweep.h"

#include <chrono>
#include <functional>

namespace pr::player {

using Time = std::chrono::nanoseconds;
using Clock = std::function<Time()>;
Time steadyTime();

/// Turns the time between frames into ticks at exactly 60 a second.
class FixedStep {
public:
    /// A slow frame is caught up by no more ticks than this; the rest of its time is let go.
    static constexpr int mostTicksInFrame = 6;

    /// Forgets the time until now, as after a pause.
    void restart(Time now) { m_last = now; }
    /// The ticks that are due.
    int advance(Time now);
    /// How far the time lies into the next tick.
    sim::Moment moment() const;

private:
    Time m_last{};
    /// In sixtieths of a nanosecond, so that a tick is a whole number of them.
    std::int64_t m_unspent = 0;
};

} // namespace pr::player
