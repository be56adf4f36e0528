#pragma once

#include "formats/atlas_builder.h"
#include "model/node.h"

namespace pr::io {

enum class AtlasShape { Hash, Array, Phaser };

/// A file beside the atlas's first sheet.
struct NamedFile {
    std::string name;
    std::string bytes;
};

/// "NAME" for the first page, then "NAME-1" and so on. In a name with {n} or {n1}, that becomes
/// the page's number, counted from 0 or from 1.
std::string pageName(const std::string& name, std::size_t page);

/// What an atlas's files say besides its frames.
struct SheetStyle {
    std::string imageExtension = ".png";
    /// Of the images that hold the frames' normal maps, if there are any.
    std::string mapSuffix;
    bool isPremultiplied = false;
    /// Whether the frames' names end in their files' extensions.
    bool hasExtensions = false;
    /// Then the JSON writes an animation's repeats out, and lists it in Phaser's form too.
    bool isForOtherEngines = true;
    /// What libGDX atlases among the inputs have said, as in a LoadedAtlas.
    ByName<RegionName> regions;
    ByName<std::string> sampling;
    /// What the pages' images are called, without the extension, if not as the atlas's pages are.
    Names imageStems;
    /// Whether a JSON frame's pivot is also its "anchor", which PixiJS obeys.
    bool hasAnchors = true;

    std::string imageStem(const std::string& name, std::size_t page) const {
        return imageStems.empty() ? pageName(name, page) : imageStems[page];
    }
};

/// The JSON files of an atlas. NAME.json comes last.
std::vector<NamedFile> writeAtlasJson(const Atlas& atlas, const std::string& name, AtlasShape shape,
                                      const SheetStyle& style = {});

/// Reads JSON hash, JSON array, Phaser multiatlas and Aseprite files, with their further pages.
/// Frames are named without an image file's extension.
LoadedAtlas readAtlas(const std::string& name, const AtlasSource& source, Problems& warnings);

/// Of lists of corners, and of the corners' indices, three for each triangle.
std::vector<Triangle> trianglesOf(const std::vector<double>& coordinates,
                                  const std::vector<double>& indices, const Node& where);

} // namespace pr::io
