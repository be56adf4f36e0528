#include "picture/viewport.h"

#include <numeric>

namespace pr::picture {

Zoom Zoom::reduced(int n, int d) {
    const int common = std::gcd(n, d);
    return {n / common, d / common};
}

DeviceRect Anchor::toDevice(Rect rect) const {
    const DevicePoint first = toDevice(rect.corner());
    const DevicePoint end = toDevice(Point{rect.right(), rect.bottom()});
    return DeviceRect::between(first.x, first.y, end.x, end.y);
}

Anchor Anchor::movedTo(sim::FinePoint position) const {
    const std::int64_t unit = std::int64_t{zoom.d} * sim::finePerPixel;
    const auto snap = [&](std::int64_t fine) {
        return static_cast<int>(floorDiv((2 * fine * zoom.n) + unit - 1, 2 * unit));
    };
    return {at + DevicePoint{snap(position.x), snap(position.y)}, zoom};
}

const Names& scalingNames() {
    static const Names names{"whole", "fit", "auto"};
    return names;
}

DeviceSize fitWindow(DeviceSize wanted, DeviceSize room) {
    const DeviceSize most{std::min(wanted.w, room.w), std::min(wanted.h, room.h)};
    const Zoom zoom = placeScene(most, Scaling::Fit).zoom;
    return {zoom.edge(usualSceneSize.w), zoom.edge(usualSceneSize.h)};
}

Anchor placeScene(DeviceSize surface, Scaling scaling) {
    const bool widthDecides = surface.w * usualSceneSize.h < surface.h * usualSceneSize.w;
    Zoom zoom = widthDecides ? Zoom::reduced(std::max(surface.w, 1), usualSceneSize.w)
                             : Zoom::reduced(std::max(surface.h, 1), usualSceneSize.h);
    constexpr int leastPercent = 90;
    const int whole = zoom.n / zoom.d;
    const bool losesLittle = 100 * whole * zoom.d >= leastPercent * zoom.n;
    if ((scaling == Scaling::Whole && whole > 0) || (scaling == Scaling::Auto && losesLittle)) {
        zoom = {whole, 1};
    }
    return {{(surface.w - zoom.edge(usualSceneSize.w)) / 2,
             (surface.h - zoom.edge(usualSceneSize.h)) / 2},
            zoom};
}

} // namespace pr::picture
