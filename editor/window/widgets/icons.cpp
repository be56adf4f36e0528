#include "window/widgets/icons.h"

#include "desktop/image_file.h"
#include "picture/raster.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>

namespace pr::editor {
namespace {

/// Light enough for a black sprite to show.
constexpr std::uint32_t iconBackdrop = 0x302f48;

/// Figures on a grid of 16, parted by ";": a letter, then x and y in turn. L is a line through the
/// points, P a polygon, F a filled one, E an ellipse (x, y, width, height), and D a dotted polygon.
const std::map<std::string, const char*>& drawings() {
    static const std::map<std::string, const char*> all{
        {"brush", "P 2 14 3 10 11 2 14 5 6 13;L 9 4 12 7"},
        {"eraser", "P 2 10 9 3 14 8 9 13 5 13;L 6 6 11 11;L 9 13 14 13"},
        {"fill", "P 7 3 12 8 7 13 2 8;F 2 8 12 8 7 13;L 7 3 5 1;F 14 10 15 13 14 14 13 13"},
        {"line", "L 3 13 13 3;E 2 12 2 2;E 12 2 2 2"},
        {"rectangle", "P 2 4 14 4 14 12 2 12"},
        {"ellipse", "E 2 3.5 12 9"},
        {"select", "D 2 3 14 3 14 13 2 13"},
        {"mirror", "L 8 1 8 15;F 6 4 6 12 1 12;F 10 4 10 12 15 12"},
        {"random", "P 2 2 14 2 14 14 2 14;E 4.5 4.5 1 1;E 7.5 7.5 1 1;E 10.5 10.5 1 1"},
        {"flip-x", "L 2 8 14 8;L 5 5 2 8 5 11;L 11 5 14 8 11 11"},
        {"flip-y", "L 8 2 8 14;L 5 5 8 2 11 5;L 5 11 8 14 11 11"},
        {"grid", "L 6 2 6 14;L 10 2 10 14;L 2 6 14 6;L 2 10 14 10"},
        {"light", "F 9 1 4 9 8 9 7 15 12 7 8 7"},
        {"fit", "L 2 6 2 2 6 2;L 10 2 14 2 14 6;L 14 10 14 14 10 14;L 6 14 2 14 2 10"},
        {"play", "F 4 2 13 8 4 14"},
        {"stop", "F 3 3 13 3 13 13 3 13"},
        {"pause", "F 4 3 6 3 6 13 4 13;F 10 3 12 3 12 13 10 13"},
        {"first", "L 3 3 3 13;F 13 3 6 8 13 13"},
        {"watch", "E 1 4 14 8;E 6.5 6.5 3 3"},
        {"analyse", "L 2 2 2 14 14 14;L 4 5 7 8 10 7 14 11"},
        {"undo", "L 5 3 2 6 5 9;L 2 6 10 6 13 8 13 11 10 13 6 13"},
        {"redo", "L 11 3 14 6 11 9;L 14 6 6 6 3 8 3 11 6 13 10 13"},
        {"save", "P 2 2 11 2 14 5 14 14 2 14;L 5 2 5 5 10 5 10 2;L 5 14 5 9 11 9 11 14"},
        {"export", "L 2 9 2 14 14 14 14 9;L 8 10 8 2;L 5 5 8 2 11 5"},
        {"add", "L 8 3 8 13;L 3 8 13 8"},
        {"duplicate", "P 6 6 14 6 14 14 6 14;L 3 10 2 10 2 2 10 2 10 3"},
        {"rename", "L 1 12 4.5 4 8 12;L 2.5 9.5 6.5 9.5;L 12 3 12 13;L 10 3 14 3;L 10 13 14 13"},
        {"delete", "L 2 4 14 4;L 6 4 6 2 10 2 10 4;L 4 4 4.5 14 11.5 14 12 4"},
        {"left", "L 10 3 5 8 10 13"},
        {"right", "L 6 3 11 8 6 13"},
        {"up", "L 3 10 8 5 13 10"},
        {"down", "L 3 6 8 11 13 6"},
        {"space",
         "F 2 6 3 6 3 10 2 10;F 7.5 6 8.5 6 8.5 10 7.5 10;F 13 6 14 6 14 10 13 10;L 1 13 15 13"},
        {"error", "E 2 2 12 12;L 6 6 10 10;L 10 6 6 10"},
        {"warning", "P 8 2 15 14 1 14;L 8 6 8 9.5;L 8 12 8 12.1"}};
    return all;
}

class LineIcon : public QIconEngine {
public:
    LineIcon(QString drawing, QColor colour) : m_drawing(std::move(drawing)), m_colour(colour) {}

    QIconEngine* clone() const override { return new LineIcon(m_drawing, m_colour); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const QColor colour = mode == QIcon::Disabled ? QColor(0x5b5f74)
                              : state == QIcon::On    ? QColor(accent.hex())
                                                      : m_colour;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        for (const QString& figure : m_drawing.split(';')) {
            const QStringList words = figure.split(' ');
            const QChar kind = figure.front();
            QPolygonF points;
            for (int index = 1; index + 1 < words.size(); index += 2) {
                points << QPointF(words[index].toDouble(), words[index + 1].toDouble());
            }
            painter->setPen(QPen(colour, 1.3, kind == 'D' ? Qt::DotLine : Qt::SolidLine,
                                 Qt::RoundCap, Qt::RoundJoin));
            painter->setBrush(kind == 'F' ? QBrush(colour) : QBrush());
            if (kind == 'L') {
                painter->drawPolyline(points);
            } else if (kind == 'E') {
                painter->drawEllipse(QRectF(points[0], points[0] + points[1]));
            } else {
                painter->drawPolygon(points);
            }
        }
        painter->restore();
    }

private:
    QString m_drawing;
    QColor m_colour;
};

} // namespace

QIcon icon(const std::string& name) {
    static const std::map<std::string, QRgb> colours{
        {"play", 0x9be564}, {"error", 0xff6070}, {"stop", 0xff6070}, {"warning", 0xffb347}};
    const auto colour = colours.find(name);
    return QIcon(
        new LineIcon(drawings().at(name), colour == colours.end() ? 0xd0d4e6 : colour->second));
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
    picture.draw({{}, thinning}, {}, {atlas.pages[stored.page], stored});
    picture::rasterise(picture, pixels);
    const QImage frame = io::toQt(pixels);
    const int zoom = std::min(room / std::max(frame.width(), frame.height()), qRound(4 * ratio));
    const QImage scaled =
        zoom >= 1 ? frame.scaled(frame.size() * zoom)
                  : frame.scaled(room, room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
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
