#pragma once

#include "codecs/png_codec.h"

namespace pr::packer {

/// It keeps the colour under transparent pixels too. `file` is for messages.
std::string losslessWebp(const Image& page, const std::string& file, io::Effort effort);

/// Alpha is exact. Colour is only kept within `shown`. `quality` runs from 1 to 100.
std::string lossyWebp(const Image& page, std::span<const Rect> shown, int quality,
                      io::Effort effort, int threads);

} // namespace pr::packer
