#pragma once

#include "tiles/draft.h"
#include "tiles/tiled/map_reader.h"

namespace pr::tiles {

struct ImportedMap {
    /// Where the corner of the map's cell 0, 0 has come to lie in the level.
    Point origin;
    /// What was done, as a sentence.
    std::string summary;
};

/// The name of a level that is made for this map.
std::string levelNameFor(const Map& map);

/// Puts the map in the place of the level's tile layers, so that it starts on the first screen.
/// A level that does not exist is made, at the end of `campaign` if there is one of that name. One
/// in which nothing is painted gets a scene that suits the map.
ImportedMap importMap(Draft& draft, const Map& map, const std::string& level,
                      const std::string& campaign, Problems& warnings);

/// The same for a project on the disk, which is saved. With no `level`, it makes a new one.
ImportedMap importMapIntoFolder(const QString& folder, const Map& map, const std::string& level,
                                Problems& warnings);

} // namespace pr::tiles
