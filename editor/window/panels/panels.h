#pragma once

#include "workspace/workspace.h"

class QWidget;

/// Each panel shows a part of the workspace, and edits it only through the document.
namespace pr::editor {

struct NameLists;

/// Follows the workspace for as long as `owner` lives.
NameLists& nameListsOf(Workspace& workspace, QObject* owner);

QWidget* levelsPanel(Workspace& workspace);
QWidget* libraryPanel(Workspace& workspace);
QWidget* palettePanel(Workspace& workspace, NameLists& names);
QWidget* problemsPanel(Workspace& workspace);
/// Its actions start an analysis.
QWidget* analysisPanel(Workspace& workspace);
QWidget* levelInspector(Workspace& workspace, NameLists& names);
QWidget* kindInspector(Workspace& workspace, NameLists& names);
QWidget* storyPanel(Workspace& workspace, NameLists& names);
/// The current layer and grid: its cell size, copies and designs. A row, for above the canvas.
QWidget* gridBar(Workspace& workspace);

} // namespace pr::editor
