#include "window/widgets/icons.h"

#include "desktop/image_file.h"
#include "picture/raster.h"
#include "window/widgets/theme.h"

#include <QApplication>
#include <QPainter>

namespace pr::editor {
namespace {

/// Light enough for a black sprite to show.
constexpr std::uint32_t iconBackdrop = 0x302f48;

} // namespace

QIcon icon(const std::string& name) {
    const QString file = QString::fromStdString(name) + ".png";
    QIcon result(":/icons/normal/" + file);
    result.addFile(":/icons/checked/" + file, {}, QIcon::Normal, QIcon::On);
    result.addFile(":/icons/disabled/" + file, {}, QIcon::Disabled);
    return result;
}

QIcon spriteIcon(const Atlas& atlas, const std::string& sprite, int side) {
    const auto found = atlas.findSprite(sprite);
    return found ? frameIcon(atlas, found->frames.front(), side) : icon("error");
}

QIcon frameIcon(const Atlas& atlas, const std::string& name, int side) {
    const double ratio = qApp->devicePixelRatio();
    const int room = qRound(side * ratio);
    // A large frame is thinned out first, so that its icon costs no more than a small one's.
    const Frame& stored = atlas.frames.at(name);
    const picture::Zoom thinning{
        1, 1 + (std::max(stored.sourceSize.w, stored.sourceSize.h) / (4 * room))};
    Image pixels({std::max(1, thinning.edge(stored.sourceSize.w)),
                  std::max(1, thinning.edge(stored.sourceSize.h))},
                 Colour::rgb(iconBackdrop));
    picture::Picture picture;
    picture.reset({0, 0, pixels.width(), pixels.height()});
    picture.draw({{}, thinning}, {}, {atlas.pages[stored.page].whole(), stored});
    picture::rasterise(picture, pixels);
    const QImage frame = io::toQt(pixels);
    const int zoom = std::min(room / std::max(frame.width(), frame.height()), qRound(4 * ratio));
    const QImage scaled =
        zoom >= 1
            ? frame.scaled(frame.size() * zoom)
            : frame.scaled(frame.size().scaled(room, room, Qt::KeepAspectRatio).expandedTo({1, 1}),
                           Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPixmap pixmap(room, room);
    pixmap.fill(QColor(iconBackdrop));
    QPainter(&pixmap).drawImage((room - scaled.width()) / 2, (room - scaled.height()) / 2, scaled);
    pixmap.setDevicePixelRatio(ratio);
    QIcon result(pixmap);
    QPixmap selected = pixmap;
    QPainter border(&selected);
    border.setPen(QPen(QColor(accent.hex()), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    border.drawRect(1, 1, side - 2, side - 2);
    border.end();
    result.addPixmap(selected, QIcon::Selected);
    return result;
}

} // namespace pr::editor
