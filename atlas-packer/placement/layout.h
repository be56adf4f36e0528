#pragma once

#include "model/geometry.h"

#include <bit>
#include <optional>
#include <vector>

/// Fits boxes onto sheets. It knows nothing of pixels, and uses whole numbers only, so that every
/// machine finds the same layout.
namespace pr::placement {

struct Spot {
    Point corner;
    bool rotated = false;
};

/// A spot for each box, by the box's index; none for a box that did not fit.
using Spots = std::vector<std::optional<Spot>>;

struct Layout {
    Size size;
    Spots spots;
};

/// Which sheets are allowed.
struct SheetRules {
    int maxSide = 4096;
    bool rotate = false;
    bool powerOfTwo = false;
    /// How far boxes may reach past the right and bottom edge: the padding that each one carries.
    int overhang = 0;

    /// The least sheet that holds boxes reaching this far.
    Size sheetFor(Size extent) const {
        const auto side = [&](int length) {
            const int least = std::max(1, length - overhang);
            return powerOfTwo ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(least)))
                              : least;
        };
        return {side(extent.w), side(extent.h)};
    }
};

/// Work is counted in steps, each about the cost of looking at one candidate box.
using Steps = std::int64_t;

} // namespace pr::placement
