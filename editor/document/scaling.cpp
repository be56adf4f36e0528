#include "document/scaling.h"

#include <algorithm>

namespace pr::editor {

Size scaledSize(int times, int parts, Size size) {
    return {std::max(1, size.w * times / parts), std::max(1, size.h * times / parts)};
}

Image scaledBy(int times, int parts, const Image& image) {
    const Size size = scaledSize(times, parts, image.size());
    requireWithinLimits(size, "The sprite", "scaled");
    Image result(size);
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) {
            result.at(x, y) = image.at(x * parts / times, y * parts / times);
        }
    }
    return result;
}

} // namespace pr::editor
