#include "tools/shapes.h"

#include "tools/selection.h"

#include <array>
#include <cmath>

namespace pr::tools {

Cells line(Cell from, Cell to) {
    const Cell way = to - from;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    Cells cells;
    for (int step = 0; step <= steps; ++step) {
        const auto part = [&](int length) {
            return floorDiv((2 * length * step) + steps, 2 * steps);
        };
        cells.push_back(from + Cell{part(way.x), part(way.y)});
    }
    return cells;
}

Cells rectangle(CellRect area) {
    Cells cells;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

Cells ellipse(CellRect area) {
    Cells cells = rectangle(area);
    std::erase_if(cells, [&](Cell cell) {
        // In half cells from the centre. The middle rows and columns are always whole.
        const int x = std::abs((2 * (cell.x - area.x)) + 1 - area.w);
        const int y = std::abs((2 * (cell.y - area.y)) + 1 - area.h);
        return x > 1 && y > 1 && std::hypot(x / (area.w - 0.25), y / (area.h - 0.25)) > 1;
    });
    return cells;
}

Cells outlineOf(Cells shape, int width) {
    const Selection filled(shape);
    std::erase_if(shape, [&](Cell cell) {
        return std::ranges::all_of(
            std::array<Cell, 4>{{{width, 0}, {-width, 0}, {0, width}, {0, -width}}},
            [&](Cell way) { return filled.contains(cell + way); });
    });
    return shape;
}

Cells region(const Surface& surface, Cell start) {
    const CellRect bounds = surface.bounds;
    const Paint paint = surface.at(start);
    std::vector<bool> seen(bounds.size().area());
    Cells cells;
    const auto visit = [&](Cell cell) {
        const int index = ((cell.y - bounds.y) * bounds.w) + cell.x - bounds.x;
        if (bounds.contains(cell) && !seen[index] && surface.at(cell) == paint) {
            seen[index] = true;
            cells.push_back(cell);
        }
    };
    visit(start);
    std::size_t next = 0;
    while (next < cells.size()) {
        const Cell cell = cells[next++];
        for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            visit(cell + side);
        }
    }
    return cells;
}

} // namespace pr::tools
