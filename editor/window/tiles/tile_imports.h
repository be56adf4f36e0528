#pragma once

#include "workspace/workspace.h"

class QWidget;

/// Each of these asks what it must, is one undo step, and reports its own failure.
namespace pr::editor {

/// Cuts a picture into tiles. The level has a layer for them.
void importTileSheet(Workspace& workspace, const QString& path, QWidget* parent);
/// Into the level that is shown, or into a new one if that has no tiles.
void importTiledMap(Workspace& workspace, const QString& path);

void browseForTileSheet(Workspace& workspace, QWidget* parent);
void browseForTiledMap(Workspace& workspace, QWidget* parent);

} // namespace pr::editor
