#pragma once

#include "placement/pages.h"

namespace pr::placement {

/// `count` boxes of one size in rows, in their order, on pages that are as square as they can be.
std::vector<Page> layOutGrid(int count, Size box, const SheetRules& rules);

} // namespace pr::placement
