#pragma once

#include "document/sprite_import.h"
#include "window/sprites/pixel_canvas.h"

namespace pr::editor {

struct NameLists;

/// The canvas among the panels below. Files dropped on it are imported.
QWidget* spriteTab(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names);
QWidget* atlasTab(SpriteWorkspace& spriteWorkspace, NameLists& names);

QWidget* spriteList(SpriteWorkspace& spriteWorkspace);
QWidget* frameStrip(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas);
/// The brush's size, the wand, and what changes whole images. For above the canvas.
QWidget* imageBar(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas);
QWidget* colourPanel(SpriteWorkspace& spriteWorkspace);
/// The animation as it plays, and what sprites.json says of it.
QWidget* spriteInspector(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names);

enum class ImportBy {
    /// A large picture is only offered for slicing if it looks like a sheet.
    Field,
    Drop,
    /// The transparent colour is asked for, even where no background is to be seen.
    Button,
};

/// A dialog asks first how to cut a lone image that may be a sheet, and which colour to make
/// transparent in art that may have a background. Returns a new frame, or nothing if the user calls
/// it off. Throws, and changes nothing, unless all can be used.
std::string importArt(Workspace& workspace, const QStringList& paths, ImportBy way,
                      QWidget* parent);
/// The same, and then opens the sprite or reports the failure.
void importPaths(SpriteWorkspace& spriteWorkspace, const QStringList& paths, ImportBy way,
                 QWidget* parent);

/// The same dialog for a sheet of tiles, starting from a guess. None if the user calls it off.
std::optional<SheetCut> askHowToCutTiles(const Image& sheet, const std::string& file,
                                         QWidget* parent);

} // namespace pr::editor
