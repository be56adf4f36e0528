#include "placement/grid.h"

namespace pr::placement {

std::vector<Page> layOutGrid(int count, Size box, const SheetRules& rules) {
    const int extent = rules.maxSide + rules.overhang;
    const Size most{extent / box.w, extent / box.h};
    std::vector<Page> pages;
    for (int first = 0; first < count;) {
        const int cells = static_cast<int>(std::min<std::int64_t>(count - first, most.area()));
        const auto rowsFor = [&](int columns) { return (cells + columns - 1) / columns; };
        int columns = 1;
        while (columns < std::min(cells, most.w) &&
               (rowsFor(columns) > most.h || columns * box.w < rowsFor(columns) * box.h)) {
            ++columns;
        }
        Page& page = pages.emplace_back();
        page.size = rules.sheetFor({columns * box.w, rowsFor(columns) * box.h});
        for (int cell = 0; cell < cells; ++cell) {
            page.items.push_back({first++});
            page.boxes.push_back(box);
            page.spots.emplace_back(Spot{{cell % columns * box.w, cell / columns * box.h}});
        }
    }
    return pages;
}

} // namespace pr::placement
