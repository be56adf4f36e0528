#pragma once

#include "tools/stamp.h"

namespace pr::tools {

using Cells = std::vector<Cell>;

/// Without gaps, both ends included.
Cells line(Cell from, Cell to);
Cells rectangle(CellRect area);
/// Filled, and touching all four sides.
Cells ellipse(CellRect area);
/// Those of a filled shape that lie no more than `width` steps from its outside.
Cells outlineOf(Cells shape, int width);
/// The cells that hold the same paint as `start` and join it side to side.
Cells region(const Surface& surface, Cell start);

} // namespace pr::tools
