#include "player/view/typesetter.h"

#include "desktop/files.h"
#include "desktop/image_file.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <cmath>

namespace pr::ui {
namespace {

constexpr std::size_t mostCachedLines = 64;
constexpr int widestSystemLine = 4096;
/// The system's font is laid out at this size and scaled, so a line is as wide at every zoom.
constexpr int layoutSize = 60;
constexpr double sizeInCell = 10.0 / 12;
constexpr double baselineInCell = 10.0 / 12;

QFont systemFont() {
    QFont font;
    font.setPixelSize(layoutSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

std::u32string charactersOf(const std::string& line) {
    return io::qt(line).toStdU32String();
}

} // namespace

int Typesetter::width(const std::string& line) const {
    const std::u32string characters = charactersOf(line);
    if (m_font.covers(characters)) {
        return m_font.width(characters);
    }
    const double advance = QFontMetricsF(systemFont()).horizontalAdvance(io::qt(line));
    return static_cast<int>(std::ceil(advance * height() * sizeInCell / layoutSize));
}

Names Typesetter::wrap(const std::string& text, int maxWidth) const {
    Names lines;
    for (const QString& paragraph : io::qt(text).split('\n')) {
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, paragraph);
        const auto part = [&](qsizetype from, qsizetype to) {
            return paragraph.sliced(from, to - from).trimmed().toStdString();
        };
        qsizetype start = 0;
        for (qsizetype fits = 0, next = 0; (next = breaks.toNextBoundary()) > 0; fits = next) {
            if (fits > start && width(part(start, next)) > maxWidth) {
                lines.push_back(shortened(part(start, fits), maxWidth));
                start = fits;
            }
        }
        lines.push_back(shortened(part(start, paragraph.size()), maxWidth));
    }
    return lines;
}

std::string Typesetter::shortened(const std::string& line, int maxWidth) const {
    if (width(line) <= maxWidth) {
        return line;
    }
    const QString text = io::qt(line);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    std::string fitting = "…";
    for (qsizetype end = 0; (end = letters.toNextBoundary()) > 0;) {
        std::string longer = text.first(end).toStdString() + "…";
        if (width(longer) > maxWidth) {
            break;
        }
        fitting = std::move(longer);
    }
    return fitting;
}

void Typesetter::draw(const std::string& line, const picture::Anchor& anchor, Point corner,
                      Colour colour, picture::Picture& picture) {
    if (const std::u32string characters = charactersOf(line); m_font.covers(characters)) {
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
    QImage image(std::clamp(zoom.edge(width(line) + 2), 1, widestSystemLine),
                 std::max(1, zoom.edge(2 * height())), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(systemFont());
    painter.setPen(Qt::white);
    painter.translate(0, std::round(cell * (0.5 + baselineInCell)));
    painter.scale(cell * sizeInCell / layoutSize, cell * sizeInCell / layoutSize);
    painter.drawText(QPointF(0, 0), io::qt(line));
    painter.end();
    return texture = std::make_shared<Image>(io::fromQt(image));
}

} // namespace pr::ui
