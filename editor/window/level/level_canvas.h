#pragma once

#include "document/preview.h"
#include "window/level/attachment_editor.h"
#include "window/level/gestures.h"
#include "window/level/path_editor.h"
#include "window/widgets/paint_view.h"

#include <QScrollBar>
#include <QShortcut>

namespace pr::editor {

/// The level as the game will show it, and the place where it is painted.
class LevelCanvas : public PaintView {
public:
    explicit LevelCanvas(Workspace& workspace);

    void showGrid(bool on) override;
    void lightSky(bool on);
    bool cancelGesture() override;
    void selectAll() override;
    void copy() override;
    void eraseSelection() override;
    void paste() override;
    /// Without a selection, the brush.
    void flip(Flip axis) override;
    /// Into the grid at `point`, or else the current one.
    void importPicture(const QString& path, std::optional<Point> point = {});

protected:
    Rect cellAround(std::optional<Point> point) const override;
    void drawContent(picture::Picture& picture) override;
    void drawLabels(QPainter& painter) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Handle { None, Move, Resize };

    const Level& shownLevel() const { return m_gesture ? m_gesture->draft() : m_workspace.level(); }
    const Grid& shownGrid() const;
    picture::DeviceRect handleRect(Handle handle, Point corner) const;
    std::pair<Handle, Target> handleAt(QPointF position) const;
    GesturePtr gestureFor(const QMouseEvent& event);
    void replaceSelection(const QString& name, const tools::Stamp& stamp);
    void refresh();
    /// The scene, or a whole course.
    Rect extent() const;
    void showScrollBar();
    void followScrollBar();
    void scrollBarTo(Point corner);
    void followRewind();
    void followPart();

    // level_canvas_drawing.cpp
    void drawGrids(picture::Picture& picture) const;
    void drawPaintedCells(picture::Picture& picture) const;
    void drawSolidCells(picture::Picture& picture, Point corner) const;
    void drawCurrentCopy(picture::Picture& picture, Point corner) const;
    void drawGhost(picture::Picture& picture, Point point);

    Workspace& m_workspace;
    std::optional<Preview> m_preview;
    PathEditor m_pathEditor{m_workspace, *this};
    AttachmentEditor m_attachments{m_workspace};
    GesturePtr m_gesture;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    /// In the current grid of m_selectionLevel.
    tools::CellRect m_selection;
    std::string m_selectionLevel;
    tools::Stamp m_clipboard;
    std::optional<Point> m_hover;
    std::optional<Point> m_lastPainted;
    std::optional<Point> m_pointedAt;
    bool m_showsGrid = true;
    bool m_isSkyLit = false;
    bool m_hasMadeRoomForPath = false;
    /// A path is chosen in a panel, which keeps the focus.
    QShortcut* m_leavePath = new QShortcut(Qt::Key_Escape, this);
    sim::Ticks m_age = 0;
    QTimer m_animation;
    QScrollBar* m_scrollBar = new QScrollBar(Qt::Horizontal, this);
    sim::Ticks m_rewoundTo = 0;
    std::string m_scrolledLevel;
};

} // namespace pr::editor
