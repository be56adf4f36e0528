#pragma once

#include "formats/image_reader.h"
#include "model/atlas.h"
#include "model/limits.h"
#include "model/problem.h"

#include <functional>

namespace pr::io {

enum class AtlasShape { Hash, Array, Phaser };

/// A file beside the atlas's first JSON file.
struct NamedFile {
    std::string name;
    std::string bytes;
};

/// "NAME" for the first page, then "NAME-1" and so on.
std::string pageName(const std::string& name, std::size_t page);

/// The JSON files of an atlas. NAME.json comes last.
std::vector<NamedFile> writeAtlasJson(const Atlas& atlas, const std::string& name,
                                      AtlasShape shape);

/// Gives the files that an atlas names, or throws.
struct AtlasSource {
    /// What stands before a file's name in messages.
    std::string prefix;
    std::function<std::string(const std::string&)> bytes;
    /// Of the pages together, and again of the untrimmed frames.
    std::int64_t mostPixels = limits::atlasPixels;
    ImageReader images;
};

struct LoadedAtlas {
    Atlas atlas;
    /// For each page, the paths of its image and of the JSON file that lists its frames.
    Names imageFiles;
    Names jsonFiles;
    /// By frame: those that leave their page or their source size.
    ByName<Problem> faults;
    /// Pages whose pixels are not the ones that their JSON was written with.
    Problems changedPages;

    /// Throws the faults. To be called before frames are cut out or drawn.
    void requireNoFaults() const;
};

/// Reads JSON hash, JSON array, Phaser multiatlas and Aseprite files, with their further pages.
/// Frames are named without an image file's extension.
LoadedAtlas readAtlas(const std::string& name, const AtlasSource& source, Problems& warnings);

} // namespace pr::io
