#include "picture/pixel_font.h"

namespace pr::picture {
namespace {

constexpr char32_t firstCharacter = U' ';
constexpr char32_t noBreakSpace = 0xa0;
/// These stand in the cells of the control codes from U+0080.
constexpr std::u32string_view symbols = U"←↑→↓…–▶◀★";
constexpr char32_t firstSymbol = 0x80;
constexpr std::u32string_view typographic = U"‘’“”—";
constexpr std::u32string_view plainer = U"''\"\"–";

} // namespace

PixelFont::PixelFont(const Atlas& atlas, std::string_view sprite)
    : m_cut(cutsOf(atlas, sprite).front()),
      m_cell{m_cut.frame.sourceSize.w / grid.w, m_cut.frame.sourceSize.h / grid.h} {
    m_cut.pivot = {};
    const Image sheet = atlas.restore(m_cut.frame);
    for (int glyph = 0; glyph < grid.area(); ++glyph) {
        const char32_t character = firstCharacter + glyph;
        const bool isSpace = character == U' ' || character == noBreakSpace;
        m_widths.push_back(isSpace ? (m_cell.w / 2) - 1
                                   : sheet.cropped(cellOf(glyph)).opaqueBounds().right());
    }
}

Rect PixelFont::cellOf(int glyph) const {
    return Rect::at({glyph % grid.w * m_cell.w, glyph / grid.w * m_cell.h}, m_cell);
}

int PixelFont::glyphOf(char32_t character) const {
    if (const std::size_t place = typographic.find(character); place != typographic.npos) {
        character = plainer[place];
    }
    if (const std::size_t place = symbols.find(character); place != symbols.npos) {
        character = firstSymbol + place;
    }
    const char32_t glyph = character - firstCharacter;
    return glyph < m_widths.size() && m_widths[glyph] > 0 ? static_cast<int>(glyph) : -1;
}

bool PixelFont::covers(std::u32string_view text) const {
    return std::ranges::all_of(text,
                               [this](char32_t character) { return glyphOf(character) >= 0; });
}

int PixelFont::width(std::u32string_view text) const {
    int total = 0;
    for (const char32_t character : text) {
        total += m_widths[glyphOf(character)] + 1;
    }
    return std::max(0, total - 1);
}

void PixelFont::draw(std::u32string_view text, const Anchor& anchor, Point corner, Colour colour,
                     Picture& picture) const {
    for (const char32_t character : text) {
        const int glyph = glyphOf(character);
        picture.draw(anchor, corner - cellOf(glyph).corner(), m_cut,
                     {.tint = colour, .part = Rect::at(corner, {m_widths[glyph], m_cell.h})});
        corner.x += m_widths[glyph] + 1;
    }
}

} // namespace pr::picture
