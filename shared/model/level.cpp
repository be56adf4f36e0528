#include "model/level.h"

namespace pr {
namespace {

int rowShift(const Grid& grid, int row) {
    return grid.stagger && row % 2 != 0 ? grid.cell.w / 2 : 0;
}

} // namespace

int Grid::columnCount() const {
    std::size_t widest = 0;
    for (const std::u32string& row : rows) {
        widest = std::max(widest, row.size());
    }
    return static_cast<int>(widest);
}

char32_t Grid::keyAt(Cell place) const {
    if (place.y < 0 || place.y >= rowCount() || place.x < 0 ||
        place.x >= static_cast<int>(rows[place.y].size())) {
        return emptyKey;
    }
    const char32_t key = rows[place.y][place.x];
    return isEmptyKey(key) ? emptyKey : key;
}

Rect Grid::cellRect(Point corner, Cell place) const {
    return Rect::at(corner + Point{(place.x * cell.w) + rowShift(*this, place.y), place.y * cell.h},
                    cell);
}

Rect Grid::bounds(Point corner) const {
    const int overhang = rowCount() > 1 ? rowShift(*this, 1) : 0;
    return Rect::at(corner, {(columnCount() * cell.w) + overhang, rowCount() * cell.h});
}

Cell Grid::cellAt(Point corner, Point point) const {
    const int row = floorDiv(point.y - corner.y, cell.h);
    return {floorDiv(point.x - corner.x - rowShift(*this, row), cell.w), row};
}

} // namespace pr
