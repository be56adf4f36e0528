#pragma once

#include "player/view/look.h"

namespace pr::ui {

/// How a screen is seen and worked.
struct Viewing {
    /// Device pixels in one CSS pixel, which is about a sixth of a millimetre on a phone.
    double density = 1;
    /// If so, capitals are at least 10 CSS pixels high, and whatever can be pressed at least 44.
    bool isHandheld = false;
};

/// What a screen is laid out in: the whole surface, in pixels of its own at a whole zoom.
struct Room {
    picture::DeviceRect surface;
    picture::Anchor anchor;
    Rect area;
    Viewing viewing;
    /// The font's height. Screens measure everything in this.
    int line = 1;
    /// The least width and height of what can be pressed.
    int target = 1;

    static Room of(picture::DeviceRect surface, Viewing viewing, const Look& look);

    /// How much art is magnified, so that it keeps its size beside a larger font.
    int artSize() const { return std::max(1, (line + 3) / 12); }
    bool isUpright() const { return area.h > area.w; }
    /// A phone is low when it is held sideways, and narrow when it is upright.
    bool isLow() const { return area.h < 24 * line; }
    bool isNarrow() const { return area.w < 30 * line; }
};

} // namespace pr::ui
