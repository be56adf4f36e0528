#pragma once

#include "window/widgets/zoom_view.h"

namespace pr::editor {

/// A canvas that the Edit and Tools menus work on: of cells in a level, or of pixels in a sprite.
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
};

} // namespace pr::editor
