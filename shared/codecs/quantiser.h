#pragma once

#include "codecs/palette.h"

namespace pr::io {

/// Whether a palette of `most` colours has room for all of these, and for transparent.
bool fitsPalette(const ColourCounts& counts, int most);

/// At most `most` colours, from 2 to 256, that keep the squared error of the premultiplied pixels
/// small. If all colours fit, it has them all. The result does not depend on `threads`.
Palette choosePalette(const ColourCounts& counts, int most, int threads = 0);

} // namespace pr::io
