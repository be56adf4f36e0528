#include "modes/raiders/drawing.h"

#include "sim/sprite_painter.h"

namespace pr::sim::raiders {
namespace {

constexpr Colour black = Colour::rgb(0);
constexpr Colour steadySky = Colour::rgb(0x30303a);
constexpr int restingScenery = 120;

/// From the top down.
using SkyBands = std::array<Colour, 12>;

SkyBands sunset(int light) {
    static constexpr std::array<std::uint32_t, 12> lit{0x24214a, 0x2e1e55, 0x3d1a63, 0x4c1f72,
                                                       0x5f2680, 0x76277a, 0x8f2a68, 0xb03257,
                                                       0xd0444a, 0xe85c42, 0xf5753f, 0xffb347};
    SkyBands bands;
    std::ranges::transform(lit, bands.begin(), [light](std::uint32_t hex) {
        return mixed(black, Colour::rgb(hex), light);
    });
    return bands;
}

/// A little of the flash's colour always lies on the horizon.
SkyBands glow(Colour sky, Colour flash, int light) {
    constexpr int resting = 70;
    SkyBands bands;
    for (int index = 0; index < std::ssize(bands); ++index) {
        const int depth = (index + 1) * (index + 1) * 255 / 144;
        bands[index] = mixed(mixed(sky, flash, depth * resting / 255), flash,
                             light * (40 + (depth * 2 / 3)) / 255);
    }
    return bands;
}

void drawBands(const SkyBands& bands, Rect area, int ground, DrawList& list) {
    constexpr int bandHeight = 24;
    constexpr int horizon = 40;
    int top = area.y;
    for (int index = 0; index < std::ssize(bands); ++index) {
        const int remaining = static_cast<int>(bands.size()) - 1 - index;
        const int bottom = remaining == 0 ? ground : ground - horizon - (remaining * bandHeight);
        const Colour colour = bands[index];
        list.fill(Rect::between(area.x, top, area.right(), bottom), colour);
        // Lines of each colour run ahead of its band, in place of a smooth gradient.
        list.fill({area.x, top - 3, area.w, 2}, colour);
        list.fill({area.x, top - 7, area.w, 1}, colour);
        top = std::max(top, bottom);
    }
}

void drawStars(int width, int ground, Ticks ticks, const View& view, DrawList& list) {
    constexpr int count = 110;
    Random random(7);
    for (int star = 0; star < count; ++star) {
        const Point at{random.below(width), random.below(std::max(1, ground - 60))};
        const Ticks phase = random.below(240);
        const int glow =
            random.between(70, 170) + (view.flashes ? wave(ticks + phase, 240, 45) : 0);
        const Colour colour = Colour::rgb(random.oneIn(4) ? 0x7fe7f2 : 0xc2c9e0);
        list.fill(Rect::at(at, {1, 1}), colour.withAlpha(glow * (255 - view.light) / 255));
    }
}

/// Side by side across the scene, centred, with the top of each canvas at `top`.
void drawTiled(const Setup& setup, ShapeId id, int frame, int top, Colour tint, DrawList& list) {
    const Shape& shape = setup.shape(id);
    const int width = shape.size.w;
    const int middle = (setup.settings.scene.size.w - width) / 2;
    const Rect area = setup.settings.scene.wings();
    const int first = middle + (floorDiv(area.x - middle, width) * width);
    for (int x = first; x < area.right(); x += width) {
        list.still(id, frame, Point{x, top} + shape.pivot).tint = tint;
    }
}

} // namespace

void drawBackdrop(const Setup& setup, const View& view, SpritePainter& painter) {
    const Settings& settings = setup.settings;
    const Backdrop& backdrop = settings.backdrop;
    DrawList& list = painter.list();
    const Rect area = painter.area();
    const int horizon = backdrop.showsGround ? settings.ground : area.bottom();
    // The sunset of a flash belongs to the scenery.
    const std::optional<Colour> sky = painter.skyOr(backdrop.sky);
    if (sky && settings.flashColour) {
        drawBands(glow(*sky, *settings.flashColour, view.light), area, horizon, list);
    } else if (sky || (!backdrop.showsScenery && view.flashes)) {
        constexpr Colour glare = Colour::rgb(0x5f4a9a);
        list.fill(area, mixed(sky.value_or(black), glare, view.light / 2));
    } else if (!view.flashes) {
        list.fill(Rect::between(area.x, area.y, area.right(), horizon), steadySky);
    } else if (view.light > 0) {
        drawBands(sunset(view.light), area, horizon, list);
    }
    if (backdrop.showsScenery) {
        drawStars(settings.scene.size.w, settings.ground, painter.clock(), view, list);
    }
    drawLayers(backdrop, painter);

    if (backdrop.showsScenery) {
        const Shape& skyline = setup.shape(settings.sprites.skyline);
        const int top = settings.ground - skyline.size.h;
        const Colour dusk = mixed(mixed(black, noTint, restingScenery), noTint, view.light);
        drawTiled(setup, settings.sprites.skyline, 0, top, view.flashes ? dusk : noTint, list);
        if (skyline.timeline.size() > 1) {
            drawTiled(setup, settings.sprites.skyline, 1, top, noTint, list);
        }
    }
    if (backdrop.showsGround) {
        drawTiled(setup, settings.sprites.ground, 0, settings.ground, noTint, list);
    }
}

void drawFieldEdges(const Settings& settings, DrawList& list) {
    const Rect area = settings.scene.wings();
    if (settings.fieldWidth == settings.scene.size.w) {
        return;
    }
    constexpr Colour shade = black.withAlpha(170);
    constexpr Colour rim = Colour::rgb(0x3a3a6e);
    const int left = settings.fieldLeft();
    const int right = settings.fieldRight();
    list.fill(Rect::between(area.x, area.y, left, area.bottom()), shade);
    list.fill(Rect::between(right, area.y, area.right(), area.bottom()), shade);
    list.fill(Rect::between(left - 1, area.y, left, settings.ground), rim);
    list.fill(Rect::between(right, area.y, right + 1, settings.ground), rim);
    list.fill({left, settings.ceiling - 1, settings.fieldWidth, 1}, rim);
}

} // namespace pr::sim::raiders
