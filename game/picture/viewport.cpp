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

DeviceSize fitWindow(DeviceSize wanted, DeviceSize room, Size scene) {
    const DeviceSize most{std::min(wanted.w, room.w), std::min(wanted.h, room.h)};
    const Zoom zoom = placeScene(most, Scaling::Fit, scene).zoom;
    return {zoom.edge(scene.w), zoom.edge(scene.h)};
}

Anchor placeScene(DeviceSize surface, Scaling scaling, Size scene) {
    const bool widthDecides = surface.w * scene.h < surface.h * scene.w;
    Zoom zoom = widthDecides ? Zoom::reduced(std::max(surface.w, 1), scene.w)
                             : Zoom::reduced(std::max(surface.h, 1), scene.h);
    constexpr int leastPercent = 90;
    const int whole = zoom.n / zoom.d;
    const bool losesLittle = 100 * whole * zoom.d >= leastPercent * zoom.n;
    if ((scaling == Scaling::Whole && whole > 0) || (scaling == Scaling::Auto && losesLittle)) {
        zoom = {whole, 1};
    }
    return {{(surface.w - zoom.edge(scene.w)) / 2, (surface.h - zoom.edge(scene.h)) / 2}, zoom};
}

Anchor coverWith(DeviceSize surface, Size picture) {
    const Zoom zoom = surface.w * picture.h > surface.h * picture.w
                          ? Zoom::reduced(std::max(surface.w, 1), picture.w)
                          : Zoom::reduced(std::max(surface.h, 1), picture.h);
    return {{(surface.w - zoom.edge(picture.w)) / 2, (surface.h - zoom.edge(picture.h)) / 2}, zoom};
}

} // namespace pr::picture
