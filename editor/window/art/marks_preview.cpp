#include "atlases/sprite_marks.h"
#include "window/art/art_panels.h"
#include "window/widgets/theme.h"
#include "window/widgets/zoom_view.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace pr::editor {
namespace {

class MarksPreview : public ZoomView {
public:
    explicit MarksPreview(ArtSelection& selection) : ZoomView({1, 1}), m_selection(selection) {
        setObjectName("marksPreview");
        setMinimumHeight(120);
        m_clock.start();
        m_animation.callOnTimeout(this, qOverload<>(&QWidget::update));
        connect(&selection, &ArtSelection::changed, this, &MarksPreview::refresh);
    }

private:
    struct Actor {
        Sprite sprite;
        /// Of its pivot.
        int x;
    };

    const Atlas& sprites() const { return m_selection.document().sprites(); }
    bool isStretching() const { return m_selection.tool() == ArtSelection::Tool::NineSlice; }

    void refresh() {
        m_actors.clear();
        m_stretched.reset();
        m_animation.stop();
        setCursor(isStretching() ? Qt::SizeFDiagCursor : Qt::ArrowCursor);
        if (!m_selection.names().empty()) {
            isStretching() ? stretch() : lineUp();
        }
        update();
    }

    void stretch() {
        constexpr int mostAdded = 1024;
        const std::string frame = m_selection.frameOf(m_selection.names().front());
        const Image image = sprites().restore(sprites().frames.at(frame));
        const Borders borders = m_selection.document().detailsOf(frame).borders.value_or(Borders());
        const Size room{image.width() +
                            std::min(mostAdded, 5 * std::max(image.width(), image.height())),
                        image.height() + std::min(mostAdded, 3 * image.height() / 2)};
        if (std::exchange(m_room, room) != room) {
            m_wanted = {(image.width() + room.w) / 2, room.h * 4 / 5};
        }
        const Size size{
            std::clamp(m_wanted.w, std::min(borders.left + borders.right + 1, room.w), room.w),
            std::clamp(m_wanted.h, std::min(borders.top + borders.bottom + 1, room.h), room.h)};
        m_stretched = std::make_shared<const Image>(stretched(image, borders, size));
        setContent(room);
    }

    Point pivotOf(const std::string& frame) const {
        return m_selection.document()
            .detailsOf(frame)
            .anchor.value_or(PivotFraction{0.5, 0.5})
            .pixelIn(sprites().frames.at(frame).sourceSize);
    }

    void lineUp() {
        constexpr std::size_t mostActors = 8;
        Rect all;
        for (const std::string& name :
             std::span(m_selection.names())
                 .first(std::min(mostActors, m_selection.names().size()))) {
            const Sprite sprite = sprites().findSprite(name).value_or(Sprite());
            Rect reach{0, 0, 1, 1};
            for (const std::string& frame : sprite.frames) {
                reach = reach.united(
                    Rect::at(Point() - pivotOf(frame), sprites().frames.at(frame).sourceSize));
            }
            reach = reach.grown(1 + (reach.h / 8));
            m_actors.push_back({sprite, all.right() - reach.x});
            all = all.united(reach.moved({m_actors.back().x, 0}));
            if (sprite.frames.size() > 1) {
                m_animation.start(std::chrono::milliseconds(33));
            }
        }
        m_ground = -all.y;
        setContent(all.size());
    }

    const std::string& frameNow(const Sprite& sprite) const {
        const std::vector<int> cycle = sprite.cycle();
        qint64 length = 0;
        for (const int index : cycle) {
            length += sprite.duration(index);
        }
        qint64 left = m_clock.elapsed() % std::max<qint64>(length, 1);
        const auto now = std::ranges::find_if(
            cycle, [&](int index) { return (left -= sprite.duration(index)) < 0; });
        return sprite.frames[*now];
    }

    void drawContent(picture::Picture& picture) override {
        if (m_stretched) {
            drawCheckers(picture, anchor().toDevice(m_stretched->rect()));
            picture.draw(anchor(), {}, picture::Cut::whole(m_stretched));
            return;
        }
        const picture::DeviceSize room = deviceSize();
        drawCheckers(picture, {0, 0, room.w, room.h});
        picture.fill({0, anchor().toDevice(Point{0, m_ground}).y, room.w, 1},
                     accent.withAlpha(160));
        for (const Actor& actor : m_actors) {
            const std::string& name = frameNow(actor.sprite);
            const Frame& frame = sprites().frames.at(name);
            const picture::DevicePoint at = anchor().toDevice(Point{actor.x, m_ground});
            picture.fill({at.x, 0, 1, room.h}, accent.withAlpha(90));
            picture.draw(anchor(), {actor.x, m_ground},
                         {sprites().pages[frame.page].whole(), frame, pivotOf(name)});
        }
    }

    void drawLabels(QPainter& painter) override {
        if (m_stretched) {
            const QPointF corner =
                (toWidget({m_stretched->width() - 1, m_stretched->height() - 1}) +
                 toWidget({m_stretched->width(), m_stretched->height()})) /
                2;
            painter.setBrush(QColor(accent.hex()));
            painter.drawRect(QRectF(corner - QPointF(4, 4), QSizeF(8, 8)));
            painter.setPen(Qt::white);
            painter.drawText(corner + QPointF(10, 0),
                             QString::fromStdString(toText(m_stretched->size())));
        }
    }

    void pointerPressed(const QMouseEvent& event) override { pointerMoved(event); }

    void pointerMoved(const QMouseEvent& event) override {
        if (m_stretched && event.buttons() == Qt::LeftButton) {
            const Point corner = toContent(event.position());
            m_wanted = {corner.x + 1, corner.y + 1};
            refresh();
        }
    }

    ArtSelection& m_selection;
    std::vector<Actor> m_actors;
    int m_ground = 0;
    QElapsedTimer m_clock;
    QTimer m_animation;
    /// The largest size to which the nine-slice can be dragged, and the one to which it has been.
    Size m_room;
    Size m_wanted;
    std::shared_ptr<const Image> m_stretched;
};

} // namespace

QWidget* marksPreview(ArtSelection& selection) {
    return new MarksPreview(selection);
}

} // namespace pr::editor
