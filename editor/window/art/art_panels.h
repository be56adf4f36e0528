#pragma once

#include "atlases/art_selection.h"

#include <QWidget>

/// The parts of the window for loose art.
namespace pr::editor {

struct NameLists;

/// The list, the canvas, the preview and the fields.
QWidget* marksTab(ArtSelection& selection);
/// `showSprites` is called when a frame has been clicked, and `build` for the button.
QWidget* artAtlasTab(ArtSelection& selection, NameLists& names, std::function<void()> showSprites,
                     std::function<void()> build);

QWidget* artList(ArtSelection& selection);
/// They play with their pivots on one line, or the first is stretched as a nine-slice.
QWidget* marksPreview(ArtSelection& selection);
QWidget* marksForm(ArtSelection& selection);

/// More are changed together, but not shown.
inline constexpr std::size_t mostShownSprites = 60;

} // namespace pr::editor
