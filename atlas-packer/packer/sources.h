#pragma once

#include "model/atlas.h"
#include "packer/options.h"

#include <QStringList>

namespace pr::packer {

/// One image to pack, already cut down to the part that is stored.
struct Source {
    /// The file that it came from, for messages.
    std::string origin;
    Image picture;
    Point offset;
    Size size;

    /// A fully transparent image is trimmed to one transparent pixel.
    static Source of(Image image, std::string origin, bool trim);
    Image restored() const;
};

struct Sources {
    ByName<Source> images;
    ByName<Sprite> described;
    /// Every file that was read.
    QStringList files;

    /// An atlas with these frames and animations, but no pages yet.
    Atlas outline() const;
};

/// Reads images, folders of images with their sprites.json, and other atlases' JSON files.
/// Whatever cannot be used is left out, with an error in `problems`. Within folders, files for
/// which `passOver` is true are not read.
Sources collect(const QStringList& inputs, const Options& options, Problems& problems,
                const std::function<bool(const QString&)>& passOver = {});

} // namespace pr::packer
