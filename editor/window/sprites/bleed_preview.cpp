#include "window/sprites/bleed_preview.h"

#include "desktop/image_file.h"

#include <QPainter>
#include <QtMath>

namespace pr::editor {
namespace {

/// As an engine that filters would show the frame: its edges mix with whatever touches them.
QImage filtered(const Atlas& atlas, const Frame& frame, double zoom) {
    const Rect rect = frame.onSheet();
    const Rect around = rect.grown(2).intersected(atlas.pages[frame.page].rect());
    QImage result(qCeil(rect.w * zoom), qCeil(rect.h * zoom), QImage::Format_ARGB32_Premultiplied);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // Between pixels, as a moving sprite mostly is.
    painter.translate(0.3, 0.3);
    painter.scale(zoom, zoom);
    painter.drawImage(QPoint(around.x - rect.x, around.y - rect.y),
                      io::toQt(atlas.pages[frame.page].cropped(around)));
    return result;
}

} // namespace

QPixmap bleedPreview(const Atlas& packed, int gutter, const Atlas& bare, const Names& twins,
                     const QFont& font, double ratio) {
    constexpr int side = 76;
    constexpr int caption = 18;
    QPixmap pixmap(QSize(3 * side, caption + (2 * (side + caption))) * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(QColor(0x302f48));
    QPainter painter(&pixmap);
    painter.setFont(font);
    painter.setPen(Qt::white);
    const QString title = QString::fromStdString(joined(twins, " = "));
    painter.drawText(QRect(4, 0, 3 * side, caption), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, (3 * side) - 8));
    int y = caption;
    for (const Atlas* atlas : {&packed, &bare}) {
        painter.drawText(QRect(4, y, 3 * side, caption), Qt::AlignVCenter,
                         QString("80, 110, 150%, ") +
                             (atlas == &packed ? QString("gutter %1").arg(gutter) : "no gutter"));
        int x = 2;
        for (const double zoom : {0.8, 1.1, 1.5}) {
            const QImage shown = filtered(*atlas, atlas->frames.at(twins.front()), zoom)
                                     .copy(0, 0, (side - 4) / 2, (side - 4) / 2);
            painter.drawImage(QRect(QPoint(x, y + caption), shown.size() * 2), shown);
            x += side;
        }
        y += side + caption;
    }
    return pixmap;
}

} // namespace pr::editor
