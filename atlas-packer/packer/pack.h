#pragma once

#include "packer/sources.h"

namespace pr::packer {

/// The images that are too large for a page, as errors.
Problems findOversized(const Sources& sources, const Options& options);

/// Where an atlas has had its frames.
struct EarlierLayout {
    ByName<Frame> frames;
    std::vector<Size> pages;

    static EarlierLayout of(const Atlas& atlas);
};

/// Stores each distinct picture once, on as few and as small pages as the effort finds. Frames that
/// have an `earlier` place stay there, if they still fit. With maps, `mapPages` gets their pages.
Atlas pack(Sources sources, const Options& options, const EarlierLayout& earlier = {},
           std::vector<HeldImage>* mapPages = nullptr);

/// Sprites, pages, their sizes and the occupancy, on one line.
std::string summary(const Atlas& atlas);

} // namespace pr::packer
