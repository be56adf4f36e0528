#pragma once

#include "sim/units.h"

namespace pr::sim {

/// In sixteenths of a degree, clockwise on the screen.
using Angle = int;
inline constexpr Angle degree = 16;
inline constexpr Angle fullTurn = 360 * degree;

/// Rounded down. `value` must not be negative.
std::int64_t squareRoot(std::int64_t value);
/// Rounded down.
int lengthOf(FinePoint way);

/// A vector of about `unit` in length. All of its arithmetic is on whole numbers.
struct Direction {
    static constexpr int unit = 1 << 12;

    int x = 0;
    int y = unit;

    /// `fallback` if the way has no length.
    static Direction of(FinePoint way, Direction fallback);

    Direction turned(Angle angle) const;
    constexpr FinePoint times(int distance) const {
        return {static_cast<int>(std::int64_t{x} * distance / unit),
                static_cast<int>(std::int64_t{y} * distance / unit)};
    }
    /// Of `count` directions that go round clockwise from this one, the nearest to `way`.
    int nearestOf(int count, FinePoint way) const;
};

inline constexpr Direction upward{0, -Direction::unit};
inline constexpr Direction downward{0, Direction::unit};
inline constexpr Direction leftward{-Direction::unit, 0};
inline constexpr Direction rightward{Direction::unit, 0};

} // namespace pr::sim
