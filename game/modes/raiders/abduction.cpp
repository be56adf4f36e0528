#include "modes/raiders/drawing.h"
#include "sim/sweep.h"

namespace pr::sim::raiders {
namespace {

/// Each part of the scene, as the ticks at which it starts and ends.
struct Part {
    Ticks start;
    Ticks end;

    constexpr Part then(Ticks length) const { return {end, end + length}; }
    Moment progress(Ticks tick) const {
        return (std::clamp(tick, start, end) - start) * wholeTick / (end - start);
    }
};

constexpr Part fade{0, ticksPerSecond};
constexpr Part arrive = fade.then(3 * ticksPerSecond / 2);
constexpr Part lower = arrive.then(3 * ticksPerSecond);
constexpr Part lift = lower.then(2 * ticksPerSecond);
constexpr Part leave = lift.then(ticksPerSecond);
constexpr int hoverHeight = fine(130);

Moment squared(Moment moment) {
    return static_cast<Moment>(std::int64_t{moment} * moment / wholeTick);
}

FinePoint saucerAt(Size scene, FinePoint hover, Ticks tick) {
    const int side = hover.x < fine(scene.w / 2) ? 1 : -1;
    const FinePoint away{side * fine(scene.w), -fine(120)};
    return hover + partOf(away, squared(wholeTick - arrive.progress(tick))) +
           partOf({-away.x / 2, -fine(scene.h)}, squared(leave.progress(tick)));
}

} // namespace

Ticks abductionLength() {
    return leave.end;
}

int battleOpacity(Ticks afterEnd) {
    return 255 - (255 * fade.progress(afterEnd) / wholeTick);
}

void drawAbduction(const Setup& setup, FinePoint from, ShapeId cannon, Ticks afterEnd,
                   DrawList& list) {
    const Sprites& sprites = setup.settings.sprites;
    const FinePoint hover = from - FinePoint{0, hoverHeight};
    const auto cannonAt = [&](Ticks tick) {
        return from + partOf(hover - from, lift.progress(tick));
    };

    if (afterEnd < lift.end) {
        list.moving(cannon, 0, cannonAt(afterEnd), cannonAt(afterEnd - 1));
    }
    if (afterEnd > lower.start && afterEnd < lift.end) {
        const Shape& beam = setup.shape(sprites.beam);
        const Point top = pixelOf(hover);
        const int length =
            (setup.settings.cannonLine - top.y) * lower.progress(afterEnd) / wholeTick;
        for (int y = 0; y < length; y += beam.size.h) {
            list.still(sprites.beam, beam.frameAt(afterEnd), top + Point{0, y + beam.pivot.y})
                .area = {top.x - beam.pivot.x, top.y, beam.size.w, length};
        }
    }
    const ShapeId saucer = sprites.saucer(SaucerColour::Red);
    list.moving(saucer, setup.shape(saucer).frameAt(afterEnd),
                saucerAt(setup.settings.scene.size, hover, afterEnd),
                saucerAt(setup.settings.scene.size, hover, afterEnd - 1));
}

} // namespace pr::sim::raiders
