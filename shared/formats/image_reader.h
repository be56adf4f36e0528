#pragma once

#include "codecs/png_codec.h"
#include "model/file_set.h"
#include "model/held_image.h"
#include <functional>

namespace pr::io {

/// How a reader gets at the images that its file names. By default they are PNGs; the desktop
/// has one for every format that Qt reads.
struct ImageReader {
    bool (*isImageFile)(const std::string& path) = [](const std::string& path) {
        return extensionOf(path) == "png";
    };
    /// As pixelsInPng().
    std::int64_t (*pixelsIn)(std::string_view bytes, const std::string& file) =
        [](std::string_view bytes, const std::string& /*file*/) { return pixelsInPng(bytes); };
    Image (*decode)(std::string_view bytes, const std::string& file) = decodePng;
    /// Is given each decoded page, and may put it elsewhere.
    std::function<HeldImage(HeldImage)> keep = std::identity();
};

} // namespace pr::io
