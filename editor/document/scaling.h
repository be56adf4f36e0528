#pragma once

#include "model/image.h"

namespace pr::editor {

/// Rounded down, but to no less than a pixel.
Size scaledSize(int times, int parts, Size size);
/// No colour is mixed: each new pixel is one of the old ones. Throws if it would be too large.
Image scaledBy(int times, int parts, const Image& image);

} // namespace pr::editor
