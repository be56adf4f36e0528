#pragma once

#include "document/rewind.h"

namespace pr::editor {

/// Blots, from blue for a few deaths to red and yellow where most were.
void drawHeat(const std::vector<Point>& deaths, const picture::Anchor& level,
              picture::Picture& picture);
void drawTrail(const Trail& trail, const picture::Anchor& level, picture::Picture& picture);

} // namespace pr::editor
