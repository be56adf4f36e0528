#include "packer/slice.h"

#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

namespace pr::packer {
namespace {

/// Takes the connected pixels around `start` out of `remaining`, and returns their bounds.
Rect takeIsland(Image& remaining, Point start, int reach) {
    Rect bounds;
    std::vector<Point> open{start};
    remaining.at(start.x, start.y) = {};
    while (!open.empty()) {
        const Rect pixel = Rect::at(open.back(), {1, 1});
        open.pop_back();
        bounds = bounds.united(pixel);
        const Rect around = pixel.grown(reach).intersected(remaining.rect());
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                if (remaining.at(x, y).a != 0) {
                    remaining.at(x, y) = {};
                    open.push_back({x, y});
                }
            }
        }
    }
    return bounds;
}

/// Leaves the rectangles sorted by their top.
void mergeOverlapping(std::vector<Rect>& islands) {
    for (std::size_t before = 0; before != islands.size();) {
        before = islands.size();
        std::ranges::stable_sort(islands, {}, &Rect::y);
        for (auto island = islands.begin(); island != islands.end(); ++island) {
            for (auto other = island + 1;
                 !island->empty() && other != islands.end() && other->y < island->bottom();
                 ++other) {
                if (!other->empty() && island->overlaps(*other)) {
                    *island = island->united(*other);
                    other->w = 0;
                }
            }
        }
        std::erase_if(islands, [](const Rect& island) { return island.empty(); });
    }
}

} // namespace

std::vector<Rect> gridCells(const Image& sheet, const SliceGrid& grid, const std::string& file) {
    const Size pitch{grid.cell.w + grid.spacing, grid.cell.h + grid.spacing};
    const int columns = (sheet.width() - grid.margin + grid.spacing) / pitch.w;
    const int rows = (sheet.height() - grid.margin + grid.spacing) / pitch.h;
    if (columns < 1 || rows < 1) {
        throw Error(file, "",
                    "no cell of " + toText(grid.cell) + " fits on this " + toText(sheet.size()) +
                        " sheet");
    }
    if (columns * rows > limits::cellsInSheet) {
        throw Error(file, "",
                    "cells of " + toText(grid.cell) + " cut this sheet into more than " +
                        theLimitOf(limits::cellsInSheet, "pieces"));
    }
    const Size covered{grid.margin + (columns * pitch.w) - grid.spacing,
                       grid.margin + (rows * pitch.h) - grid.spacing};
    const Rect picture = sheet.opaqueBounds();
    const int border = std::max(grid.margin, grid.spacing);
    if (!grid.ignoresLeftover &&
        (picture.right() > covered.w + border || picture.bottom() > covered.h + border)) {
        throw Error(
            file, "",
            "cells of " + toText(grid.cell) + " do not divide this " + toText(sheet.size()) +
                " sheet: " + std::to_string(sheet.width() - covered.w) +
                " pixels are left at the right and " + std::to_string(sheet.height() - covered.h) +
                " at the bottom; check the cell size, margin and spacing, or ignore the leftover");
    }
    std::vector<Rect> cells;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            cells.push_back(Rect::at(
                {grid.margin + (column * pitch.w), grid.margin + (row * pitch.h)}, grid.cell));
        }
    }
    return cells;
}

std::vector<Rect> findIslands(const Image& sheet, int gap, const std::string& file) {
    Image remaining = sheet;
    std::vector<Rect> islands;
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            if (remaining.at(x, y).a != 0) {
                islands.push_back(takeIsland(remaining, {x, y}, gap + 1));
            }
        }
        if (islands.size() > limits::cellsInSheet) {
            throw Error(file, "",
                        "this sheet has more than " + theLimitOf(limits::cellsInSheet, "islands") +
                            "; a gap would join them");
        }
    }
    mergeOverlapping(islands);

    // A line of sprites is those that start above the bottom of its highest one.
    for (auto line = islands.begin(); line != islands.end();) {
        const auto end = std::find_if(line, islands.end(), [bottom = line->bottom()](Rect island) {
            return island.y >= bottom;
        });
        std::ranges::stable_sort(line, end, {}, &Rect::x);
        line = end;
    }
    return islands;
}

} // namespace pr::packer
