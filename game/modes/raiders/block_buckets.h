#pragma once

#include "model/geometry.h"

#include <span>
#include <vector>

namespace pr::sim::raiders {

/// Sorts boxes into square buckets by their corners, so that thousands of aliens can each find
/// the few blocks that are near them.
class BlockBuckets {
public:
    BlockBuckets() = default;
    /// Empty boxes are left out.
    explicit BlockBuckets(const std::vector<Rect>& boxes);

    /// Indices into the boxes.
    std::span<const int> membersOf(int bucket) const { return m_members[bucket]; }
    /// For each bucket, what its boxes cover.
    const std::vector<Rect>& bounds() const { return m_bounds; }

    /// Calls `visit(bucket)` for each bucket whose boxes may overlap `area`.
    template <class Visit>
    void forEachNear(Rect area, const Visit& visit) const {
        const Rect corners = Rect::between(area.x - m_largest.w + 1, area.y - m_largest.h + 1,
                                           area.right(), area.bottom())
                                 .intersected(m_all);
        if (corners.empty()) {
            return;
        }
        const Point first = placeOf(corners.corner());
        const Point last = placeOf({corners.right() - 1, corners.bottom() - 1});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                visit((y * m_columns) + x);
            }
        }
    }

private:
    Point placeOf(Point point) const {
        return {(point.x - m_all.x) >> m_shift, (point.y - m_all.y) >> m_shift};
    }

    Rect m_all;
    Size m_largest;
    /// A bucket's side is two to this power.
    int m_shift = 4;
    int m_columns = 0;
    std::vector<std::vector<int>> m_members;
    std::vector<Rect> m_bounds;
};

} // namespace pr::sim::raiders
