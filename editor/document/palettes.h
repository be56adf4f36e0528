#pragma once

#include "model/atlas.h"

namespace pr::editor {

/// The commonest colours of the project's own sprites, ordered by hue.
std::vector<Colour> projectPalette(const Atlas& atlas);
/// A GIMP palette, or Aseprite's form of it with alpha.
std::vector<Colour> readPalette(const std::string& bytes, const std::string& file);

} // namespace pr::editor
