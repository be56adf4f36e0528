#include "sim/parts/path.h"

#include "sim/direction.h"

namespace pr::sim {
namespace {

constexpr int linesInCurve = 24;
constexpr std::int64_t timeInTick = 256;

FinePoint mirrored(FinePoint shift, Flip flip) {
    return {flip.x ? -shift.x : shift.x, flip.y ? -shift.y : shift.y};
}

/// On the cubic Bézier curve of four points.
FinePoint curvePoint(const std::array<Point, 4>& points, std::int64_t step) {
    const std::int64_t rest = linesInCurve - step;
    const auto along = [&](int Point::* axis) {
        const std::int64_t sum = (rest * rest * rest * (points[0].*axis)) +
                                 (3 * rest * rest * step * (points[1].*axis)) +
                                 (3 * rest * step * step * (points[2].*axis)) +
                                 (step * step * step * (points[3].*axis));
        return static_cast<int>(sum * finePerPixel / linesInCurve / linesInCurve / linesInCurve);
    };
    return {along(&Point::x), along(&Point::y)};
}

} // namespace

void PathDesign::bind(Binder& binder) {
    binder.points(points, pointsKey, {{{120, -20}}, {{200, 200}}, {{320, 140}}},
                  "The points that the path goes through, in order.");
    binder.in("px/s").integer(speed, "speed", 180, 10, limits::pathSpeed,
                              "How fast enemies fly along the path, in pixels a second.");
    binder.flag(
        loops, loopsKey, false,
        "Joins the path's last point to its first. A patrol along it then repeats for ever.");
}

int curveCount(const PathDesign& path) {
    return static_cast<int>(path.points.size()) - (path.loops ? 0 : 1);
}

std::array<Point, 4> curveFrom(const PathDesign& path, int index) {
    const int next = (index + 1) % static_cast<int>(path.points.size());
    const Point from = path.points[index].at;
    const Point to = path.points[next].at;
    return {from, from + handleOf(path.points, index, path.loops),
            to - handleOf(path.points, next, path.loops), to};
}

Path::Path(const PathDesign& design) : m_loops(design.loops) {
    const PathPoints& points = design.points;
    const int count = static_cast<int>(points.size());
    m_corners.push_back({0, points.empty() ? FinePoint{} : fine(points.front().at)});
    for (int index = 0; index < count; ++index) {
        const PathPoint& from = points[index];
        m_corners.push_back(
            {m_corners.back().time + (ticksFor(from.pause) * timeInTick), fine(from.at)});
        if (index == curveCount(design)) {
            break;
        }
        const std::array curve = curveFrom(design, index);
        const int speed = perTick(from.speed > 0 ? from.speed : design.speed);
        for (int step = 1; step <= linesInCurve; ++step) {
            const Corner last = m_corners.back();
            const FinePoint at = curvePoint(curve, step);
            m_corners.push_back({last.time + (lengthOf(at - last.at) * timeInTick / speed), at});
        }
    }
}

Ticks Path::length() const {
    return std::max(1, static_cast<Ticks>((m_corners.back().time + timeInTick - 1) / timeInTick));
}

FinePoint Path::at(Ticks age) const {
    const std::int64_t time = (m_loops ? age % length() : age) * timeInTick;
    const auto to = std::ranges::upper_bound(m_corners, time, {}, &Corner::time);
    if (to == m_corners.end()) {
        return m_corners.back().at;
    }
    const Corner& from = to[-1];
    const FinePoint way = to->at - from.at;
    const std::int64_t gone = time - from.time;
    const std::int64_t whole = to->time - from.time;
    return from.at + FinePoint{static_cast<int>(way.x * gone / whole),
                               static_cast<int>(way.y * gone / whole)};
}

FineRect Path::reach(Flip flip) const {
    FineRect all;
    for (const Corner& corner : m_corners) {
        all = all.united(FineRect::at(mirrored(corner.at - m_corners.front().at, flip), {1, 1}));
    }
    return all;
}

FinePoint Path::shiftAt(Ticks age, Flip flip) const {
    return mirrored(at(age) - m_corners.front().at, flip);
}

} // namespace pr::sim
