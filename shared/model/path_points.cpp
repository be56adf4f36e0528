#include "model/path_points.h"

namespace pr {
namespace {

Point readNearPoint(const Node& node) {
    const Point point = node.point();
    if (std::max(std::abs(point.x), std::abs(point.y)) > limits::pathReach) {
        node.fail("it lies further out than " + theLimitOf(limits::pathReach, "pixels"));
    }
    return point;
}

PathPoint readPathPoint(const Node& node) {
    if (!node.value().is<Object>()) {
        return {readNearPoint(node)};
    }
    const Names keys{"at", "handle", "pause", "speed"};
    for (const Node& member : node.members()) {
        if (std::ranges::count(keys, member.key()) == 0) {
            member.fail("a point has only the keys " + joined(keys) +
                        suggestion(member.key(), keys));
        }
    }
    const auto handle = node.find("handle");
    return {readNearPoint(node["at"]),
            handle ? std::optional(readNearPoint(*handle)) : std::nullopt,
            node.integerOr("pause", 0, 0, limits::pauseMilliseconds),
            node.integerOr("speed", 0, 0, limits::pathSpeed)};
}

} // namespace

PathPoints readPathPoints(const Node& list) {
    PathPoints points;
    std::ranges::transform(list.items(limits::pointsInPath, "points"), std::back_inserter(points),
                           readPathPoint);
    if (points.size() < 2) {
        list.fail("a path needs at least two points");
    }
    return points;
}

Value writePathPoints(const PathPoints& points) {
    List list;
    for (const PathPoint& point : points) {
        Object object{{"at", point.at}};
        if (point.handle) {
            object.emplace_back("handle", *point.handle);
        }
        if (point.pause > 0) {
            object.emplace_back("pause", point.pause);
        }
        if (point.speed > 0) {
            object.emplace_back("speed", point.speed);
        }
        list.push_back(object.size() == 1 ? Value(point.at) : Value(object));
    }
    return list;
}

Point handleOf(const PathPoints& points, int index, bool loops) {
    const int count = static_cast<int>(points.size());
    const auto neighbour = [&](int step) {
        return points[loops ? (index + step + count) % count
                            : std::clamp(index + step, 0, count - 1)]
            .at;
    };
    const Point across = neighbour(1) - neighbour(-1);
    return points[index].handle.value_or(Point{across.x / 5, across.y / 5});
}

} // namespace pr
