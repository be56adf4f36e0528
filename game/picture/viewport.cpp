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
    static const Names names{"whole", "fit"};
    return names;
}

Anchor placeScene(DeviceSize surface, Scaling scaling) {
    const bool widthDecides = surface.w * sceneSize.h < surface.h * sceneSize.w;
    Zoom zoom = widthDecides ? Zoom::reduced(std::max(surface.w, 1), sceneSize.w)
                             : Zoom::reduced(std::max(surface.h, 1), sceneSize.h);
    if (scaling == Scaling::Whole && zoom.n >= zoom.d) {
        zoom = {zoom.n / zoom.d, 1};
    }
    return {{(surface.w - zoom.edge(sceneSize.w)) / 2, (surface.h - zoom.edge(sceneSize.h)) / 2},
            zoom};
}

} // namespace pr::picture
