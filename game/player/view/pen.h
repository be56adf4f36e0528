#pragma once

#include "player/view/look.h"
#include "sim/sweep.h"

namespace pr::ui {

enum class Align { Left, Centre, Right };

/// `colour` with its opacity scaled by a factor from 0 to 255.
constexpr Colour faded(Colour colour, int alpha) {
    return colour.withAlpha(colour.a * alpha / 255);
}

/// Draws text, panels and sprites in a pack's look, for one frame.
class Pen {
public:
    Pen(picture::Picture& picture, const picture::Anchor& anchor, Look& look, sim::Moment moment)
        : m_picture(picture), m_anchor(anchor), m_look(look), m_moment(moment) {}

    /// `at` is on the line's top edge. `size` magnifies it.
    void text(const std::string& line, Point at, Colour colour, Align align = Align::Left,
              int size = 1);
    void fill(Rect area, Colour colour) { m_picture.fill(m_anchor, area, colour); }
    void panel(Rect area);
    /// A level's scenery counts on black behind it, which a host's surface has until it is filled.
    void blacken();
    void button(Rect area, bool isChosen, int opacity = 255);
    /// The colour of a mark on a button, which is `usual` unless buttons have their own.
    Colour onButton(Colour usual) const {
        return colours().buttonText.a != 0 ? colours().buttonText : usual;
    }
    /// A solid triangle in the middle of `area`, which points along `way`.
    void arrow(Rect area, Point way, Colour colour);
    /// Covers all that has been drawn with so much of the background.
    void dim(int alpha) { m_picture.fill(m_picture.clip(), faded(colours().background, alpha)); }
    /// Centred in `area`, as large as fits, up to `mostSize` times the pen's own pixels. Each of
    /// its pixels is a whole number of the device's, unless that would be too large.
    void sprite(const picture::Cut& cut, Rect area, int mostSize = 1);

    picture::Picture& picture() { return m_picture; }
    const picture::Anchor& anchor() const { return m_anchor; }
    const Look& look() const { return m_look; }
    const Palette& colours() const { return m_look.shell.palette; }
    /// How far the time shown lies between the last two ticks.
    sim::Moment moment() const { return m_moment; }
    Pen at(sim::Moment moment) const { return {m_picture, m_anchor, m_look, moment}; }

private:
    void stretch(const NineSlice& slice, Rect area, int opacity = 255);

    picture::Picture& m_picture;
    picture::Anchor m_anchor;
    Look& m_look;
    sim::Moment m_moment;
};

} // namespace pr::ui
