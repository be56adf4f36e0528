#pragma once

#include "model/colour.h"
#include "sim/units.h"

#include <vector>

namespace pr::sim {

inline constexpr Colour noTint = Colour::rgb(0xffffff);

/// A sprite or a filled rectangle. It stands at `offset` from an anchor, which the renderer moves
/// from `before` to `now` and snaps to a device pixel. Along an axis on which the two are equal,
/// it keeps to the scene's own pixels.
struct DrawItem {
    /// -1 for a rectangle.
    ShapeId shape = -1;
    /// Within the shape's cycle, which repeats.
    int frame = 0;
    FinePoint now;
    FinePoint before;
    Point offset;
    Flip flip;
    /// Multiplies a sprite, or fills a rectangle.
    Colour tint = noTint;
    /// From the anchor: the rectangle, or the part of the sprite to draw (empty for all of it).
    Rect area;
    /// After any flip, its rows become columns. With one flip that makes a quarter turn.
    bool transposed = false;
};

/// Something that the player or a boss has, for the HUD: a number of things, or a bar.
struct Gauge {
    enum class Sort { Lives, Boss, Held };

    Sort sort{};
    /// -1 for none.
    ShapeId icon = -1;
    int value = 0;
    /// Of a bar; 0 for a number.
    int whole = 0;
    /// Of the bar of what is held.
    Colour colour;
};

/// From back to front.
class DrawList {
public:
    DrawItem& add(const DrawItem& item) { return m_items.emplace_back(item); }
    DrawItem& still(ShapeId shape, int frame, Point position) {
        return m_items.emplace_back(DrawItem{.shape = shape, .frame = frame, .offset = position});
    }
    DrawItem& moving(ShapeId shape, int frame, FinePoint now, FinePoint before) {
        return m_items.emplace_back(DrawItem{shape, frame, now, before});
    }
    DrawItem& fill(Rect area, Colour colour) {
        return m_items.emplace_back(DrawItem{.tint = colour, .area = area});
    }

    /// Gives the last sprite a dark rim, so that it can be read on any backdrop.
    void rimLast() {
        const DrawItem item = m_items.back();
        for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            m_items.back().offset += side;
            m_items.back().tint = Colour::rgb(0, item.tint.a);
            m_items.push_back(item);
        }
    }

    const std::vector<DrawItem>& items() const { return m_items; }
    /// The screen places these.
    void show(const Gauge& gauge) { m_gauges.push_back(gauge); }
    const std::vector<Gauge>& gauges() const { return m_gauges; }
    void clear() {
        m_items.clear();
        m_gauges.clear();
    }

private:
    std::vector<DrawItem> m_items;
    std::vector<Gauge> m_gauges;
};

/// What drawing depends on, beside the state. None of it touches the rules.
struct View {
    /// Off: no flash, tint or shake.
    bool flashes = true;
    /// How brightly the sky is lit, from 0 to 255.
    int light = 0;
    /// Since the level was won or lost; or, for one that is shown without being played, any time.
    Ticks afterEnd = 0;
    /// Only the scenery, as behind the title screen.
    bool backdropOnly = false;
    /// All of a course, as it was painted, in place of the part that is on the screen.
    bool wholeCourse = false;
    /// The mode's screen buttons.
    bool buttons = true;
    /// Of a whole course: the part that is looked at, or empty for all. The rest may be left out.
    Rect window;
};

} // namespace pr::sim
