#pragma once

#include "placement/pages.h"

namespace pr::placement {

struct EarlierSpot {
    int page = 0;
    Spot spot;
    Size box;
};

/// Leaves each item on its earlier spot, if it has one and still fits there. The others go into
/// the pages' holes, then onto room that is added at an edge, and last onto new pages, which are
/// left for the search. A page that nothing stays on is dropped.
std::vector<Page> keepSpots(const PackingInput& input,
                            const std::vector<std::optional<EarlierSpot>>& earlier,
                            const std::vector<Size>& earlierPages, const SheetRules& rules);

} // namespace pr::placement
