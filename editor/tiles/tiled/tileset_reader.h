#pragma once

#include "tiles/sheet.h"
#include "tiles/tiled/tiled_file.h"

#include <set>

namespace pr::tiles {

/// What the tilesets of one map share while they are read.
struct TilesetReading {
    FindFile find;
    Problems& warnings;
    /// Of the map.
    Size cell;
    /// Custom properties that mean nothing here.
    Names unread;
    /// Of the images that have been decoded, and of the tiles that have been cut from them.
    std::int64_t decodedPixels = 0;
    std::int64_t keptPixels = 0;
};

/// Those of the `wanted` tiles that an entry of a map's "tilesets" has, with their frames.
Sheet readTileset(const Node& entry, const std::set<int>& wanted, TilesetReading& reading);

/// "#rrggbb" or "#aarrggbb", with or without the "#".
Colour tiledColour(const Node& node);

} // namespace pr::tiles
