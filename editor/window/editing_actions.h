#pragma once

#include "window/level/level_canvas.h"

class QMenu;
class QToolBar;

/// The actions that work on the canvas, each in its menu and, if it has an icon, on the tool bar.
namespace pr::editor {

struct Canvases {
    LevelCanvas* level = nullptr;
    PaintView* sprite = nullptr;

    PaintView& active() const { return sprite->isVisible() ? *sprite : *level; }
};

/// `canvases` outlives the actions.
void addEditActions(QMenu& menu, QToolBar& bar, Workspace& workspace, const Canvases& canvases);
void addToolActions(QMenu& menu, QToolBar& bar, Workspace& workspace, const Canvases& canvases);
void addViewActions(QMenu& menu, QToolBar& bar, const Canvases& canvases);

} // namespace pr::editor
