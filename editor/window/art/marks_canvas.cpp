#include "window/art/marks_canvas.h"

#include "atlases/sprite_marks.h"
#include "desktop/files.h"
#include "window/art/art_panels.h"
#include "window/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pr::editor {
namespace {

/// On the screen: how near the pointer must come to a line, or to where a pivot snaps.
constexpr double grabReach = 7;
constexpr QColor borderColour(0x7f, 0xf2, 0x9c);
constexpr QColor unsetColour(0xc8, 0xc8, 0xd8);

/// With a dark rim, so that it shows on any art.
void drawRimmed(QPainter& painter, QColor colour, Qt::PenStyle style,
                const std::function<void()>& draw) {
    painter.setPen(QPen(QColor(7, 6, 15, 200), 3.5));
    draw();
    painter.setPen(QPen(colour, 1.5, style));
    draw();
}

} // namespace

MarksCanvas::MarksCanvas(ArtSelection& selection) : ZoomView({1, 1}), m_selection(selection) {
    setObjectName("marks");
    connect(&selection, &ArtSelection::changed, this, &MarksCanvas::layOut);
}

void MarksCanvas::layOut() {
    m_shown.clear();
    int longest = 1;
    for (const std::string& name :
         std::span(m_selection.names())
             .first(std::min(mostShownSprites, m_selection.names().size()))) {
        const std::string frame = m_selection.frameOf(name);
        const Size size = m_selection.document().sprites().frames.at(frame).sourceSize;
        m_shown.push_back({name, frame, Rect::at({}, size)});
        longest = std::max({longest, size.w, size.h});
    }
    m_gap = std::max(3, longest / 6);
    double area = 0;
    for (const Shown& shown : m_shown) {
        area += static_cast<double>(shown.rect.grown(m_gap / 2).size().area());
    }
    constexpr double wideness = 3;
    const int rowLength = qRound(std::sqrt(wideness * area)) + m_gap;
    Point at{m_gap, m_gap};
    Size all{1, 1};
    for (Shown& shown : m_shown) {
        if (at.x > m_gap && at.x + shown.rect.w > rowLength) {
            at = {m_gap, all.h};
        }
        shown.rect = shown.rect.moved(at);
        at.x += shown.rect.w + m_gap;
        all = {std::max(all.w, at.x), std::max(all.h, shown.rect.bottom() + m_gap)};
    }
    setContent(all);
    update();
}

double MarksCanvas::scale() const {
    return static_cast<double>(anchor().zoom.n) / anchor().zoom.d / devicePixelRatio();
}

QPointF MarksCanvas::onWidget(const Shown& shown, QPointF within) const {
    return toWidget(shown.rect.corner()) + ((within - QPointF(0.5, 0.5)) * scale());
}

QPointF MarksCanvas::inSprite(const Shown& shown, QPointF position) const {
    return (position - onWidget(shown, {})) / scale();
}

QPointF MarksCanvas::positionOf(const std::string& sprite, QPointF within) const {
    const auto shown = std::ranges::find(m_shown, sprite, &Shown::name);
    return shown == m_shown.end() ? QPointF() : onWidget(*shown, within);
}

const MarksCanvas::Shown* MarksCanvas::nearestTo(QPointF position) const {
    const auto nearest = std::ranges::min_element(m_shown, {}, [&](const Shown& shown) {
        const QPointF at = inSprite(shown, position);
        return std::max({-at.x(), -at.y(), at.x() - shown.rect.w, at.y() - shown.rect.h});
    });
    return nearest == m_shown.end() ? nullptr : &*nearest;
}

MarksCanvas::Sides MarksCanvas::sidesAt(const Shown& shown, QPointF position) const {
    const Borders borders =
        m_selection.document().detailsOf(shown.frame).borders.value_or(Borders());
    const QPointF at = inSprite(shown, position);
    Sides sides;
    const auto add = [&](int Borders::* lead, int Borders::* trail, double along, int length) {
        const double fromLead = std::abs(along - borders.*lead);
        const double fromTrail = std::abs(along - (length - borders.*trail));
        if (std::min(fromLead, fromTrail) * scale() <= grabReach) {
            sides.push_back(fromLead <= fromTrail ? lead : trail);
        }
    };
    add(&Borders::left, &Borders::right, at.x(), shown.rect.w);
    add(&Borders::top, &Borders::bottom, at.y(), shown.rect.h);
    return sides;
}

void MarksCanvas::drag(const Shown& shown, QPointF position) {
    const QPointF at = inSprite(shown, position);
    const QString step = QString("drag %1").arg(m_drags);
    if (m_selection.tool() == ArtSelection::Tool::Pivot) {
        // To an edge or the middle if one is near, and else to a pixel's corner.
        const auto fraction = [this](double along, int length) {
            const double half = std::round(2 * along / length) / 2;
            const bool snaps =
                half >= 0 && half <= 1 && std::abs((half * length) - along) * scale() <= grabReach;
            return (snaps ? half : std::round(along) / length) + 0.0;
        };
        setPivots(m_selection.document(), m_selection.names(),
                  PivotFraction{fraction(at.x(), shown.rect.w), fraction(at.y(), shown.rect.h)},
                  step);
    } else if (!m_draggedSides.empty()) {
        const Borders there{qRound(at.x()), qRound(at.y()), shown.rect.w - qRound(at.x()),
                            shown.rect.h - qRound(at.y())};
        BorderChange change;
        for (const auto side : m_draggedSides) {
            change.emplace_back(side, there.*side);
        }
        setBorders(m_selection.document(), m_selection.names(), change, step);
    }
}

