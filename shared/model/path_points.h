#pragma once

#include "model/node.h"

namespace pr {

/// A point that a path goes through.
struct PathPoint {
    Point at;
    /// From the point to the handle that the curve leaves by; the one that it comes in by lies
    /// opposite. Without one, the curve is smooth by itself.
    std::optional<Point> handle;
    /// Milliseconds to wait here.
    int pause = 0;
    /// From here to the next point, in pixels a second; 0 for the path's.
    int speed = 0;

    bool operator==(const PathPoint&) const = default;
};

using PathPoints = std::vector<PathPoint>;

/// The key of a path's points, and of whether it loops.
inline constexpr const char* pointsKey = "points";
inline constexpr const char* loopsKey = "loops";

/// Each is `[x, y]`, or an object with "at" and any of "handle", "pause" and "speed".
PathPoints readPathPoints(const Node& list);
Value writePathPoints(const PathPoints& points);

/// The point's own, or the one that makes the curve smooth.
Point handleOf(const PathPoints& points, int index, bool loops);

} // namespace pr
