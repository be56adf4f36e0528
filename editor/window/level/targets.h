#pragma once

#include "workspace/workspace.h"

/// Which grid of the workspace's level a point of the scene means. The level's mode is known.
namespace pr::editor {

/// One copy of one grid.
struct Target {
    GridRef grid;
    Point corner;
    int copy = 0;
};

/// The copy at a point, or else the nearest, among those of `layer` (any, if that is empty).
std::optional<Target> targetAt(const Workspace& workspace, Point point, const std::string& layer);
/// The one that the workspace's tool and brush would work on.
std::optional<Target> paintTargetAt(const Workspace& workspace, Point point);
/// Whether the brush would paint an enemy there that belongs to no wave yet.
bool needsNewWave(const Workspace& workspace, Point point);

} // namespace pr::editor
