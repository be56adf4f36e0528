#pragma once

#include "packer/sources.h"

namespace pr::packer {

/// Gives all pictures one palette of `options.colours`. Since that is before they are placed, their
/// gutters repeat them exactly. It also does what `options.bleed` asks, within that palette.
void reduceColours(Sources& sources, const Options& options);

} // namespace pr::packer
