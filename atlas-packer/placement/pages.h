#pragma once

#include "placement/layout.h"

namespace pr::placement {

struct PackingInput {
    /// One for each item. Every box fits on a page by itself.
    std::vector<Size> boxes;
    /// For each item, the first that looks the same; such twins can share a box.
    std::vector<int> originals;
    /// Items that should be on one page, where they fit on one.
    std::vector<std::vector<int>> families;
};

struct Page {
    /// For each box, the twins that share it.
    std::vector<std::vector<int>> items;
    std::vector<Size> boxes;
    /// A spot for every box within the largest sheet, for the search to start from.
    Spots spots;
    /// If the spots are final, and there is to be no search.
    std::optional<Size> size;
};

std::vector<Page> splitIntoPages(const PackingInput& input, const SheetRules& rules);

} // namespace pr::placement
