#pragma once

#include "document/document.h"
#include "packer/slice.h"

namespace pr::editor {

/// Art on its way into a project.
struct ImportedArt {
    ByName<Image> images;
    ByName<Sprite> described;

    /// Pictures, folders of them, and sheets: all that the packer reads. Throws unless all can be
    /// used.
    static ImportedArt read(const QStringList& paths, Problems& warnings);

    /// Before each of its names.
    void addPrefix(const std::string& prefix);
    /// Whether any image may have a background: its corner is opaque.
    bool mayHaveBackground() const;

    struct Overview {
        Image picture;
        /// Where each image is, if there are several.
        std::vector<Rect> parts;
    };
    /// The first images side by side, each of them whole, on the colour of the first one's corner.
    Overview overview() const;
};

struct SheetCut {
    packer::SliceGrid grid;
    std::optional<Colour> transparent;
    /// Each row is an animation; else each cell is a sprite.
    bool byRows = true;
};

/// Throws if no game can show a picture of this size.
void requireSpriteSize(Size size, const std::string& file);
/// The colour of the corner, if the image has no transparency and much of that colour.
std::optional<Colour> guessBackground(const Image& image);
/// From the empty lines between the sprites; a sheet without any is taken for a strip of squares.
SheetCut guessCut(const Image& sheet);
Image withoutColour(Image image, std::optional<Colour> colour);
/// The cells that are not empty, named under `stem`. Throws if the grid does not divide the sheet.
ByName<Image> cutSheet(const Image& sheet, const SheetCut& cut, const std::string& stem,
                       const std::string& file);

} // namespace pr::editor
