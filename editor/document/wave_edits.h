#pragma once

#include "document/grid_edits.h"

/// In one layer of a mode, each grid may be a wave that comes at its own time.
namespace pr::editor {

/// Null unless the level has that layer.
const LayerSchema* waveLayerOf(const Level& level);

/// A value of a wave that is a whole number; 0 if it is absent or something else.
int waveNumber(const Grid& grid, const char* key);

/// An empty one, where the last is, that starts when that is cleared. The level has a wave layer.
GridRef addWave(Level& level);
/// Any grid. A wave that waited for it waits for what it waited for.
void removeGrid(Level& level, const GridRef& ref);

/// Waves take the same place at different times, so only one is shown and painted: the one that
/// is `current`, or else the first.
bool isHiddenWave(const Level& level, const GridRef& grid, const GridRef& current);
Level withoutHiddenWaves(Level level, const GridRef& current);
/// The one with the most painted cells, which says most about the level.
GridRef fullestWave(const Level& level);

} // namespace pr::editor
