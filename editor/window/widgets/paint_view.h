#pragma once

#include "model/level.h"
#include "window/widgets/zoom_view.h"

#include <QMouseEvent>

namespace pr::editor {

/// A canvas that the Edit and Tools menus work on: of cells in a level, or of pixels in a sprite.
/// The arrows move a cursor over it, for which Enter is the mouse's button.
class PaintView : public ZoomView {
public:
    using ZoomView::ZoomView;

    virtual void showGrid(bool on) = 0;
    /// Drops what the mouse is in the middle of, and says whether there was anything.
    virtual bool cancelGesture() = 0;
    virtual void selectAll() = 0;
    virtual void copy() = 0;
    virtual void eraseSelection() = 0;
    /// What was copied becomes the brush.
    virtual void paste() = 0;
    /// The selection, if there is one.
    virtual void flip(Flip axis) = 0;

protected:
    /// The cell or pixel at a point, or for none the one that the cursor starts on. Empty if there
    /// is none.
    virtual Rect cellAround(std::optional<Point> point) const = 0;
    /// Moves what is selected by a step, and says whether there is anything.
    virtual bool nudge(Cell /*step*/) { return false; }
    void dropCursor();

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void moveCursor(Cell step, Qt::KeyboardModifiers modifiers);
    QMouseEvent atCursor(QEvent::Type type, Qt::KeyboardModifiers modifiers) const;

    /// Empty until a key is used.
    Rect m_cursor;
    bool m_isEnterHeld = false;
};

} // namespace pr::editor
