#include "player/view/typesetter.h"

#include "codecs/unicode.h"

#include <cmath>

namespace pr::ui {
namespace {

constexpr std::size_t mostCachedLines = 64;
constexpr int widestSystemLine = 4096;

constexpr double sizeInCell = 10.0 / 12;
constexpr double baselineInCell = 10.0 / 12;

} // namespace

int Typesetter::width(const std::string& line) const {
    const std::u32string characters = io::toUtf32(line);
    if (m_font.covers(characters)) {
        return m_font.width(characters);
    }
    return static_cast<int>(std::ceil(m_system.widthOf(line) * height() * sizeInCell));
}

Names Typesetter::wrap(const std::string& text, int maxWidth) const {
    Names lines;
    for (const std::string& paragraph : split(text, '\n')) {
        const auto part = [&](std::size_t from, std::size_t to) {
            return io::trimmed(std::string_view(paragraph).substr(from, to - from));
        };
        std::size_t start = 0;
        std::size_t fits = 0;
        for (const std::size_t next : io::lineBreaks(paragraph)) {
            if (fits > start && width(part(start, next)) > maxWidth) {
                lines.push_back(shortened(part(start, fits), maxWidth));
                start = fits;
            }
            fits = next;
        }
        lines.push_back(shortened(part(start, paragraph.size()), maxWidth));
    }
    return lines;
}

std::string Typesetter::shortened(const std::string& line, int maxWidth) const {
    if (width(line) <= maxWidth) {
        return line;
    }
    std::string fitting = "…";
    for (const std::size_t end : io::characterEnds(line)) {
        std::string longer = line.substr(0, end) + "…";
        if (width(longer) > maxWidth) {
            break;
        }
        fitting = std::move(longer);
    }
    return fitting;
}

void Typesetter::draw(const std::string& line, const picture::Anchor& anchor, Point corner,
                      Colour colour, picture::Picture& picture) {
    if (const std::u32string characters = io::toUtf32(line); m_font.covers(characters)) {
        m_font.draw(characters, anchor, corner, colour, picture);
        return;
    }
    const picture::Anchor onDevice{anchor.toDevice(corner - Point{0, height() / 2})};
    picture.draw(onDevice, {}, picture::Cut::whole(systemLine(line, anchor.zoom)),
                 {.tint = colour});
}

/// White on transparent, twice a line high, for scripts that reach far above and below.
picture::Texture Typesetter::systemLine(const std::string& line, picture::Zoom zoom) {
    if (m_systemLines.size() > mostCachedLines) {
        m_systemLines.clear();
    }
    picture::Texture& texture = m_systemLines[{line, zoom.n, zoom.d}];
    if (texture) {
        return texture;
    }
    const double cell = static_cast<double>(height()) * zoom.n / zoom.d;
    const Size size{std::clamp(zoom.edge(width(line) + 2), 1, widestSystemLine),
                    std::max(1, zoom.edge(2 * height()))};
    const auto baseline = static_cast<int>(std::lround(cell * (0.5 + baselineInCell)));
    return texture =
               std::make_shared<Image>(m_system.draw(line, size, cell * sizeInCell, baseline));
}

} // namespace pr::ui
