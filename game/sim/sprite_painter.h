#pragma once

#include "sim/draw_list.h"
#include "sim/game.h"
#include "sim/stage.h"

namespace pr::sim {

inline constexpr Colour hurtTint = Colour::rgb(0xff7060);

/// A bar that is `part` of `whole` full.
void drawGauge(DrawList& list, Rect area, int part, int whole, Colour colour);

/// Adds sprites to a draw list, animated by the game's clock.
class SpritePainter {
public:
    SpritePainter(const Stage& stage, Ticks ticks, Outcome outcome, const View& view,
                  DrawList& list);

    DrawList& list() const { return m_list; }
    const Shape& shape(ShapeId id) const { return m_stage.shapes[id]; }
    Ticks clock() const { return m_clock; }
    const Scene& scene() const { return m_stage.scene; }
    /// What it covers: the screen with the margins beside it, and all of a course that is shown
    /// whole.
    Rect area() const { return m_area; }

    /// Takes the place of the backdrop's own colour.
    void changeSky(std::optional<Colour> colour) { m_sky = colour; }
    std::optional<Colour> skyOr(std::optional<Colour> usual) const { return m_sky ? m_sky : usual; }

    DrawItem& still(ShapeId shape, Point at) { return m_list.still(shape, frameOf(shape), at); }
    /// Once the level is over nothing moves, so nothing is interpolated.
    DrawItem& moving(ShapeId shape, FinePoint now, FinePoint before) {
        return m_list.add(itemOf(shape, now, before));
    }
    /// The same, but not yet in the list.
    DrawItem itemOf(ShapeId shape, FinePoint now, FinePoint before) const {
        return {shape, frameOf(shape), now, m_isRunning ? before : now};
    }
    /// With the corner of its canvas at `corner`.
    DrawItem& placed(ShapeId shape, Point corner) {
        return still(shape, corner + m_stage.shapes[shape].pivot);
    }
    /// Side by side across the scene, or a whole course, standing on `bottom`. They have moved left
    /// by `scroll` fine pixels, and by `speed` in the last tick.
    void strip(ShapeId shape, int bottom, std::int64_t scroll = 0, int speed = 0);
    /// One below the other, from `top` to `bottom`, with their pivots above `now`.
    void column(ShapeId shape, FinePoint now, FinePoint before, int top, int bottom);
    /// Centred, in a sprite whose ten frames are the digits.
    void number(ShapeId digits, int value, FinePoint now, FinePoint before);

private:
    int frameOf(ShapeId shape) const { return m_stage.shapes[shape].frameAt(m_clock); }

    const Stage& m_stage;
    DrawList& m_list;
    Ticks m_clock;
    bool m_isRunning;
    Rect m_area;
    std::optional<Colour> m_sky;
};

} // namespace pr::sim
