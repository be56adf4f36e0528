#pragma once

#include "model/node.h"

namespace pr::tiles {

/// A map, a tileset or an image.
struct TiledFile {
    std::string path;
    std::string bytes;
};

/// Gets a path as a file gives it, joined to that file's folder. None if there is no such file.
using FindFile = std::function<std::optional<TiledFile>(const std::string& path)>;

/// In any letter case.
std::optional<TiledFile> findOnDisk(const std::string& path);

/// The file that `reference` names. One that is not there is also looked for beside the file that
/// names it, with a warning.
TiledFile fileNamedBy(const Node& reference, const FindFile& find, Problems& warnings);

/// A map or a tileset as Tiled saves it in JSON today, also if it is in XML or in the JSON of
/// versions before 1.2. Only CSV stays text.
Value parseTiled(const TiledFile& file, Problems& warnings);

/// The items of the list `key`, if there is one.
std::vector<Node> itemsOf(const Node& owner, const char* key);
/// Whether a custom property of this name, in any letter case, is true.
bool customFlag(const Node& owner, const char* name);
/// Adds the names of its custom properties to `unread`, each once, unless they are among `read`.
void noteCustomProperties(const Node& owner, const Names& read, Names& unread);

} // namespace pr::tiles
