#pragma once

#include "player/view/typesetter.h"
#include "sim/sweep.h"

namespace pr::ui {

namespace colours {
inline constexpr Colour black = Colour::rgb(0x000000);
inline constexpr Colour panel = Colour::rgb(0x14122b);
inline constexpr Colour highlight = Colour::rgb(0x24214a);
inline constexpr Colour border = Colour::rgb(0x3a3a6e);
inline constexpr Colour violet = Colour::rgb(0x7330a3);
inline constexpr Colour faint = Colour::rgb(0x8b92b8);
inline constexpr Colour text = Colour::rgb(0xc2c9e0);
inline constexpr Colour bright = Colour::rgb(0xf4f4fb);
inline constexpr Colour amber = Colour::rgb(0xffb347);
inline constexpr Colour gold = Colour::rgb(0xffe98a);
inline constexpr Colour red = Colour::rgb(0xd93a46);
inline constexpr Colour cyan = Colour::rgb(0x7fe7f2);
} // namespace colours

/// Menus are laid out in this, whatever size the level's scene has.
inline constexpr Size menuSize{640, 360};
inline constexpr int middle = menuSize.w / 2;

enum class Align { Left, Centre, Right };

struct TextStyle {
    Colour colour = colours::text;
    Align align = Align::Left;
    /// The largest magnification; text that would be too wide gets less, and is then shortened.
    int size = 1;
    int maxWidth = menuSize.w - 16;
};

/// Draws text, panels and sprites at scene positions, for one frame.
class Pen {
public:
    Pen(picture::Picture& picture, const picture::Anchor& scene, Typesetter& type,
        sim::Moment moment)
        : m_picture(picture), m_scene(scene), m_type(type), m_moment(moment) {}

    /// `at` is on the line's top edge. Returns the width.
    int text(const std::string& line, Point at, TextStyle style = {});
    void fill(Rect area, Colour colour) { m_picture.fill(m_scene, area, colour); }
    void panel(Rect area);
    /// Darkens all that has been drawn.
    void dim(int alpha) { m_picture.fill(m_picture.clip(), colours::black.withAlpha(alpha)); }
    /// Centred in `area`, at the largest whole magnification up to `mostSize` that fits.
    void sprite(const picture::Cut& cut, Rect area, int mostSize = 1);

    picture::Picture& picture() { return m_picture; }
    const picture::Anchor& scene() const { return m_scene; }
    const Typesetter& type() const { return m_type; }
    /// How far the time shown lies between the last two ticks.
    sim::Moment moment() const { return m_moment; }
    Pen at(sim::Moment moment) const { return {m_picture, m_scene, m_type, moment}; }

private:
    picture::Picture& m_picture;
    picture::Anchor m_scene;
    Typesetter& m_type;
    sim::Moment m_moment;
};

} // namespace pr::ui
