#include "tools/selection.h"

namespace pr::tools {

Selection::Selection(const Cells& cells) {
    for (const Cell cell : cells) {
        m_area =
            m_area.empty() ? CellRect::at(cell, {1, 1}) : m_area.united(CellRect::at(cell, {1, 1}));
    }
    m_mask.resize(m_area.size().area());
    for (const Cell cell : cells) {
        m_mask[((cell.y - m_area.y) * m_area.w) + cell.x - m_area.x] = true;
    }
}

bool Selection::contains(Cell cell) const {
    return m_area.contains(cell) &&
           (isRectangle() || m_mask[((cell.y - m_area.y) * m_area.w) + cell.x - m_area.x]);
}

Selection Selection::moved(Cell way) const {
    Selection result = *this;
    result.m_area = m_area.moved(way);
    return result;
}

Selection Selection::flipped(Flip flip) const {
    if (isRectangle()) {
        return *this;
    }
    Cells cells;
    for (const auto& [cell, paint] : erased()) {
        cells.push_back({flip.x ? m_area.x + m_area.right() - 1 - cell.x : cell.x,
                         flip.y ? m_area.y + m_area.bottom() - 1 - cell.y : cell.y});
    }
    return Selection(cells);
}

Stamp Selection::capture(const Surface& surface) const {
    return Stamp::capture(
        {.at = [&](Cell cell) { return contains(cell) ? surface.at(cell) : noPaint; }}, m_area);
}

Changes Selection::erased() const {
    Changes changes = tools::erased(m_area);
    std::erase_if(changes, [this](const auto& change) { return !contains(change.first); });
    return changes;
}

} // namespace pr::tools
