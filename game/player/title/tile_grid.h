#pragma once

#include "model/geometry.h"
#include "player/view/pen.h"

#include <algorithm>

namespace pr::player {

/// Pictures of the scene's shape in rows, centred in an area. Only some rows show at a time.
struct TileGrid {
    static constexpr int gap = 4;

    Rect room;
    int count = 0;
    int columns = 1;
    /// Under each picture.
    int footer = 0;
    int firstRow = 0;

    Size tile() const {
        const int width = (room.w / columns) - gap;
        return {width, width * ui::menuSize.h / ui::menuSize.w};
    }
    int rows() const { return (count + columns - 1) / columns; }
    int pitch() const { return tile().h + footer + gap; }
    int rowsShown() const { return std::clamp((room.h + gap) / pitch(), 1, rows()); }
    int first() const { return firstRow * columns; }
    int end() const { return std::min(count, (firstRow + rowsShown()) * columns); }

    Rect at(int index) const {
        const int row = index / columns;
        const int inRow = rows() == 1 ? count : columns;
        const Point corner{room.centre().x - (inRow * (tile().w + gap) / 2) + (gap / 2),
                           room.centre().y - (rowsShown() * pitch() / 2) + (gap / 2)};
        return Rect::at(
            corner + Point{index % columns * (tile().w + gap), (row - firstRow) * pitch()}, tile());
    }

    void reveal(int index) {
        firstRow = std::clamp(firstRow, (index / columns) - rowsShown() + 1, index / columns);
    }
    /// The arrows that turn to the rows before (-1) or after (1), beside the grid.
    Rect arrow(int side) const { return {side < 0 ? 0 : ui::menuSize.w - 12, room.y, 12, room.h}; }
    bool hasMore(int side) const { return side < 0 ? firstRow > 0 : end() < count; }
};

} // namespace pr::player
