#pragma once

#include "model/image.h"

#include <string>

namespace pr::packer {

struct SliceGrid {
    Size cell;
    /// Between the sheet's edge and the first cell.
    int margin = 0;
    /// Between cells.
    int spacing = 0;
    /// Whether pixels to the right of the last cell and below it may be passed over.
    bool ignoresLeftover = false;
};

/// Every cell, row by row. Throws if the grid leaves part of the picture over.
std::vector<Rect> gridCells(const Image& sheet, const SliceGrid& grid, const std::string& file);

/// The bounds of each island of visible pixels, in reading order. Pixels with no more than `gap`
/// empty ones between them belong together, and so do islands whose bounds overlap.
std::vector<Rect> findIslands(const Image& sheet, int gap, const std::string& file);

} // namespace pr::packer
