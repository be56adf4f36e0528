#include "window/widgets/zoom_view.h"

#include "qt/render/software.h"

#include <QMouseEvent>
#include <QPainter>

namespace pr::editor {
namespace {

using picture::DevicePoint;
using picture::Zoom;

constexpr int fitMargin = 10;
constexpr std::array<Zoom, 15> zoomSteps{{{1, 4},
                                          {1, 3},
                                          {1, 2},
                                          {3, 4},
                                          {1, 1},
                                          {3, 2},
                                          {2, 1},
                                          {3, 1},
                                          {4, 1},
                                          {6, 1},
                                          {8, 1},
                                          {12, 1},
                                          {16, 1},
                                          {24, 1},
                                          {32, 1}}};

double factorOf(Zoom zoom) {
    return static_cast<double>(zoom.n) / zoom.d;
}

} // namespace

ZoomView::ZoomView(Size content, QWidget* parent) : QWidget(parent), m_content(content) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
}

picture::DeviceSize ZoomView::deviceSize() const {
    return {qCeil(width() * devicePixelRatio()), qCeil(height() * devicePixelRatio())};
}

DevicePoint ZoomView::toDevice(QPointF position) const {
    return {qFloor(position.x() * devicePixelRatio()), qFloor(position.y() * devicePixelRatio())};
}

QPointF ZoomView::toWidget(Point point) const {
    const double factor = factorOf(m_anchor.zoom);
    return QPointF(m_anchor.at.x + ((point.x + 0.5) * factor),
                   m_anchor.at.y + ((point.y + 0.5) * factor)) /
           devicePixelRatio();
}

int ZoomView::devicePixels(int length) const {
    return std::max(1, qFloor(length * devicePixelRatio()));
}

void ZoomView::outline(picture::Picture& picture, picture::DeviceRect rect, Colour colour,
                       int width) const {
    const int thick = devicePixels(width);
    rect = rect.grown(thick);
    picture.fill({rect.x, rect.y, rect.w, thick}, colour);
    picture.fill({rect.x, rect.bottom() - thick, rect.w, thick}, colour);
    picture.fill({rect.x, rect.y + thick, thick, rect.h - (2 * thick)}, colour);
    picture.fill({rect.right() - thick, rect.y + thick, thick, rect.h - (2 * thick)}, colour);
}

void ZoomView::setAnchor(const picture::Anchor& anchor) {
    m_anchor = anchor;

    update();
}

void ZoomView::drawCheckers(picture::Picture& picture, picture::DeviceRect area) const {
    const int side = devicePixels(12);
    area = area.intersected(picture::DeviceRect::at({}, deviceSize()));
    picture.fill(area, Colour::rgb(0x34334a));
    for (int y = area.y / side; y * side < area.bottom(); ++y) {
        for (int x = (area.x / side / 2 * 2) + (y % 2); x * side < area.right(); x += 2) {
            picture.fill(area.intersected({x * side, y * side, side, side}), Colour::rgb(0x403f58));
        }
    }
}

void ZoomView::setContent(Size content) {
    if (std::exchange(m_content, content) != content) {
        fit();
    }
}

void ZoomView::fit() {
    const picture::DeviceSize room = deviceSize();
    const int margins = 2 * devicePixels(fitMargin);
    const Zoom zoom = std::min(Zoom::reduced(std::max(1, room.w - margins), m_content.w),
                               Zoom::reduced(std::max(1, room.h - margins), m_content.h),
                               [](Zoom a, Zoom b) { return factorOf(a) < factorOf(b); });
    m_isFitted = true;
    setAnchor({{((room.w - zoom.edge(m_content.w)) / 2) - zoom.edge(m_scroll.x),
                ((room.h - zoom.edge(m_content.h)) / 2) - zoom.edge(m_scroll.y)},
               zoom});
}

void ZoomView::setZoom(Zoom zoom, QPointF around) {
    const DevicePoint pivot = toDevice(around);
    const double ratio = factorOf(zoom) / factorOf(m_anchor.zoom);
    const DevicePoint way = m_anchor.at - pivot;
    m_isFitted = false;
    setAnchor({pivot + DevicePoint{qRound(way.x * ratio), qRound(way.y * ratio)}, zoom});
}

void ZoomView::zoomBy(int steps, QPointF around) {
    const double now = factorOf(m_anchor.zoom);
    const auto from = steps > 0 ? std::ranges::upper_bound(zoomSteps, now, {}, factorOf) - 1
                                : std::ranges::lower_bound(zoomSteps, now, {}, factorOf);
    const auto index =
        std::clamp<std::ptrdiff_t>(from - zoomSteps.begin() + steps, 0, zoomSteps.size() - 1);
    setZoom(zoomSteps[index], around);
}

void ZoomView::reveal(Point point) {
    if (!rect().contains(toWidget(point).toPoint())) {
        m_isFitted = false;
        setAnchor(
            {m_anchor.at + toDevice(rect().center()) - m_anchor.toDevice(point), m_anchor.zoom});
    }
}

void ZoomView::scrollTo(Point corner) {
    const DevicePoint before = m_anchor.toDevice(std::exchange(m_scroll, corner));
    setAnchor({m_anchor.at + before - m_anchor.toDevice(corner), m_anchor.zoom});
}

void ZoomView::paintEvent(QPaintEvent* /*event*/) {
    emit zoomShown(qRound(100 * factorOf(m_anchor.zoom) / devicePixelRatio()));
    m_picture.reset(picture::DeviceRect::at({}, deviceSize()));
    drawContent(m_picture);
    render::paintInSoftware(*this, m_picture, deviceSize(), m_pixels, surround);
    QPainter painter(this);
    drawLabels(painter);
}

void ZoomView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::MiddleButton || m_isSpaceHeld) {
        m_panFrom = toDevice(event->position());
        setCursor(Qt::ClosedHandCursor);
    } else {
        pointerPressed(*event);
    }
}

void ZoomView::mouseMoveEvent(QMouseEvent* event) {
    if (m_panFrom) {
        const DevicePoint now = toDevice(event->position());
        m_isFitted = false;
        setAnchor({m_anchor.at + now - *std::exchange(m_panFrom, now), m_anchor.zoom});
    } else if (!m_isSpaceHeld || event->buttons() != Qt::NoButton) {
        pointerMoved(*event);
    }
}

void ZoomView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_panFrom, std::nullopt)) {
        unsetCursor();
    }
    pointerReleased(*event);
}

void ZoomView::wheelEvent(QWheelEvent* event) {
    m_wheelTurn += event->angleDelta().y();
    if (const int steps = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelTurn = 0;
        zoomBy(steps, event->position());
    }
}

void ZoomView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ZoomView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_isSpaceHeld = false;
        unsetCursor();
    }
}

void ZoomView::focusOutEvent(QFocusEvent* /*event*/) {
    m_isSpaceHeld = false;
}

void ZoomView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_isFitted) {
        fit();
    }
}

} // namespace pr::editor
