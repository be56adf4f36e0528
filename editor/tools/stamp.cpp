#include "tools/stamp.h"

namespace pr::tools {

CellRect spanning(Cell a, Cell b) {
    return CellRect::at(a, {1, 1}).united(CellRect::at(b, {1, 1}));
}

Stamp Stamp::capture(const Surface& surface, CellRect area) {
    Stamp stamp{area.size()};
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            stamp.paints.push_back(surface.at({x, y}));
        }
    }
    return stamp;
}

bool Stamp::isBlank() const {
    return std::ranges::count(paints, noPaint) == std::ssize(paints);
}

Stamp Stamp::flipped(Flip flip, const std::function<Paint(Paint)>& flipPaint) const {
    Stamp result{size};
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            const Paint paint = at({flip.x ? size.w - 1 - x : x, flip.y ? size.h - 1 - y : y});
            result.paints.push_back(paint == noPaint ? noPaint : flipPaint(paint));
        }
    }
    return result;
}

void Stamp::addTo(Changes& changes, Cell corner) const {
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            if (const Paint paint = at({x, y}); paint != noPaint) {
                changes.emplace_back(corner + Cell{x, y}, paint);
            }
        }
    }
}

Changes erased(CellRect area) {
    Changes changes;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            changes.emplace_back(Cell{x, y}, noPaint);
        }
    }
    return changes;
}

} // namespace pr::tools
