#include "sim/parts/facing.h"

namespace pr::sim {

void bindFacing(Binder& binder, Facing& facing, const char* help) {
    binder.choice(facing, "facing", {"fixed", "flips", "turns", "frames"}, help);
}

void face(DrawItem& item, Facing facing, const Shape& shape, Direction drawn, FinePoint way) {
    if (facing == Facing::Frames) {
        item.frame = drawn.nearestOf(static_cast<int>(shape.timeline.size()), way);
        item.flip = {};
    } else if (facing == Facing::Turns) {
        const int quarters = drawn.nearestOf(4, way);
        item.flip = {item.flip.x != (quarters >= 2),
                     item.flip.y != (quarters == 1 || quarters == 2)};
        item.transposed = quarters % 2 == 1;
    } else if (facing == Facing::Flips && way != FinePoint{}) {
        // Art that points up or down is taken to lean to the left.
        item.flip = {drawn.x > 0 ? way.x < 0 : way.x > 0, std::int64_t{drawn.y} * way.y < 0};
    }
}

} // namespace pr::sim
