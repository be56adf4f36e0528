#include "window/level/path_editor.h"

#include "window/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace pr::editor {
namespace {

constexpr double gripRadius = 8;
const QColor curveColour(0x7f, 0xe7, 0xf2);

QPen faintPen() {
    return {QColor(0x7f, 0xe7, 0xf2, 130), 1, Qt::DashLine};
}

template <class Place>
QPainterPath outlineOf(const sim::PathDesign& path, const Place& place) {
    QPainterPath outline(place(path.points.front().at));
    for (int index = 0; index < curveCount(path); ++index) {
        const auto [from, out, in, to] = curveFrom(path, index);
        outline.cubicTo(place(out), place(in), place(to));
    }
    return outline;
}

Point withinReach(Point point) {
    return {std::clamp(point.x, -limits::pathReach, limits::pathReach),
            std::clamp(point.y, -limits::pathReach, limits::pathReach)};
}

} // namespace

QIcon pathIcon(const sim::PathDesign& path, int side) {
    constexpr int sharpness = 2;
    const QPainterPath outline =
        outlineOf(path, [](Point point) { return QPointF(point.x, point.y); });
    const QRectF bounds = outline.boundingRect();
    const double scale = (side - 3) * sharpness / std::max({1.0, bounds.width(), bounds.height()});
    QPixmap picture(side * sharpness, side * sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(picture.rect().center());
    painter.strokePath(
        QTransform::fromScale(scale, scale).map(outline.translated(-bounds.center())),
        QPen(curveColour, 1.3 * sharpness));
    painter.end();
    return picture;
}

QPointF PathEditor::toWidget(Point point) const {
    return m_canvas.toWidget(point + m_screen);
}

Point PathEditor::toScreen(QPointF position) const {
    return m_canvas.toContent(position) - m_screen;
}

bool PathEditor::isActive() const {
    return pathOf(m_workspace.part()).has_value();
}

int PathEditor::chosenOf(const sim::PathDesign& path) const {
    return std::min(m_workspace.pathPoint(), static_cast<int>(path.points.size()) - 1);
}

bool PathEditor::isNear(QPointF position, Point point) const {
    return QLineF(position, toWidget(point)).length() <= gripRadius;
}

void PathEditor::press(QPointF position, Qt::MouseButton button) {
    sim::PathDesign path = *pathOf(m_workspace.part());
    PathPoints& points = path.points;
    int index = static_cast<int>(
        std::ranges::find_if(points,
                             [&](const PathPoint& point) { return isNear(position, point.at); }) -
        points.begin());
    const bool isOnPoint = index < std::ssize(points);
    if (button == Qt::RightButton) {
        if (isOnPoint && points.size() > 2) {
            points.erase(points.begin() + index);
            commit("Remove a path's point", points);
        } else if (isOnPoint) {
            emit m_workspace.feedback().said("A path needs at least two points.");
        }
        return;
    }

    const Point pointer = toScreen(position);
    const Point at = points[chosenOf(path)].at;
    const Point handle = handleOf(points, chosenOf(path), path.loops);
    m_grip = isOnPoint                       ? Grip::Point
             : isNear(position, at + handle) ? Grip::HandleOut
             : isNear(position, at - handle) ? Grip::HandleIn
                                             : Grip::Point;
    if (m_grip != Grip::Point) {
        index = chosenOf(path);
    } else if (!isOnPoint && std::ssize(points) == limits::pointsInPath) {
        emit m_workspace.feedback().said(
            QString("A path may have %1 points.").arg(limits::pointsInPath));
        return;
    } else if (!isOnPoint) {
        index = addPathPoint(path, withinReach(pointer),
                             2 + toScreen(position + QPointF(gripRadius, 0)).x - pointer.x);
    }
    m_slack = m_grip == Grip::Point ? points[index].at - pointer : Point{};
    m_workspace.choosePart(std::string(m_workspace.part()->name), index);
    m_draft = std::move(path);
}

void PathEditor::dragTo(QPointF position) {
    if (!m_draft) {
        return;
    }
    PathPoint& point = m_draft->points[chosenOf(*m_draft)];
    const Point to = toScreen(position) + m_slack;
    if (m_grip == Grip::Point) {
        point.at = withinReach(to);
    } else {
        point.handle = withinReach(m_grip == Grip::HandleOut ? to - point.at : point.at - to);
    }
}

void PathEditor::release() {
    if (const auto draft = std::exchange(m_draft, std::nullopt);
        draft && draft->points != pathOf(m_workspace.part())->points) {
        commit("Shape a path", draft->points);
    }
}

void PathEditor::commit(const QString& name, const PathPoints& points) {
    const std::string path = m_workspace.part()->name;
    m_workspace.document().edit(name,
                                [&](Project& project) { setPathPoints(project, path, points); });
}

void PathEditor::drawCurve(QPainter& painter, const sim::PathDesign& path, Point start, Flip flip,
                           const QPen& pen) const {
    const QPainterPath outline = outlineOf(path, [&](Point point) {
        const Point shift = point - path.points.front().at;
        return toWidget(start + Point{flip.x ? -shift.x : shift.x, flip.y ? -shift.y : shift.y});
    });
    painter.strokePath(outline, pen);
    // Arrowheads say which way it goes.
    for (const double share : {0.2, 0.5, 0.8}) {
        painter.save();
        painter.translate(outline.pointAtPercent(share));
        painter.rotate(-outline.angleAtPercent(share));
        painter.setPen(QPen(pen.color(), pen.widthF()));
        painter.drawPolyline(QPolygonF({{-5, -4}, {1, 0}, {-5, 4}}));
        painter.restore();
    }
}

void PathEditor::drawWavePath(QPainter& painter) const {
    const Object& wave = m_workspace.grid().wave;
    const Value* name = findKey(wave, sim::pathRole);
    const Value* mirror = findKey(wave, waveMirrorKey);
    const Kind* kind = name && name->is<std::string>()
                           ? m_workspace.project().findKind(name->as<std::string>())
                           : nullptr;
    const auto path = kind && kind == m_workspace.part() && m_draft ? m_draft : pathOf(kind);
    const Point start = path ? path->points.front().at : Point{};
    if (path && (!mirror || *mirror != Value("yes"))) {
        drawCurve(painter, *path, start, {}, faintPen());
    }
    if (path && mirror && *mirror != Value("no")) {
        const Scene& scene = m_workspace.scene();
        const Flip flip{scene.course.x == 0, scene.course.x != 0};
        drawCurve(painter, *path, flipped(Rect::at(start, {}), scene.size, flip).corner(), flip,
                  faintPen());
    }
}

void PathEditor::draw(QPainter& painter, const sim::Stage* stage) const {
    constexpr std::size_t mostShown = 6;
    painter.setRenderHint(QPainter::Antialiasing);
    // A rewound moment may be in another wave.
    if (const auto& rewind = m_workspace.traces().rewind; !rewind || rewind->tick() == 0) {
        drawWavePath(painter);
    }
    if (!isActive()) {
        return;
    }
    const sim::PathDesign path = m_draft ? *m_draft : *pathOf(m_workspace.part());
    const QColor chosen = QColor::fromRgb(accent.hex());
    std::vector<sim::Piece> pieces =
        stage ? piecesOnPath(*stage, m_workspace.part()->name) : std::vector<sim::Piece>{};
    std::ranges::stable_partition(pieces, [this](const sim::Piece& piece) {
        return m_workspace.scene().rect().contains(piece.position - m_screen);
    });
    for (const sim::Piece& piece : std::span(pieces).first(std::min(mostShown, pieces.size()))) {
        drawCurve(painter, path, piece.position - m_screen,
                  m_workspace.scene().course.x != 0 ? Flip{.y = piece.flip != Flip{}} : piece.flip,
                  faintPen());
    }
    drawCurve(painter, path, path.points.front().at, {}, QPen(curveColour, 2));

    const Point at = path.points[chosenOf(path)].at;
    const Point handle = handleOf(path.points, chosenOf(path), path.loops);
    painter.setPen(chosen);
    painter.setBrush(Qt::black);
    painter.drawLine(toWidget(at - handle), toWidget(at + handle));
    painter.drawEllipse(toWidget(at - handle), 4, 4);
    painter.drawEllipse(toWidget(at + handle), 4, 4);
    for (int index = 0; index < std::ssize(path.points); ++index) {
        const QPointF place = toWidget(path.points[index].at);
        painter.fillRect(QRectF(place - QPointF(4.5, 4.5), QSizeF(9, 9)),
                         index == chosenOf(path) ? chosen : curveColour);
        if (const int pause = path.points[index].pause; pause > 0) {
            painter.drawText(place + QPointF(8, -6), QString("%1 s").arg(pause / 1000.0));
        }
    }
}

} // namespace pr::editor
