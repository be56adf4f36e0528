#pragma once

#include "sim/binder.h"
#include "sim/direction.h"
#include "sim/draw_list.h"

namespace pr::sim {

/// How a sprite shows which way it is going. No way resamples it, and none moves its hit box.
enum class Facing { Fixed, Flips, Turns, Frames };

void bindFacing(Binder& binder, Facing& facing, const char* help);

/// The art points towards `drawn`, and the thing moves along `way`, if at all.
void face(DrawItem& item, Facing facing, const Shape& shape, Direction drawn, FinePoint way);

} // namespace pr::sim
