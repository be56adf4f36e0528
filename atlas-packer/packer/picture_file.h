#pragma once

#include "desktop/system.h"
#include "importers/clip.h"
#include "packer/sources.h"

namespace pr::packer {

/// One picture file, read and trimmed.
struct PictureFile {
    /// Empty if it cannot be read.
    std::vector<Source> frames;
    /// Without its frames.
    Clip clip;
    Problems problems;
    io::FileStamp stamp;

    static PictureFile load(const QString& path, const Options& options, io::Spool& spool);
};

/// By their paths, for packing again with the same options.
using PictureCache = std::map<QString, PictureFile>;

/// The frames NAME_0, NAME_1… or just NAME, the animation NAME, and NAME/TAG for each tag.
Sources namedFrames(PictureFile file, const std::string& name, Problems& warnings);

} // namespace pr::packer
