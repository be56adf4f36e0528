#pragma once

#include "document/path_edits.h"
#include "window/widgets/zoom_view.h"
#include "workspace/workspace.h"

#include <QIcon>

namespace pr::editor {

QIcon pathIcon(const sim::PathDesign& path, int side);

/// Edits the chosen path on a canvas. A drag works on a draft, and is one undo step.
class PathEditor {
public:
    PathEditor(Workspace& workspace, const ZoomView& canvas)
        : m_workspace(workspace), m_canvas(canvas) {}

    bool isActive() const;
    /// A path's points are places on the screen. On a course, that has its corner here.
    void setScreen(Point corner) { m_screen = corner; }
    Point screen() const { return m_screen; }
    QPointF toWidget(Point point) const;
    /// These three are for while it is active.
    void press(QPointF position, Qt::MouseButton button);
    void dragTo(QPointF position);
    void release();
    /// Says whether there was a drag to drop.
    bool cancel() { return std::exchange(m_draft, std::nullopt).has_value(); }

    /// The chosen path with its handles. Faintly, the same from where the stage's pieces start it,
    /// and the path of the current wave.
    void draw(QPainter& painter, const sim::Stage* stage) const;

private:
    Point toScreen(QPointF position) const;
    enum class Grip { Point, HandleOut, HandleIn };

    int chosenOf(const sim::PathDesign& path) const;
    bool isNear(QPointF position, Point point) const;
    void commit(const QString& name, const PathPoints& points);
    void drawCurve(QPainter& painter, const sim::PathDesign& path, Point start, Flip flip,
                   const QPen& pen) const;
    void drawWavePath(QPainter& painter) const;

    Workspace& m_workspace;
    const ZoomView& m_canvas;
    std::optional<sim::PathDesign> m_draft;
    Grip m_grip{};
    /// From the pointer to what it holds.
    Point m_slack;
    Point m_screen;
};

} // namespace pr::editor
