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
/// For a level whose mode has tiles. Sheets and maps may be dropped on it.
QWidget* tilesPanel(Workspace& workspace);
QWidget* partsPanel(Workspace& workspace);
QWidget* problemsPanel(Workspace& workspace);
/// Its actions start an analysis.
QWidget* analysisPanel(Workspace& workspace);
QWidget* levelInspector(Workspace& workspace, NameLists& names);
QWidget* waveInspector(Workspace& workspace, NameLists& names);
/// Of the chosen part, or else of the brush's kind.
QWidget* kindInspector(Workspace& workspace, NameLists& names);
QWidget* storyPanel(Workspace& workspace, NameLists& names);
/// The project's title, logo and credits, and the settings that its levels share.
QWidget* gameTab(Workspace& workspace, NameLists& names);
QWidget* soundsTab(Workspace& workspace);

/// The current layer and grid: its cell size, copies and designs. A row, for above the canvas.
QWidget* gridBar(Workspace& workspace);
/// The level's waves in their order, to select and drag. A row, for above the timeline.
QWidget* waveStrip(Workspace& workspace);

/// These two show only while such a part is chosen.
QWidget* patternPreview(Workspace& workspace);
QWidget* pathPointForm(Workspace& workspace, NameLists& names);

} // namespace pr::editor
