#pragma once

#include "model/atlas.h"
#include "model/project.h"

namespace pr::editor {

/// The sprite that an entry shows; empty if it has none.
std::string spriteOf(const Project& project, const LegendEntry& entry);
/// Whether mirroring changes the outline of the entry's sprite, as it does for a shoulder block.
bool isLopsided(const Project& project, const Atlas& atlas, const LegendEntry& entry);

} // namespace pr::editor
