#include "window/widgets/paint_view.h"

#include <QPainter>

namespace pr::editor {

namespace {

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

Cell stepOf(int key) {
    return {int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
            int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
}

} // namespace

void PaintView::dropCursor() {
    if (!m_isEnterHeld) {
        m_cursor = {};
        update();
    }
}

QMouseEvent PaintView::atCursor(QEvent::Type type, Qt::KeyboardModifiers modifiers) const {
    const QPointF at = toWidget(m_cursor.centre());
    return {type,
            at,
            mapToGlobal(at),
            type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
            m_isEnterHeld ? Qt::LeftButton : Qt::NoButton,
            modifiers};
}

void PaintView::moveCursor(Cell step, Qt::KeyboardModifiers modifiers) {
    const Rect next = cellAround(
        m_cursor.empty()
            ? std::nullopt
            : std::optional(m_cursor.centre() + Point{step.x * m_cursor.w, step.y * m_cursor.h}));
    if (!next.empty()) {
        m_cursor = next;
        reveal(m_cursor.centre());
        pointerMoved(atCursor(QEvent::MouseMove, modifiers));
    }
}

void PaintView::keyPressEvent(QKeyEvent* event) {
    if (const Cell step = stepOf(event->key()); step != Cell{}) {
        if (m_isEnterHeld || !nudge(step)) {
            moveCursor(step, event->modifiers());
        }
    } else if (!isEnter(*event)) {
        ZoomView::keyPressEvent(event);
    } else if (!m_isEnterHeld) {
        moveCursor({}, event->modifiers());
        m_isEnterHeld = !m_cursor.empty();
        if (m_isEnterHeld) {
            pointerPressed(atCursor(QEvent::MouseButtonPress, event->modifiers()));
        }
    }
}

void PaintView::keyReleaseEvent(QKeyEvent* event) {
    if (isEnter(*event) && !event->isAutoRepeat() && std::exchange(m_isEnterHeld, false)) {
        pointerReleased(atCursor(QEvent::MouseButtonRelease, event->modifiers()));
    }
    ZoomView::keyReleaseEvent(event);
}

void PaintView::focusOutEvent(QFocusEvent* event) {
    if (std::exchange(m_isEnterHeld, false)) {
        cancelGesture();
    }
    ZoomView::focusOutEvent(event);
}

void PaintView::mousePressEvent(QMouseEvent* event) {
    dropCursor();
    ZoomView::mousePressEvent(event);
}

void PaintView::paintEvent(QPaintEvent* event) {
    ZoomView::paintEvent(event);
    if (!m_cursor.empty()) {
        const picture::DeviceRect area = anchor().toDevice(m_cursor);
        const QRectF shown(QPointF(area.x, area.y) / devicePixelRatio(),
                           QSizeF(area.w, area.h) / devicePixelRatio());
        QPainter painter(this);
        for (const auto& [colour, width] : {std::pair(Qt::black, 4), {Qt::white, 2}}) {
            painter.setPen(QPen(colour, width));
            painter.drawRect(shown.adjusted(-2, -2, 2, 2));
        }
    }
}

} // namespace pr::editor
