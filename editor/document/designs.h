#pragma once

#include "document/grid_edits.h"
#include "model/pack.h"

/// A design is a level with only one layer: a formation or a barrier, to be used again.
namespace pr::editor {

Level designOf(const Level& level, const std::string& layer);

/// Replaces the level's layer with the design's. A kind that the project lacks gives way to the
/// one of its kinds that seems most alike.
void applyDesign(Level& level, const Level& design, const Project& project);

/// Turns a picture into the grid's rows. Each cell gets the kind whose colour is nearest, and the
/// background stays empty. Throws if the layer has no kind, or the picture nothing to show.
void tracePicture(Level& level, const GridRef& ref, const Image& picture, const std::string& file,
                  const Project& project, const Atlas& atlas);

} // namespace pr::editor
