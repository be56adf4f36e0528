#pragma once

#include "placement/layout.h"

#include <functional>
#include <span>

namespace pr::placement {

/// Places as much of the boxes' area on the sheet as a short search can; all of it, if possible.
Spots fillSheet(std::span<const Size> boxes, Size sheet, bool rotate);

struct SearchLimits {
    Steps budget = 0;
    /// The layout does not depend on this.
    int threads = 0;
    std::function<void(std::size_t done, std::size_t total)> onProgress;
};

/// The smallest sheet found that holds all the boxes. It is within 2:1, unless a box forces more.
/// `start` has a spot for every box within the largest sheet.
Layout tighten(std::span<const Size> boxes, const Spots& start, const SheetRules& rules,
               const SearchLimits& limits);

} // namespace pr::placement
