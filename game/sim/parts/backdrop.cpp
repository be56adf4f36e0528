#include "sim/parts/backdrop.h"

namespace pr::sim {
namespace {

/// Smaller tiles stand this far apart, so that no layer is a quarter of a million sprites.
constexpr int leastPitch = 16;

/// Where the tiles of one axis stand.
struct Tiles {
    int anchor = 0;
    int first = 0;
    int end = 1;
    int pitch = 1;
};

/// One that is not tiled comes round again once it has left the screen, if it moves at all.
Tiles tilesAlong(std::int64_t place, int speed, int size, int from, int to, bool isTiled) {
    if (!isTiled && speed == 0) {
        return {static_cast<int>(place)};
    }
    const int pitch = isTiled ? std::max(size, leastPitch) : size + to - from;
    const auto anchor =
        static_cast<int>(place - (floorDiv<std::int64_t>(place, fine(pitch)) * fine(pitch)));
    const int margin = (std::abs(speed) / finePerPixel) + 1;
    const int at = anchor / finePerPixel;
    return {anchor, floorDiv(from - margin - at, pitch) * pitch, to + margin - at, pitch};
}

} // namespace

void BackdropLayer::bind(Binder& binder) {
    binder.sprite(shape, "sprite", "backdrops/stars_far", "Its picture or animation.");
    binder.choice(tiling, "tiling", {"everywhere", "across", "once"},
                  "Whether the picture repeats in both directions, repeats from side to side, or "
                  "shows once. Repeats are at least 16 pixels apart, and a single picture that "
                  "drifts off comes round again.");
    binder.in("px").integer(
        corner.x, "x", 0, -limits::pathReach, limits::pathReach,
        "Where the picture's left edge starts, in pixels from the left of the scene.");
    binder.in("px").integer(
        corner.y, "y", 0, -limits::pathReach, limits::pathReach,
        "Where the picture's top edge starts, in pixels from the top of the scene.");
    binder.in("px/s").integer(
        speed.x, "speed_x", 0, -2000, 2000,
        "How fast the picture drifts to the right, in pixels a second. Below 0 it drifts left.");
    binder.in("px/s").integer(
        speed.y, "speed_y", 0, -2000, 2000,
        "How fast the picture drifts down, in pixels a second. Below 0 it drifts up.");
    binder.in("%").integer(parallax, "parallax", 20, 0, 200,
                           "In a level that scrolls: how fast the picture goes by, in percent of "
                           "the scroll speed. Less looks further away.");
    binder.in("%").integer(
        brightness, "brightness", 100, 0, 100,
        "How bright the picture is, in percent: 100 is as drawn, and 0 is black.");
}

void Backdrop::bind(Binder& binder) {
    binder.group("Backdrop");
    binder.since(partsFormat)
        .colour(sky, "sky_colour", "A plain colour that replaces the mode's own sky.");
    binder.since(partsFormat)
        .parts(layers, "backdrops",
               "Pictures that are drawn in layers in front of the sky, the furthest first.",
               backdropRole);
}

void Backdrop::bindLandscape(Binder& binder) {
    bind(binder);
    binder.since(partsFormat)
        .flag(showsScenery, "show_scenery", true,
              "Whether the mode's own scenery is drawn in front of the backdrop layers.");
    binder.since(partsFormat)
        .flag(showsGround, "show_ground", true,
              "Whether the ground is drawn. The rules stay the same.");
}

void drawLayers(const Backdrop& backdrop, SpritePainter& painter, std::int64_t scroll, int speed) {
    using enum BackdropLayer::Tiling;
    const std::int64_t clock = painter.clock();
    const Point course = painter.scene().course;
    const Rect area = painter.area();
    for (const BackdropLayer& layer : backdrop.layers) {
        const Shape& shape = painter.shape(layer.shape);
        const FinePoint drift{perTick(layer.speed.x), perTick(layer.speed.y)};
        const FinePoint motion = drift - FinePoint{course.x * speed * layer.parallax / 100,
                                                   course.y * speed * layer.parallax / 100};
        const std::int64_t passed = scroll * layer.parallax / 100;
        const Tiles columns =
            tilesAlong(fine(layer.corner.x) + (drift.x * clock) - (course.x * passed), motion.x,
                       shape.size.w, area.x, area.right(), layer.tiling != Once);
        const Tiles rows =
            tilesAlong(fine(layer.corner.y) + (drift.y * clock) - (course.y * passed), motion.y,
                       shape.size.h, area.y, area.bottom(), layer.tiling == Everywhere);
        const FinePoint now{columns.anchor, rows.anchor};
        for (int y = rows.first; y < rows.end; y += rows.pitch) {
            for (int x = columns.first; x < columns.end; x += columns.pitch) {
                DrawItem& item = painter.moving(layer.shape, now, now - motion);
                item.offset = Point{x, y} + shape.pivot;
                item.tint = mixed(Colour::rgb(0), noTint, layer.brightness * 255 / 100);
            }
        }
    }
}

void drawSky(const Backdrop& backdrop, ShapeId own, int bottom, SpritePainter& painter) {
    if (const auto sky = painter.skyOr(backdrop.sky)) {
        painter.list().fill(painter.area(), *sky);
    } else {
        painter.strip(own, bottom);
    }
}

} // namespace pr::sim
