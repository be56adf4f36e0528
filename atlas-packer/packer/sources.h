#pragma once

#include "desktop/spool.h"
#include "model/atlas.h"
#include "packer/options.h"

#include <QStringList>

namespace pr::packer {

/// One image to pack, already cut down to the part that is stored.
struct Source {
    /// The file that it came from, for messages.
    std::string origin;
    HeldImage picture;
    Point offset;
    Size size;
    /// That file's, with its dot.
    std::string extension = ".png";
    /// Its normal map, untrimmed, if it has one.
    std::optional<HeldImage> map;
    /// Of a vector picture: draws it anew at another size.
    std::function<Image(Size)> redraw;
    /// If it is from a libGDX atlas.
    std::optional<io::RegionName> region;

    /// A fully transparent image is trimmed to one transparent pixel.
    static Source of(Image image, std::string origin, bool trim);
    Image restored() const;
    /// The same source with another image.
    void replace(Image image, bool trim);
    /// For a source that may be one of many large ones.
    void keepIn(io::Spool& spool);
};

struct Sources {
    ByName<Source> images;
    ByName<Sprite> described;
    /// Every file that was read.
    QStringList files;
    double scale = 1;
    /// The part of `described` that the pictures' own files say.
    ByName<Sprite> foundInPictures;
    /// As in a LoadedAtlas.
    ByName<std::string> sampling;

    /// An atlas with these frames and animations, but no pages yet.
    Atlas outline() const;
};

/// Each image by itself, so that no neighbour leaks in: a whole enlargement repeats pixels, and any
/// other scale averages them by area. A vector picture is drawn anew. Pivots and borders follow.
Sources scaled(const Sources& sources, double factor, const Options& options);

} // namespace pr::packer
