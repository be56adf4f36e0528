#pragma once

#include "atlases/json_edits.h"
#include "packer/job.h"

namespace pr::editor {

/// A sprites.json that an atlas reads, or would read if it were there.
struct SpritesFile {
    std::string path;
    /// Whose pictures it is for; empty if it is an input of its own.
    std::string folder;
    /// What the atlas puts before its names.
    std::string prefix;
    /// As they are on the disk.
    ByName<Object> entries;
    /// The atlas only reads it once it has been added to the inputs.
    bool isUnlisted = false;
};

/// The inputs of one atlas, as they are on the disk.
struct LooseArt {
    /// Trimmed, and without the default pivot.
    packer::Sources sources;
    Problems problems;
    /// The last one is for pictures that belong to no folder's.
    std::vector<SpritesFile> files;

    /// `folder` is that of the atlases.json.
    static LooseArt load(const packer::Job& job, const QString& folder,
                         packer::PictureCache& cache);

    /// What is said of the sprites, with the edits of their pivots and borders.
    ByName<Sprite> describedWith(const JsonEdits& edits) const;
    /// Each picture is a page of its own.
    Atlas unpacked() const;
    /// Where this key of a sprite is written. `frame` is one of the sprite's.
    JsonPlace placeOf(const std::string& sprite, const std::string& frame,
                      const std::string& key) const;
};

} // namespace pr::editor
