#pragma once

#include "document/document.h"
#include "packer/slice.h"

namespace pr::editor {

/// Images, folders of them, and TexturePacker or Aseprite sheets. Returns the name of one new
/// frame. Throws, and changes nothing, unless all can be used.
std::string importFiles(Document& document, const QStringList& paths, Problems& warnings);

struct SheetCut {
    packer::SliceGrid grid;
    std::optional<Colour> transparent;
    /// Each row is an animation; else each cell is a sprite.
    bool byRows = true;
};

/// From the empty lines between the sprites; a sheet without any is taken for a strip of squares.
SheetCut guessCut(const Image& sheet);
Image withoutColour(Image image, std::optional<Colour> colour);
/// The cells that are not empty, named under `stem`. Throws if the grid does not divide the sheet.
ByName<Image> cutSheet(const Image& sheet, const SheetCut& cut, const std::string& stem,
                       const std::string& file);

} // namespace pr::editor
