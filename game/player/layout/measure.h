#pragma once

#include "player/layout/box.h"

namespace pr::ui {

/// A box's text, broken for some width.
struct SetText {
    Names lines;
    int size = 1;
    /// From one line to the next, and of all.
    int pitch = 0;
    int height = 0;
};

/// Works out the sizes of boxes, and the places of their children.
class Measure {
public:
    explicit Measure(const Typesetter& type) : m_type(type) {}

    /// With nothing broken into lines, and with all that can be.
    int widest(const Box& box) const;
    int narrowest(const Box& box) const;
    /// With `isSqueezed`, a box that scrolls is as low as it may be.
    int height(const Box& box, int width, bool isSqueezed = false) const;
    /// Of its children, when it fills `area`.
    std::vector<Rect> places(const Box& box, Rect area) const;
    SetText textOf(const Box& box, int width) const;

private:
    /// Children that stand side by side, from the one at `first`: where, and how wide.
    struct Band {
        std::size_t first = 0;
        std::vector<Rect> cells;
    };

    std::vector<Band> bandsOf(const Box& box, int width) const;
    std::vector<Band> asColumn(const Box& box, int width) const;
    std::vector<Band> asRow(const Box& box, int width) const;
    std::vector<Band> asGrid(const Box& box, int width) const;
    std::vector<Band> asLines(const Box& box, int width) const;
    int heightOfBand(const Box& box, const Band& band, bool isSqueezed) const;

    const Typesetter& m_type;
};

} // namespace pr::ui
