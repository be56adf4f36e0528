#pragma once

#include "window/sprites/pixel_canvas.h"

namespace pr::editor {

struct NameLists;

/// The canvas among the panels below. Files dropped on it are imported.
QWidget* spriteTab(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names);
QWidget* atlasTab(SpriteWorkspace& spriteWorkspace, NameLists& names);

QWidget* spriteList(SpriteWorkspace& spriteWorkspace);
QWidget* frameStrip(SpriteWorkspace& spriteWorkspace);
QWidget* colourPanel(SpriteWorkspace& spriteWorkspace);
/// The animation as it plays, and what sprites.json says of it.
QWidget* spriteInspector(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names);

/// A lone image that may be a sheet goes through the slicing dialog first.
void importPaths(SpriteWorkspace& spriteWorkspace, const QStringList& paths, QWidget* parent);

} // namespace pr::editor
