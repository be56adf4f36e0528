#pragma once

#include "sim/units.h"

#include <optional>

namespace pr::sim {

/// A moment within a tick, from 0 to wholeTick.
using Moment = int;
inline constexpr Moment wholeTick = 1 << 16;

/// When a box that moves by `motion` in this tick first overlaps `target`, if it does.
std::optional<Moment> firstContact(FineRect box, FinePoint motion, FineRect target);

/// All that the box covers on its way.
constexpr FineRect sweptBounds(FineRect box, FinePoint motion) {
    return box.united(box.moved(motion));
}

constexpr FinePoint partOf(FinePoint motion, Moment moment) {
    return {static_cast<int>(std::int64_t{motion.x} * moment / wholeTick),
            static_cast<int>(std::int64_t{motion.y} * moment / wholeTick)};
}

} // namespace pr::sim
