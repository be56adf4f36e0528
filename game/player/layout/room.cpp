#include "player/layout/room.h"

#include <cmath>

namespace pr::ui {

Room Room::of(picture::DeviceRect surface, Viewing viewing, const Look& look) {
    constexpr int leastCapital = 10;
    constexpr int leastTarget = 44;
    // In lines of text, along the longer side and the shorter.
    const Size wanted = look.shell.hasLargeText ? Size{35, 20} : Size{53, 30};
    const Typesetter& type = look.type;
    const auto devicePixels = [&](int length, int parts) {
        return static_cast<int>(std::ceil(length * viewing.density / parts));
    };
    const int line = type.height();
    const auto [shorter, longer] = std::minmax(surface.w, surface.h);
    const double best = std::min(double(longer) / wanted.w, double(shorter) / wanted.h) / line;
    const int zoom =
        std::max({1, static_cast<int>(std::lround(best)),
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
