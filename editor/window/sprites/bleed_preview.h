#pragma once

#include "model/atlas.h"

#include <QFont>
#include <QPixmap>

namespace pr::editor {

/// A frame as an engine that filters would show it at three zooms, with its gutter and without.
/// `twins` are its names.
QPixmap bleedPreview(const Atlas& packed, int gutter, const Atlas& bare, const Names& twins,
                     const QFont& font, double ratio);

} // namespace pr::editor
