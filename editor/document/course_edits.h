#pragma once

#include "model/path_points.h"
#include "model/project.h"
#include "model/scene.h"

/// Changes to the way that a level scrolls. Everything keeps its distance from the start, and its
/// place across.
namespace pr::editor {

/// The same screen with another course. An upright one becomes wide if that lies at a right angle.
Scene sceneFor(const Scene& scene, Point course);
PathPoints turned(PathPoints points, const Scene& from, const Scene& to);
/// Moves the level's grids to suit another scene.
void layAlong(Level& level, const Scene& from, const Scene& to);
/// Sets a level's course, and turns its scene, its grids, its tiles and its paths with that. A path
/// that other levels use too is copied if a wave names it, and else stays as it is. Returns those
/// that stay.
Names turnLevel(Project& project, const std::string& name, const Value& course);

} // namespace pr::editor
