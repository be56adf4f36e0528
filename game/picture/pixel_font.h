#pragma once

#include "picture/picture.h"

namespace pr::picture {

/// A sprite that holds 16 by 14 cells with the characters from U+0020 to U+00FF. Each stands at
/// its cell's left edge, and is as wide as its pixels.
class PixelFont {
public:
    static constexpr Size grid{16, 14};

    /// The atlas has the sprite.
    PixelFont(const Atlas& atlas, std::string_view sprite);

    bool covers(std::u32string_view text) const;
    /// The font covers the text.
    int width(std::u32string_view text) const;
    int height() const { return m_cell.h; }
    void draw(std::u32string_view text, const Anchor& anchor, Point corner, Colour colour,
              Picture& picture) const;

private:
    /// -1 if there is none.
    int glyphOf(char32_t character) const;
    Rect cellOf(int glyph) const;

    Cut m_cut;
    Size m_cell;
    std::vector<int> m_widths;
};

} // namespace pr::picture
