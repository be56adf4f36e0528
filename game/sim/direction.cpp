#include "sim/direction.h"

#include <bit>

namespace pr::sim {
namespace {

/// Bhaskara's formula, which is exact at every 30 and 90 degrees, and within 0.2% between.
int sine(Angle angle) {
    constexpr std::int64_t half = fullTurn / 2;
    angle -= floorDiv(angle, fullTurn) * fullTurn;
    const std::int64_t product = angle % half * (half - (angle % half));
    const auto height =
        static_cast<int>(16 * product * Direction::unit / ((5 * half * half) - (4 * product)));
    return angle < half ? height : -height;
}

} // namespace

std::int64_t squareRoot(std::int64_t value) {
    const auto square = static_cast<std::uint64_t>(value);
    // Newton's method, from above.
    std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
    while (root * root > square) {
        root = (root + (square / root)) / 2;
    }
    return static_cast<std::int64_t>(root);
}

int lengthOf(FinePoint way) {
    return static_cast<int>(
        squareRoot((std::int64_t{way.x} * way.x) + (std::int64_t{way.y} * way.y)));
}

Direction Direction::of(FinePoint way, Direction fallback) {
    const int length = lengthOf(way);
    return length == 0 ? fallback
                       : Direction{static_cast<int>(std::int64_t{way.x} * unit / length),
                                   static_cast<int>(std::int64_t{way.y} * unit / length)};
}

Direction Direction::turned(Angle angle) const {
    const int across = sine(angle);
    const int along = sine(angle + (fullTurn / 4));
    return {((x * along) - (y * across)) / unit, ((x * across) + (y * along)) / unit};
}

int Direction::nearestOf(int count, FinePoint way) const {
    const std::int64_t along = (std::int64_t{x} * way.x) + (std::int64_t{y} * way.y);
    const std::int64_t across = (std::int64_t{x} * way.y) - (std::int64_t{y} * way.x);
    // The angle between the two, found by halving.
    Angle low = 0;
    for (Angle high = fullTurn / 2; high - low > degree;) {
        const Angle middle = (low + high) / 2;
        (std::abs(across) * sine(middle + (fullTurn / 4)) > along * sine(middle) ? low : high) =
            middle;
    }
    const Angle angle = across < 0 ? fullTurn - low : low;
    return ((angle * count) + (fullTurn / 2)) / fullTurn % count;
}

} // namespace pr::sim
