#pragma once

#include "document/grid_edits.h"

/// In one layer of a mode, each grid may be a wave that comes at its own time.
namespace pr::editor {

/// Null unless the level has that layer.
const LayerSchema* waveLayerOf(const Level& level);

/// A value of a wave that is a whole number; 0 if it is absent or something else.
int waveNumber(const Grid& grid, const char* key);

/// Null unless the level's mode has a layer of tiles.
const LayerSchema* tileLayerOf(const Level& level);
/// Of a wave or a layer of tiles; empty if it has none.
std::string nameOf(const Grid& grid);
/// Of its painted cells in its first copy, or else of all its cells.
Rect paintedBounds(const Grid& grid);

/// An empty one around `at`, for a layer whose waves stand along the course. An empty wave that is
/// there already is moved instead.
GridRef placeWave(Level& level, const Scene& scene, Point at);
/// These three take the indices of waves, in rising order. The copies come after all others, and
/// further along a course. Returns their indices.
std::vector<int> duplicateWaves(Level& level, const std::vector<int>& waves, const Scene& scene);
/// Across the course: their places, their cells and their paths.
void mirrorWaves(Level& level, const std::vector<int>& waves, const Scene& scene);
/// By so many pixels along the course, or else milliseconds.
void moveWaves(Level& level, const std::vector<int>& waves, int distance, const Scene& scene);

/// An empty one, where the last is, that starts when that is cleared. The level has a wave layer.
GridRef addWave(Level& level);
/// Any grid. A wave that waited for it waits for what it waited for.
void removeGrid(Level& level, const GridRef& ref);

/// Waves that come by the clock take the same place at different times, so only one is shown and
/// painted: the one that is `current`, or else the first.
bool isHiddenWave(const Level& level, const GridRef& grid, const GridRef& current);
Level withoutHiddenWaves(Level level, const GridRef& current);
/// The one with the most painted cells, which says most about the level.
GridRef fullestWave(const Level& level);

} // namespace pr::editor
