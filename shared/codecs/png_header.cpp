#include "codecs/png_codec.h"
#include "model/bytes.h"

namespace pr::io {

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

std::int64_t pixelsInPng(std::string_view bytes) {
    constexpr std::size_t widthField = 16;
    constexpr std::size_t heightField = 20;
    if (!isPng(bytes) || bytes.size() < pngHeaderBytes) {
        return 0;
    }
    const Size size{static_cast<int>(bigEndian(bytes.substr(widthField, 4))),
                    static_cast<int>(bigEndian(bytes.substr(heightField, 4)))};
    return std::min(size.w, size.h) >= 0 && isWithinLimits(size) ? size.area() : 0;
}

} // namespace pr::io
