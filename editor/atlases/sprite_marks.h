#pragma once

#include "atlases/art_document.h"

/// The pivots and nine-slice borders of loose art. Each change is one undo step for all of
/// `sprites`, which may name animations, stills, or single frames of an animation.
namespace pr::editor {

/// All get the same fraction of their size. None removes what sprites.json says.
void setPivots(ArtDocument& document, const Names& sprites, std::optional<PivotFraction> pivot,
               const QString& mergeKey = {});

/// Some of a nine-slice's sides, in pixels.
using BorderChange = std::vector<std::pair<int Borders::*, int>>;
/// Each sprite keeps its other sides, and gets as much of these as it has room for.
void setBorders(ArtDocument& document, const Names& sprites, const BorderChange& change,
                const QString& mergeKey = {});
void removeBorders(ArtDocument& document, const Names& sprites);

/// As engines stretch it. `size` has room for the borders.
Image stretched(const Image& image, Borders borders, Size size);

} // namespace pr::editor
