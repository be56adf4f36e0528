#pragma once

#include "placement/search.h"

namespace pr::placement {

/// Boxes of one height, by their indices, that should lie side by side in this order.
using Run = std::vector<int>;

/// As tighten(), with the runs cut into strips that are placed as one box each.
Layout tightenInStrips(std::span<const Size> boxes, const Spots& start,
                       const std::vector<Run>& runs, const SheetRules& rules,
                       const SearchLimits& limits);

} // namespace pr::placement