void MarksCanvas::pointerPressed(const QMouseEvent& event) {
    const Shown* shown = nearestTo(event.position());
    if (!shown || event.button() != Qt::LeftButton ||
        !shown->rect.grown(m_gap).contains(toContent(event.position()))) {
        return;
    }
    ++m_drags;
    m_dragged = *shown;
    m_draggedSides = sidesAt(*shown, event.position());
    if (m_selection.tool() == ArtSelection::Tool::Pivot) {
        drag(*m_dragged, event.position());
    }
}

void MarksCanvas::pointerMoved(const QMouseEvent& event) {
    if (m_dragged) {
        drag(*m_dragged, event.position());
        return;
    }
    const Shown* shown = nearestTo(event.position());
    const bool isOver = shown && shown->rect.grown(m_gap).contains(toContent(event.position()));
    const Sides sides = isOver ? sidesAt(*shown, event.position()) : Sides();
    if (m_selection.tool() == ArtSelection::Tool::Pivot || sides.empty()) {
        setCursor(isOver && m_selection.tool() == ArtSelection::Tool::Pivot ? Qt::CrossCursor
                                                                            : Qt::ArrowCursor);
    } else {
        const bool isSideways = sides[0] == &Borders::left || sides[0] == &Borders::right;
        setCursor(sides.size() == 2 ? Qt::SizeAllCursor
                  : isSideways      ? Qt::SplitHCursor
                                    : Qt::SplitVCursor);
    }
}

void MarksCanvas::pointerReleased(const QMouseEvent& /*event*/) {
    m_dragged.reset();
}

void MarksCanvas::keyPressEvent(QKeyEvent* event) {
    const std::map<int, Point> steps{{Qt::Key_Left, {-1, 0}},
                                     {Qt::Key_Right, {1, 0}},
                                     {Qt::Key_Up, {0, -1}},
                                     {Qt::Key_Down, {0, 1}}};
    if (!steps.contains(event->key()) || m_shown.empty() ||
        m_selection.tool() != ArtSelection::Tool::Pivot) {
        ZoomView::keyPressEvent(event);
        return;
    }
    const Size size = m_shown.front().rect.size();
    const PivotFraction pivot = m_selection.document()
                                    .detailsOf(m_shown.front().frame)
                                    .anchor.value_or(PivotFraction{0.5, 0.5});
    const Point step = steps.at(event->key());
    const PivotFraction moved = PivotFraction::of(pivot.pixelIn(size) + step, size);
    setPivots(m_selection.document(), m_selection.names(),
              PivotFraction{step.x == 0 ? pivot.x : moved.x, step.y == 0 ? pivot.y : moved.y},
              "nudge");
}

void MarksCanvas::drawContent(picture::Picture& picture) {
    const Atlas& sprites = m_selection.document().sprites();
    for (const Shown& shown : m_shown) {
        const Frame& frame = sprites.frames.at(shown.frame);
        drawCheckers(picture, anchor().toDevice(shown.rect));
        picture.draw(anchor(), shown.rect.corner(), {sprites.pages[frame.page].whole(), frame});
    }
}

void MarksCanvas::drawLabels(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shown& shown : m_shown) {
        const QRectF under(onWidget(shown, {-m_gap / 2.0, double(shown.rect.h)}) +
                               QPointF(2, grabReach + 2),
                           QSizeF(((shown.rect.w + m_gap) * scale()) - 4, fontMetrics().height()));
        if (m_gap * scale() > under.height() + grabReach) {
            painter.setPen(unsetColour);
            painter.drawText(
                under, Qt::AlignCenter,
                fontMetrics().elidedText(io::qt(shown.name), Qt::ElideLeft, qFloor(under.width())));
        }
        if (m_selection.tool() == ArtSelection::Tool::Pivot) {
            drawPivot(painter, shown);
        } else {
            drawBorders(painter, shown);
        }
    }
}

void MarksCanvas::drawPivot(QPainter& painter, const Shown& shown) const {
    const std::optional<PivotFraction> own = m_selection.document().detailsOf(shown.frame).anchor;
    const PivotFraction pivot = own.value_or(PivotFraction{0.5, 0.5});
    const QPointF at = onWidget(shown, {pivot.x * shown.rect.w, pivot.y * shown.rect.h});
    drawRimmed(painter, own ? QColor(accent.hex()) : unsetColour, Qt::SolidLine, [&] {
        constexpr double arm = 11;
        painter.drawEllipse(at, grabReach, grabReach);
        painter.drawLine(at - QPointF(arm, 0), at + QPointF(arm, 0));
        painter.drawLine(at - QPointF(0, arm), at + QPointF(0, arm));
    });
}

void MarksCanvas::drawBorders(QPainter& painter, const Shown& shown) const {
    const std::optional<Borders> own = m_selection.document().detailsOf(shown.frame).borders;
    const Rect centre = own.value_or(Borders()).centreIn(shown.rect.size());
    const QPointF across(grabReach, 0);
    const QPointF down(0, grabReach);
    QList<QLineF> lines;
    for (const int x : {centre.x, centre.right()}) {
        lines << QLineF(onWidget(shown, QPointF(x, 0)) - down,
                        onWidget(shown, QPointF(x, shown.rect.h)) + down);
    }
    for (const int y : {centre.y, centre.bottom()}) {
        lines << QLineF(onWidget(shown, QPointF(0, y)) - across,
                        onWidget(shown, QPointF(shown.rect.w, y)) + across);
    }
    const QColor colour = own ? borderColour : unsetColour;
    drawRimmed(painter, colour, own ? Qt::SolidLine : Qt::DashLine,
               [&] { painter.drawLines(lines); });
    painter.setPen(Qt::black);
    painter.setBrush(colour);
    for (const QLineF& line : lines) {
        painter.drawEllipse(line.center(), 4, 4);
    }
    painter.setBrush(Qt::NoBrush);
}

} // namespace pr::editor
