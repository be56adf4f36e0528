#pragma once

#include "model/atlas.h"
#include "packer/sources.h"

namespace pr::editor {

/// The names of frames and sprites that export makes start with this.
inline constexpr std::string_view derivedPrefix = "derived:";

/// The image at `stage` out of `stages`: cracked, chipped and darker, each stage more than the
/// last. Images of one size crack alike, so an animation keeps its cracks.
Image damaged(Image image, int stage, int stages);

/// Gives each of these sprites so many damage stages, on further pages of the atlas.
void deriveDamage(Atlas& atlas, const ByName<int>& stagesBySprite);

/// Packs the sources. Damage stages add many colours, so they get pages of their own where that
/// leaves the others few enough for a palette, which nearly halves their files.
Atlas packWithDamage(packer::Sources sources, const packer::Options& options);

} // namespace pr::editor
