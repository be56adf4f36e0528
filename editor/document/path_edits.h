#pragma once

#include "model/path_points.h"
#include "model/project.h"
#include "sim/parts/path.h"

namespace pr::editor {

/// None unless the kind is a path whose points can be read, so that no edit replaces a mistyped
/// one.
std::optional<sim::PathDesign> pathOf(const Kind* kind);
void setPathPoints(Project& project, const std::string& path, const PathPoints& points);

/// Where a stage's painted pieces start this path, as a patrol or a flight of their own.
std::vector<sim::Piece> piecesOnPath(const sim::Stage& stage, const std::string& path);

/// Into the curve if `at` lies within `reach` of it, or else at its end. Returns the new index.
int addPathPoint(sim::PathDesign& path, Point at, int reach);

} // namespace pr::editor
