#pragma once

#include "packer/options.h"
#include "placement/layout.h"

namespace pr::packer {

/// Turns pictures into boxes for placement, whose unit is `align` pixels, and spots into pixels.
class Cells {
public:
    explicit Cells(const Options& options);

    placement::SheetRules rules() const { return m_rules; }
    /// The longest side of a page.
    int maxSide() const { return m_rules.maxSide * m_options.align; }

    /// A picture that leaves no room for its gutter spans the page, whose edge needs none.
    Size boxOf(Size picture) const { return {boxSide(picture.w), boxSide(picture.h)}; }
    Size inPixels(Size size) const { return {size.w * m_options.align, size.h * m_options.align}; }
    Size inUnits(Size size) const { return {units(size.w), units(size.h)}; }
    /// The spot at which a picture has this place; none if no spot gives it.
    std::optional<Point> spotOf(Rect place) const;

    /// Draws the picture and its gutter, and returns the picture's corner.
    Point draw(Image& sheet, const Image& picture, Point spot) const;

private:
    int units(int pixels) const { return (pixels + m_options.align - 1) / m_options.align; }
    int boxSide(int side) const;
    /// The gutter above or to the left, widened to keep the frame aligned.
    int leadFor(int side) const;

    const Options& m_options;
    placement::SheetRules m_rules;
};

} // namespace pr::packer
