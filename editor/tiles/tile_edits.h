#pragma once

#include "document/grid_edits.h"
#include "document/sprite_import.h"
#include "tiles/sheet.h"

/// Changes to a project's tiles, each one undo step. One that throws has changed nothing.
namespace pr::tiles {

/// Without its empty cells. Throws if that leaves none, or too many.
Sheet cutTiles(const Image& picture, const editor::SheetCut& cut, const std::string& file);

struct AddedSheet {
    std::string firstKind;
    /// Where to paint it.
    editor::GridRef grid;
    bool isGridNew = false;
};

/// For the level, whose mode has tiles. If its grid of tiles with this index is still empty, that
/// takes their size. If it is painted with another size, they get a grid of their own.
AddedSheet addSheet(editor::Document& document, const Sheet& sheet, const std::string& level,
                    int gridIndex);

void setSolid(editor::Document& document, const Names& kinds, bool isSolid);

/// These two make a new kind, and return its name. This one shows the others in turn.
std::string makeAnimated(editor::Document& document, const Names& kinds);

bool isTerrainBlock(tools::CellSize size);
/// This one chooses among them by its neighbours. `kinds` are a block of this size, row by row,
/// with an empty name for an empty cell.
std::string makeTerrain(editor::Document& document, const Names& kinds, tools::CellSize size);

} // namespace pr::tiles
