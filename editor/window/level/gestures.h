#pragma once

#include "window/level/targets.h"
#include "workspace/workspace.h"

namespace pr::editor {

/// What the canvas shows while the mouse is down, and does when it is let go. Until then the
/// document is untouched, so a gesture can be dropped at any moment.
class Gesture {
public:
    Gesture(Workspace& workspace, Target target, Point start);
    virtual ~Gesture() = default;

    virtual void dragTo(Point point, Qt::KeyboardModifiers modifiers) = 0;
    /// One undo step at most.
    virtual void finish();

    const Level& draft() const { return m_draft; }
    /// The cells to show as selected.
    const tools::CellRect& marked() const { return m_marked; }

protected:
    Cell cellAt(Point point) const;
    const Grid& grid() const {
        return m_before.layers.at(m_target.grid.layer)[m_target.grid.index];
    }
    /// Starts the draft afresh, and gives its grid.
    Grid& redraft();

    Workspace& m_workspace;
    Target m_target;
    Point m_start;
    QString m_name;
    Level m_before;
    Level m_draft;
    tools::CellRect m_marked;
};

using GesturePtr = std::unique_ptr<Gesture>;

/// The level and the workspace outlive the surface.
tools::Surface surfaceOf(Workspace& workspace, const Level& level, const GridRef& ref);

/// With the workspace's tool. A brush may start from an earlier point, to draw a line from there.
GesturePtr paintGesture(Workspace& workspace, const Target& target, Point start);
GesturePtr selectGesture(Workspace& workspace, const Target& target, Point start);
/// Makes a brush of the cells that it spans, or takes up the eraser if they are empty.
GesturePtr captureGesture(Workspace& workspace, const Target& target, Point start);
GesturePtr moveCellsGesture(Workspace& workspace, const Target& target, Point start,
                            tools::CellRect cells);
/// Moves all copies, or with Shift only the target.
GesturePtr moveGridGesture(Workspace& workspace, const Target& target, Point start);
GesturePtr resizeGridGesture(Workspace& workspace, const Target& target, Point start);

} // namespace pr::editor
