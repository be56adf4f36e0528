#pragma once

#include "model/text.h"
#include "sim/units.h"

/// Decides, in whole numbers, which texel each device pixel shows. The OpenGL renderer and the
/// software one only carry that out, which is why both are exact at any zoom.
namespace pr::picture {

struct DevicePixels;
using DevicePoint = PointIn<DevicePixels>;
using DeviceSize = SizeIn<DevicePixels>;
using DeviceRect = RectIn<DevicePixels>;

/// n device pixels for every d scene pixels.
struct Zoom {
    int n = 1;
    int d = 1;

    static Zoom reduced(int n, int d);
    /// The first device pixel whose centre lies in scene pixel `position` or beyond.
    constexpr int edge(int position) const {
        return int(floorDiv((2 * std::int64_t{position} * n) + d - 1, 2 * std::int64_t{d}));
    }
    /// The scene pixel that holds the centre of a device pixel.
    constexpr int pixelAt(int device) const {
        return int(floorDiv(((2 * std::int64_t{device}) + 1) * d, 2 * std::int64_t{n}));
    }
    bool operator==(const Zoom&) const = default;
};

/// A device pixel at which a lattice of scene pixels starts. What shares an anchor tiles without
/// a gap; what has its own keeps its shape as it moves.
struct Anchor {
    DevicePoint at;
    Zoom zoom;

    DevicePoint toDevice(Point point) const {
        return at + DevicePoint{zoom.edge(point.x), zoom.edge(point.y)};
    }
    DeviceRect toDevice(Rect rect) const;
    Point toScene(DevicePoint point) const {
        return {zoom.pixelAt(point.x - at.x), zoom.pixelAt(point.y - at.y)};
    }
    /// Snapped to a device pixel.
    Anchor movedTo(sim::FinePoint position) const;
    Anchor magnified(int times) const { return {at, Zoom::reduced(zoom.n * times, zoom.d)}; }
};

/// Auto is the whole zoom if that is nearly as large as the fitted one, and else that.
enum class Scaling { Whole, Fit, Auto };
const Names& scalingNames();

/// The largest size in the scene's proportions that is within both `wanted` and `room`.
DeviceSize fitWindow(DeviceSize wanted, DeviceSize room, Size scene);

/// Centres the scene on a surface. One that is smaller than the scene is always fitted.
Anchor placeScene(DeviceSize surface, Scaling scaling, Size scene);
/// Centres a picture at the least zoom with which it covers a surface.
Anchor coverWith(DeviceSize surface, Size picture);

} // namespace pr::picture
