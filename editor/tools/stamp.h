#pragma once

#include "model/level.h"

#include <functional>

/// Painting on any grid of cells. What a cell holds is a number that the surface gives meaning to.
namespace pr::tools {

using Paint = std::uint32_t;
inline constexpr Paint noPaint = 0;

using CellRect = RectIn<GridCells>;
using CellSize = SizeIn<GridCells>;

/// Both cells included.
CellRect spanning(Cell a, Cell b);

/// What tools paint on.
struct Surface {
    /// Fills stay within it, and its middle is the mirror's axis.
    CellRect bounds;
    /// How far other tools may paint.
    CellRect reach;
    bool stagger = false;
    std::function<Paint(Cell)> at;
    /// What a paint becomes on the far side of the mirror.
    std::function<Paint(Paint)> mirrored;
};

/// Of two for one cell, the later counts.
using Changes = std::vector<std::pair<Cell, Paint>>;

/// A rectangle of paints: a brush, or what has been copied. Its empty cells paint nothing.
struct Stamp {
    CellSize size;
    std::vector<Paint> paints;

    static Stamp of(Paint paint) { return {{1, 1}, {paint}}; }
    static Stamp capture(const Surface& surface, CellRect area);

    Paint at(Cell cell) const { return paints[(cell.y * size.w) + cell.x]; }
    bool isBlank() const;
    /// Turned over, with each paint passed through `flipPaint`.
    Stamp flipped(Flip flip, const std::function<Paint(Paint)>& flipPaint) const;
    void addTo(Changes& changes, Cell corner) const;
};

Changes erased(CellRect area);

} // namespace pr::tools
