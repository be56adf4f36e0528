#pragma once

#include "model/value.h"

#include <map>

namespace pr {

/// What a legend character stands for.
struct LegendEntry {
    std::string kind;
    Flip flip;
    /// Properties that replace the kind's own.
    Object overrides;

    bool operator==(const LegendEntry&) const = default;
};

/// A column and a row of a grid.
struct GridCells;
using Cell = PointIn<GridCells>;

inline constexpr char32_t emptyKey = U'.';

constexpr bool isEmptyKey(char32_t key) {
    return key == emptyKey || key == U' ';
}

/// Rows of legend characters, standing once at each position in `at`.
struct Grid {
    Size cell{16, 16};
    std::vector<Point> at;
    std::vector<std::u32string> rows;
    /// Odd rows stand half a cell to the right.
    bool stagger = false;
    Object unknown;
    /// When and how its pieces come on, in a layer whose grids are waves.
    Object wave;
    /// How it is shown, in a layer whose grids hold tiles.
    Object look;

    int columnCount() const;
    int rowCount() const { return static_cast<int>(rows.size()); }
    /// emptyKey for an empty cell, and for any cell outside the rows.
    char32_t keyAt(Cell place) const;
    /// In the scene, for the copy whose corner is `corner`.
    Rect cellRect(Point corner, Cell place) const;
    Rect bounds(Point corner) const;
    Cell cellAt(Point corner, Point point) const;

    bool operator==(const Grid&) const = default;
};

/// The keys of a wave that say when it starts: which wave must be cleared first, counted from 1,
/// and how many milliseconds pass then.
inline constexpr const char* waveAfterKey = "after";
inline constexpr const char* waveDelayKey = "delay";
/// Which of its pieces take the mirror image of its path: "no", "yes", or another word for some.
inline constexpr const char* waveMirrorKey = "mirror";
/// What people call a wave or a layer of tiles.
inline constexpr const char* gridNameKey = "name";

struct Level {
    std::string mode;
    std::string title;
    /// A line for its card.
    std::string note;
    Object settings;
    std::map<char32_t, LegendEntry> legend;
    std::map<std::string, std::vector<Grid>> layers;
    Object unknown;

    bool operator==(const Level&) const = default;
};

/// Calls `visit(cell, key)` for each cell that is not empty, row by row.
template <class Visit>
void forEachKey(const Grid& grid, const Visit& visit) {
    for (int y = 0; y < grid.rowCount(); ++y) {
        for (int x = 0; x < static_cast<int>(grid.rows[y].size()); ++x) {
            if (const char32_t key = grid.rows[y][x]; !isEmptyKey(key)) {
                visit(Cell{x, y}, key);
            }
        }
    }
}

/// In any mode, sprites named NAME and NAME with these endings are the shapes of one block, among
/// which the editor chooses as it is painted.
inline constexpr std::string_view shoulderEnding = "_shoulder";
inline constexpr std::string_view archEnding = "_arch";

inline bool isShapeOfBlock(std::string_view name) {
    return name.ends_with(shoulderEnding) || name.ends_with(archEnding);
}

} // namespace pr
