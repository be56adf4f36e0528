#pragma once

#include "tiles/sheet.h"
#include "tiles/tiled/layer_data.h"
#include "tiles/tiled/tiled_file.h"
#include "tools/stamp.h"

namespace pr::tiles {

/// Of all layers of a map's file together. Their empty borders are cut off afterwards.
inline constexpr std::int64_t mostStoredCells = 8 * std::int64_t{limits::tilesInLevel};

/// A tile layer, with what it has from the groups around it.
struct MapLayer {
    std::string name;
    double offsetX = 0;
    double offsetY = 0;
    double parallaxX = 1;
    double parallaxY = 1;
    double opacity = 1;
    bool isVisible = true;
    /// Its custom properties of these names.
    bool isAbove = false;
    bool repeats = false;
    /// Those that are not empty, of which it has some.
    std::vector<std::pair<Cell, Gid>> cells;

    tools::CellRect bounds() const;
};

struct Map {
    std::string file;
    Size cell;
    /// Of an infinite map, what its tiles cover.
    tools::CellRect area;
    std::optional<Colour> background;
    /// The lowest first. There is at least one.
    std::vector<MapLayer> layers;
    /// By the number of their first tile in the map. They hold only what is used.
    std::map<int, Sheet> sheets;

    /// The entry of `sheets` that a cell's tile is from, and its number there.
    std::pair<int, int> locate(Gid gid) const;
};

/// A TMX or TMJ file. All that it cannot take is named in `warnings`, or else thrown.
Map readMap(const TiledFile& file, const FindFile& find, Problems& warnings);
Map loadMap(const std::string& path, Problems& warnings);

/// By its extension.
bool isTiledFile(const std::string& path);

} // namespace pr::tiles
