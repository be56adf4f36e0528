#include "placement/skyline.h"

#include <map>
#include <utility>

namespace pr::placement {
namespace {

constexpr int one = 16;
/// What placing a box costs beside choosing it, in steps.
constexpr Steps stepsForPlacing = 40;
constexpr Steps stepsForWeighing = 4;

} // namespace

Stock::Stock(std::span<const Size> boxes, bool rotate) : count(static_cast<int>(boxes.size())) {
    std::map<std::pair<int, int>, int> groupOfSize;
    for (int index = 0; index < count; ++index) {
        const Size box = boxes[index];
        const auto [entry, isNew] =
            groupOfSize.try_emplace({box.w, box.h}, static_cast<int>(groups.size()));
        if (isNew) {
            groups.emplace_back();
            shapes.push_back({box, entry->second, false});
            if (rotate && box.w != box.h) {
                shapes.push_back({box.transposed(), entry->second, true});
            }
        }
        groups[entry->second].push_back(index);
        area += box.area();
        const int shortSide = std::min(box.w, box.h);
        least = {std::max(least.w, rotate ? shortSide : box.w),
                 std::max(least.h, rotate ? shortSide : box.h)};
        longestSide = std::max({longestSide, box.w, box.h});
    }
}

Skyline::Skyline(const Stock& stock, Size sheet, const Taste& taste)
    : m_stock(&stock), m_sheet(sheet), m_taste(taste), m_segments{{0, sheet.w, 0}},
      m_withWidth(stock.longestSide + 2), m_withHeight(stock.longestSide + 2),
      m_unplacedArea(stock.area) {
    for (const std::vector<int>& group : stock.groups) {
        m_left.push_back(static_cast<int>(group.size()));
    }
    for (const Stock::Shape& shape : stock.shapes) {
        const auto [w, h] = shape.size;
        const std::int64_t rank = (shape.size.area() * one) +
                                  (std::int64_t{w} * w * taste.widthWeight) +
                                  (std::int64_t{h} * h * taste.heightWeight);
        m_candidates.push_back({rank, w, h, static_cast<int>(m_candidates.size())});
        m_withWidth[w] += m_left[shape.group];
        m_withHeight[h] += m_left[shape.group];
    }
    std::ranges::stable_sort(m_candidates, std::greater{}, &Candidate::rank);
    // The last entries stop the search for the smallest side when no box is left.
    m_withWidth.back() = m_withHeight.back() = 1;
    m_moves.reserve(stock.count);
    m_steps = std::ssize(m_candidates) * stepsForPlacing;
}

Skyline::Gap Skyline::highestGap() {
    const auto highest = std::ranges::min_element(m_segments, {}, &Segment::y);
    const auto index = static_cast<std::size_t>(highest - m_segments.begin());
    const int depth = m_sheet.h - highest->y;
    m_steps += std::ssize(m_segments);
    return {index, highest->w, depth, index > 0 ? highest[-1].y - highest->y : depth,
            index + 1 < m_segments.size() ? highest[1].y - highest->y : depth};
}

std::int64_t Skyline::worth(const Candidate& candidate, const Gap& gap) const {
    const int beside = gap.width - candidate.w;
    const int below = gap.depth - candidate.h;
    std::int64_t waste = 0;
    int across = one;
    if (beside == 0) {
        across = m_taste.fillBonus;
    } else if (beside < m_smallest.w) {
        waste += std::int64_t{beside} * std::min({candidate.h, gap.leftWall, gap.rightWall});
    } else if (beside <= m_stock->longestSide &&
               m_withWidth[beside] > (beside == candidate.w ? 1 : 0)) {
        across = m_taste.pairBonus;
    }
    const bool isLevel = below == 0 || candidate.h == gap.leftWall || candidate.h == gap.rightWall;
    if (below < m_smallest.h) {
        waste += std::int64_t{below} * candidate.w;
    }
    return (candidate.rank * across * (isLevel ? m_taste.levelBonus : one)) -
           (waste * m_taste.wastePenalty * one * one * one);
}

const Skyline::Candidate* Skyline::choose(const Gap& gap, int passOver) {
    while (m_withWidth[m_smallest.w] == 0) {
        ++m_smallest.w;
    }
    while (m_withHeight[m_smallest.h] == 0) {
        ++m_smallest.h;
    }
    if (gap.width < m_smallest.w || gap.depth < m_smallest.h) {
        return nullptr;
    }
    const std::int64_t mostBonus =
        std::int64_t{std::max(m_taste.fillBonus, m_taste.pairBonus)} * m_taste.levelBonus;
    // Each pass finds the best that is worse than the one before.
    const Candidate* chosen = nullptr;
    std::int64_t ceiling = INT64_MAX;
    for (int pass = 0; pass <= passOver; ++pass) {
        const Candidate* best = nullptr;
        std::int64_t bestWorth = INT64_MIN;
        std::int64_t rankWorthSeeing = 0;
        for (const Candidate& candidate : m_candidates) {
            ++m_steps;
            if (candidate.rank <= rankWorthSeeing) {
                break;
            }
            if (candidate.w > gap.width || candidate.h > gap.depth) {
                continue;
            }
            m_steps += stepsForWeighing;
            const std::int64_t value = worth(candidate, gap);
            if (value > bestWorth &&
                (value < ceiling || (value == ceiling && &candidate > chosen))) {
                best = &candidate;
                bestWorth = value;
                rankWorthSeeing = value / mostBonus;
            }
        }
        if (!best) {
            break;
        }
        chosen = best;
        ceiling = bestWorth;
    }
    return chosen;
}

void Skyline::mergeAround(std::size_t index) {
    auto segment = m_segments.begin() + static_cast<std::ptrdiff_t>(index);
    if (segment + 1 != m_segments.end() && segment[1].y == segment->y) {
        segment->w += segment[1].w;
        m_segments.erase(segment + 1);
    }
    if (segment != m_segments.begin() && segment[-1].y == segment->y) {
        segment[-1].w += segment->w;
        m_segments.erase(segment);
    }
}

void Skyline::giveUp(const Gap& gap) {
    const int drop = std::min(gap.leftWall, gap.rightWall);
    m_segments[gap.index].y += drop;
    mergeAround(gap.index);
}

void Skyline::take(int shape) {
    const std::vector<Stock::Shape>& shapes = m_stock->shapes;
    const int group = shapes[shape].group;
    const int first = shapes[shape].rotated ? shape - 1 : shape;
    --m_left[group];
    for (int each = first; each < std::ssize(shapes) && shapes[each].group == group; ++each) {
        --m_withWidth[shapes[each].size.w];
        --m_withHeight[shapes[each].size.h];
        if (m_left[group] == 0) {
            m_steps += std::ssize(m_candidates) / 4;
            m_candidates.erase(std::ranges::find(m_candidates, each, &Candidate::shape));
        }
    }
}

void Skyline::put(const Gap& gap, int shape, bool atLeft) {
    const Size size = m_stock->shapes[shape].size;
    const auto segment = m_segments.begin() + static_cast<std::ptrdiff_t>(gap.index);
    const Point corner{atLeft ? segment->x : segment->x + gap.width - size.w, segment->y};
    const Segment covered{corner.x, size.w, corner.y + size.h};
    if (size.w == gap.width) {
        *segment = covered;
        mergeAround(gap.index);
    } else {
        segment->x += atLeft ? size.w : 0;
        segment->w -= size.w;
        m_segments.insert(atLeft ? segment : segment + 1, covered);
        mergeAround(atLeft ? gap.index : gap.index + 1);
    }
    m_moves.push_back({shape, corner});
    m_unplacedArea -= size.area();
    m_steps += stepsForPlacing;
    take(shape);
}

bool Skyline::advance(int passOver) {
    while (m_unplacedArea > 0) {
        const Gap gap = highestGap();
        if (gap.depth == 0) {
            return false;
        }
        if (const Candidate* chosen = choose(gap, passOver)) {
            const bool atLeft = chosen->h == gap.leftWall ||
                                (chosen->h != gap.rightWall && gap.leftWall >= gap.rightWall);
            put(gap, chosen->shape, atLeft);
            return true;
        }
        giveUp(gap);
    }
    return false;
}

void Skyline::finish() {
    while (advance()) {
    }
}

bool Skyline::repeat(const Move& move) {
    if (move.corner.y + m_stock->shapes[move.shape].size.h > m_sheet.h) {
        return false;
    }
    for (Gap gap = highestGap();; gap = highestGap()) {
        const Segment& segment = m_segments[gap.index];
        const Rect row{segment.x, segment.y, segment.w, 1};
        if (row.contains(Rect::at(move.corner, {m_stock->shapes[move.shape].size.w, 1}))) {
            put(gap, move.shape, move.corner.x == segment.x);
            return true;
        }
        if (gap.depth == 0 || segment.y > move.corner.y) {
            return false;
        }
        giveUp(gap);
    }
}

Steps Skyline::takeSteps() {
    return std::exchange(m_steps, 0);
}

Spots spotsOf(const Stock& stock, const Moves& moves) {
    Spots spots(stock.count);
    std::vector<int> used(stock.groups.size());
    for (const Move& move : moves) {
        const Stock::Shape& shape = stock.shapes[move.shape];
        spots[stock.groups[shape.group][used[shape.group]++]] = Spot{move.corner, shape.rotated};
    }
    return spots;
}

} // namespace pr::placement
