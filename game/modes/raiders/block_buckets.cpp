#include "modes/raiders/block_buckets.h"

namespace pr::sim::raiders {

BlockBuckets::BlockBuckets(const std::vector<Rect>& boxes) {
    constexpr int mostBuckets = 4096;
    for (const Rect box : boxes) {
        m_all = m_all.united(box);
        m_largest = {std::max(m_largest.w, box.w), std::max(m_largest.h, box.h)};
    }
    const auto counts = [this] { return Size{(m_all.w >> m_shift) + 1, (m_all.h >> m_shift) + 1}; };
    while (counts().area() > mostBuckets) {
        ++m_shift;
    }
    m_columns = counts().w;
    m_members.resize(counts().area());
    m_bounds.resize(counts().area());
    for (int index = 0; index < std::ssize(boxes); ++index) {
        if (const Rect box = boxes[index]; !box.empty()) {
            const Point place = placeOf(box.corner());
            const int bucket = (place.y * m_columns) + place.x;
            m_members[bucket].push_back(index);
            m_bounds[bucket] = m_bounds[bucket].united(box);
        }
    }
}

} // namespace pr::sim::raiders
