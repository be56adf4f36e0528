#pragma once

#include "packer/sources.h"

namespace pr::packer {

/// The images that are too large for a page, as errors.
Problems findOversized(const Sources& sources, const Options& options);

/// Stores each distinct picture once, on as few and as small pages as the effort finds.
Atlas pack(Sources sources, const Options& options);

/// The share of the pages' area that frames cover, in percent.
double occupancy(const Atlas& atlas);

/// Sprites, pages, their sizes and the occupancy, on one line.
std::string summary(const Atlas& atlas);

} // namespace pr::packer
