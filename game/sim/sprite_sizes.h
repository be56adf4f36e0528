#pragma once

#include "sim/mode.h"

namespace pr::sim {

/// Sprites that are far too large for their use, as art drawn for another game often is.
std::vector<LevelWarning> checkSpriteSizes(const Stage& stage, const ModeSchema& schema);

} // namespace pr::sim
