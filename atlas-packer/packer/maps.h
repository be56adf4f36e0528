#pragma once

#include "formats/atlas_builder.h"
#include "packer/sources.h"

/// Normal maps: second pictures of sprites, which lie at the same places on sheets of their own.
namespace pr::packer {

/// Moves each image whose name ends in `suffix` to the sprite that it belongs to.
void adoptMaps(const std::string& suffix, Sources& sources, Problems& problems);

/// The atlas with the pages that lie beside its own, under their names and `suffix`. There is none
/// for an empty suffix, nor, with a warning, if one of them cannot be used.
std::optional<io::LoadedAtlas> mapsBeside(const io::LoadedAtlas& loaded, const std::string& suffix,
                                          Problems& warnings);

} // namespace pr::packer
