#pragma once

#include "model/schema.h"
#include "tools/stamp.h"

namespace pr::editor {

/// One grid of a level.
struct GridRef {
    std::string layer;
    int index = 0;

    bool operator==(const GridRef&) const = default;
};

/// Numbers the things that can stand in a cell, for the tools. The numbers hold in every level,
/// whatever its legend, so that a stamp can be carried from one to another.
class Swatches {
public:
    struct Swatch {
        LegendEntry entry;
        /// For a character that the legend lacks, which painting must not lose.
        char32_t strayKey = 0;

        bool operator==(const Swatch&) const = default;
    };

    tools::Paint paintOf(const Swatch& swatch);
    tools::Paint paintOf(const Level& level, char32_t key);
    const Swatch& operator[](tools::Paint paint) const { return m_swatches[paint - 1]; }
    tools::Paint flipped(tools::Paint paint, Flip flip);
    void renameKind(const std::string& from, const std::string& to);

private:
    std::vector<Swatch> m_swatches;
};

/// The level's key for this entry, which is added to the legend if need be.
char32_t keyFor(Level& level, const LegendEntry& entry);

/// The grid grows to hold what is painted outside it. With `keepsAxis` it grows on both sides
/// alike. Returns how far its cells have shifted.
Cell paint(Level& level, const GridRef& ref, const tools::Changes& changes,
           const Swatches& swatches, bool keepsAxis = false);

/// Makes the grid cover `area`, given in its present cells. What stays keeps its place in the
/// scene.
void reframe(Grid& grid, tools::CellRect area);
/// Each copy keeps its centre.
void setCellSize(Grid& grid, Size cell);

/// So many copies, level with the first, and centred across the scene with equal gaps.
void spaceEvenly(Grid& grid, int copies, Size scene);

/// The far end of its grids.
int courseLengthOf(const Level& level, const Scene& scene);

/// Gives each of the mode's layers that the level lacks its blank grid.
Level withAllLayers(Level level, const ModeSchema& schema);

} // namespace pr::editor
