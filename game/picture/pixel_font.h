#pragma once

#include "picture/picture.h"

namespace pr::picture {

/// A sprite of equal cells, each with a letter that is as wide as its pixels.
class PixelFont {
public:
    /// The letter of each cell. None stands for 16 by 14 cells, from U+0020 to U+00FF.
    using Rows = std::vector<std::u32string>;

    static Size gridOf(const Rows& rows);

    /// The atlas has the sprite, which the grid divides.
    PixelFont(const Atlas& atlas, std::string_view sprite, const Rows& rows = {});

    bool covers(std::u32string_view text) const;
    /// The font covers the text.
    int width(std::u32string_view text) const;
    int height() const { return m_height; }
    /// Between two letters.
    int spacing() const { return m_spacing; }
    /// Where a capital letter lies in its line.
    Rect capital() const { return m_capital; }
    void draw(std::u32string_view text, const Anchor& anchor, Point corner, Colour colour,
              Picture& picture) const;

private:
    /// Null if there is none.
    const Rect* glyphOf(char32_t character) const;

    Cut m_cut;
    int m_height = 0;
    int m_spacing = 1;
    Rect m_capital;
    /// Parts of the sprite. A space has no height.
    std::map<char32_t, Rect> m_glyphs;
};

} // namespace pr::picture
