#include "picture/pixel_font.h"

namespace pr::picture {
namespace {

constexpr Size usualGrid{16, 14};
constexpr char32_t noBreakSpace = 0xa0;
/// These stand in the usual cells of the control codes from U+0080.
constexpr std::u32string_view symbols = U"←↑→↓…–▶◀★";
constexpr char32_t firstSymbol = 0x80;
constexpr std::u32string_view typographic = U"‘’“”—";
constexpr std::u32string_view plainer = U"''\"\"–";

PixelFont::Rows usualRows() {
    PixelFont::Rows rows(usualGrid.h);
    for (int cell = 0; cell < usualGrid.area(); ++cell) {
        const char32_t code = U' ' + cell;
        const bool isSymbol = code >= firstSymbol && code - firstSymbol < symbols.size();
        rows[cell / usualGrid.w] += isSymbol ? symbols[code - firstSymbol] : code;
    }
    return rows;
}

} // namespace

Size PixelFont::gridOf(const Rows& rows) {
    Size grid{1, static_cast<int>(rows.size())};
    for (const std::u32string& row : rows) {
        grid.w = std::max(grid.w, static_cast<int>(row.size()));
    }
    return rows.empty() ? usualGrid : grid;
}

PixelFont::PixelFont(const Atlas& atlas, std::string_view sprite, const Rows& rows)
    : m_cut(cutsOf(atlas, sprite).front()) {
    m_cut.pivot = {};
    const Image sheet = atlas.restore(m_cut.frame);
    const Size cell{sheet.width() / gridOf(rows).w, sheet.height() / gridOf(rows).h};
    m_height = cell.h;
    m_capital = {0, cell.h / 4, 1, std::max(1, cell.h * 3 / 5)};
    for (int y = 0; const std::u32string& row : rows.empty() ? usualRows() : rows) {
        for (int x = 0; const char32_t letter : row) {
            const Rect ink = sheet.cropped(Rect::at({x, y}, cell)).opaqueBounds();
            // In the usual cells, empty columns before a letter are part of it.
            const int left = rows.empty() ? 0 : ink.x;
            if (!ink.empty()) {
                m_glyphs.try_emplace(letter, Rect{x + left, y, ink.right() - left, cell.h});
                m_capital = letter == U'H' ? ink : m_capital;
            }
            x += cell.w;
        }
        y += cell.h;
    }
    m_spacing = rows.empty() ? 1 : std::max(1, (m_capital.h + 2) / 6);
    m_glyphs[U' '] = m_glyphs[noBreakSpace] = {
        0, 0, std::max(1, rows.empty() ? (cell.w / 2) - 1 : m_capital.h * 2 / 5), 0};
}

const Rect* PixelFont::glyphOf(char32_t character) const {
    auto glyph = m_glyphs.find(character);
    if (const std::size_t place = typographic.find(character);
        glyph == m_glyphs.end() && place != typographic.npos) {
        glyph = m_glyphs.find(plainer[place]);
    }
    return glyph == m_glyphs.end() ? nullptr : &glyph->second;
}

bool PixelFont::covers(std::u32string_view text) const {
    return std::ranges::all_of(
        text, [this](char32_t character) { return glyphOf(character) != nullptr; });
}

int PixelFont::width(std::u32string_view text) const {
    int total = 0;
    for (const char32_t character : text) {
        total += glyphOf(character)->w + m_spacing;
    }
    return std::max(0, total - m_spacing);
}

void PixelFont::draw(std::u32string_view text, const Anchor& anchor, Point corner, Colour colour,
                     Picture& picture) const {
    for (const char32_t character : text) {
        const Rect glyph = *glyphOf(character);
        if (!glyph.empty()) {
            picture.draw(anchor, corner - glyph.corner(), m_cut,
                         {.tint = colour, .part = Rect::at(corner, glyph.size())});
        }
        corner.x += glyph.w + m_spacing;
    }
}

} // namespace pr::picture
