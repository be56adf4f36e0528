#pragma once

#include "window/level_canvas.h"

class QMenu;
class QToolBar;

/// The actions that work on the canvas, each in its menu and, if it has an icon, on the tool bar.
namespace pr::editor {

void addEditActions(QMenu& menu, QToolBar& bar, Workspace& workspace, LevelCanvas& canvas);
void addToolActions(QMenu& menu, QToolBar& bar, Workspace& workspace, LevelCanvas& canvas);
void addViewActions(QMenu& menu, QToolBar& bar, LevelCanvas& canvas);

} // namespace pr::editor
