#pragma once

#include "model/atlas.h"

namespace pr::editor {

/// The names of frames and sprites that export makes start with this.
inline constexpr std::string_view derivedPrefix = "derived:";

/// The image at `stage` out of `stages`: cracked, chipped and darker, each stage more than the
/// last. Images of one size crack alike, so an animation keeps its cracks.
Image damaged(Image image, int stage, int stages);

/// Gives each of these sprites so many damage stages, on further pages of the atlas.
void deriveDamage(Atlas& atlas, const ByName<int>& stagesBySprite);

} // namespace pr::editor
