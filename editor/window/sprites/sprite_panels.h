#pragma once

#include "window/sprites/pixel_canvas.h"

namespace pr::editor {

struct NameLists;

/// The canvas among the panels below. Files dropped on it are imported.
QWidget* spriteTab(SpriteDesk& desk, PixelCanvas& canvas, NameLists& names);
QWidget* atlasTab(SpriteDesk& desk, NameLists& names);

QWidget* spriteList(SpriteDesk& desk);
QWidget* frameStrip(SpriteDesk& desk);
QWidget* colourPanel(SpriteDesk& desk);
/// The animation as it plays, and what sprites.json says of it.
QWidget* spriteInspector(SpriteDesk& desk, PixelCanvas& canvas, NameLists& names);

/// A lone image that may be a sheet goes through the slicing dialog first.
void importPaths(SpriteDesk& desk, const QStringList& paths, QWidget* parent);

} // namespace pr::editor
