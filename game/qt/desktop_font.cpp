#include "qt/desktop_font.h"

#include "desktop/files.h"
#include "desktop/image_file.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPainter>

namespace pr::ui {
namespace {

/// Text is laid out at this size and scaled, so a line is as wide at every zoom.
constexpr int layoutSize = 60;

QFont layoutFont() {
    QFont font;
    font.setPixelSize(layoutSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

double DesktopFont::widthOf(const std::string& line) const {
    return QFontMetricsF(layoutFont()).horizontalAdvance(io::qt(line)) / layoutSize;
}

Image DesktopFont::draw(const std::string& line, Size image, double fontSize, int baseline) const {
    QImage pixels(image.w, image.h, QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    painter.setFont(layoutFont());
    painter.setPen(Qt::white);
    painter.translate(0, baseline);
    painter.scale(fontSize / layoutSize, fontSize / layoutSize);
    painter.drawText(QPointF(0, 0), io::qt(line));
    painter.end();
    return io::fromQt(pixels);
}

} // namespace pr::ui
