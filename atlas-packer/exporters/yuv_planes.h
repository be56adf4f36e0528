#pragma once

#include "model/image.h"

namespace pr::packer {

/// A picture as lossy WebP stores it: brightness for each pixel, and colour for each 2x2 of them.
struct YuvPlanes {
    std::vector<std::uint8_t> y;
    std::vector<std::uint8_t> u;
    std::vector<std::uint8_t> v;
};

/// The planes from which a decoder comes nearest to the visible pixels within `shown`. Each of
/// those areas is fitted by itself; grown by a pixel, no two may reach into one block of 2x2. The
/// rest is filled in smoothly, which takes the fewest bytes. libwebp's own conversions would mix
/// neighbours on a sheet, and rest on floating-point tables.
YuvPlanes toYuv(const Image& page, std::span<const Rect> shown, int threads);

} // namespace pr::packer
