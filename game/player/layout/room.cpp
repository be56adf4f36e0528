#include "player/layout/room.h"

#include <cmath>

namespace pr::ui {

Room Room::of(picture::DeviceRect surface, Viewing viewing, const Typesetter& type) {
    constexpr int leastCapital = 10;
    constexpr int leastTarget = 44;
    // In lines of text, along the longer side and the shorter.
    constexpr Size wanted{40, 25};
    const auto devicePixels = [&](int length, int parts) {
        return static_cast<int>(std::ceil(length * viewing.density / parts));
    };
    const int line = type.height();
    const auto [shorter, longer] = std::minmax(surface.w, surface.h);
    const int zoom =
        std::max({1, std::min(longer / (wanted.w * line), shorter / (wanted.h * line)),
                  viewing.isHandheld ? devicePixels(leastCapital, type.capitalHeight()) : 1});
    const picture::DevicePoint spare{surface.w % zoom / 2, surface.h % zoom / 2};
    return {surface,
            {surface.corner() + spare, {zoom, 1}},
            {0, 0, surface.w / zoom, surface.h / zoom},
            viewing,
            line,
            std::max(line * 4 / 3, viewing.isHandheld ? devicePixels(leastTarget, zoom) : 0)};
}

} // namespace pr::ui
