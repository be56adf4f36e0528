#pragma once

#include "tools/shapes.h"

namespace pr::tools {

/// A set of cells: a rectangle, or any shape within one.
class Selection {
public:
    Selection() = default;
    explicit Selection(CellRect area) : m_area(area) {}
    explicit Selection(const Cells& cells);

    const CellRect& area() const { return m_area; }
    bool empty() const { return m_area.empty(); }
    bool isRectangle() const { return m_mask.empty(); }
    bool contains(Cell cell) const;
    Selection moved(Cell way) const;
    Selection flipped(Flip flip) const;

    /// Of its area, with the cells that are not its own left empty.
    Stamp capture(const Surface& surface) const;
    Changes erased() const;

private:
    CellRect m_area;
    /// Row by row; empty if it has all of its area.
    std::vector<bool> m_mask;
};

} // namespace pr::tools
