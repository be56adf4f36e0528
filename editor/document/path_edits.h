#pragma once

#include "model/path_points.h"
#include "model/project.h"
#include "sim/parts/path.h"

namespace pr::editor {

/// None unless the kind is a path. Wrong values give way to their defaults.
std::optional<sim::PathDesign> pathOf(const Kind* kind);
void setPathPoints(Project& project, const std::string& path, const PathPoints& points);

/// The four points of the Bézier curve from a point to the next, which exists.
std::array<Point, 4> curveFrom(const sim::PathDesign& path, int index);
int curveCount(const sim::PathDesign& path);

/// Into the curve if `at` lies within `reach` of it, or else at its end. Returns the new index.
int addPathPoint(sim::PathDesign& path, Point at, int reach);

} // namespace pr::editor
