#pragma once

#include "model/geometry.h"

namespace pr::sim {

/// An index into a stage's shapes.
using ShapeId = int;

using Ticks = int;
inline constexpr int ticksPerSecond = 60;

/// Rounded up, so that "at least 128 ms" holds.
constexpr Ticks ticksFor(int milliseconds) {
    return static_cast<Ticks>(((std::int64_t{milliseconds} * ticksPerSecond) + 999) / 1000);
}

/// Counts a timer down to 0, and says whether it is there.
constexpr bool expired(Ticks& timer) {
    timer = std::max(0, timer - 1);
    return timer == 0;
}

/// One tick of something that runs at `percent` of the game's speed: calls `work` for each of its
/// own ticks that is due. `clock` keeps the remainder, in hundredths of a tick.
constexpr void runAtRate(int& clock, int percent, const auto& work) {
    for (clock += percent; clock >= 100; clock -= 100) {
        work();
    }
}

/// Fractions of a scene pixel, chosen so that any whole speed is a whole distance each tick.
struct FinePixels;
using FinePoint = PointIn<FinePixels>;
using FineRect = RectIn<FinePixels>;
inline constexpr int finePerPixel = 4 * ticksPerSecond;

constexpr int fine(int pixels) {
    return pixels * finePerPixel;
}
constexpr FinePoint fine(Point point) {
    return {fine(point.x), fine(point.y)};
}
constexpr FineRect fine(Rect rect) {
    return {fine(rect.x), fine(rect.y), fine(rect.w), fine(rect.h)};
}

/// The fine distance covered in one tick.
constexpr int perTick(int pixelsPerSecond) {
    return pixelsPerSecond * (finePerPixel / ticksPerSecond);
}

/// The pixel that a point lies in.
constexpr Point pixelOf(FinePoint point) {
    return {floorDiv(point.x, finePerPixel), floorDiv(point.y, finePerPixel)};
}
/// The pixels that a rectangle touches.
constexpr Rect pixelsOf(FineRect rect) {
    const Point first = pixelOf(rect.corner());
    const Point last = pixelOf({rect.right() - 1, rect.bottom() - 1});
    return Rect::between(first.x, first.y, last.x + 1, last.y + 1);
}

/// A smooth wave from -amplitude to amplitude, made of parabolas; it rises from 0 at tick 0.
constexpr int wave(Ticks tick, Ticks period, int amplitude) {
    const int half = period / 2;
    const std::int64_t phase = tick % half;
    const auto height = static_cast<int>(4 * phase * (half - phase) * amplitude / half / half);
    return tick % period < half ? height : -height;
}

} // namespace pr::sim
