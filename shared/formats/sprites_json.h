#pragma once

#include "model/atlas.h"
#include "model/node.h"

#include <functional>

namespace pr::io {

inline constexpr const char* spritesFile = "sprites.json";

/// An object of sprites by name: the "sprites" of sprites.json, and of an atlas's "meta".
ByName<Sprite> readSprites(const Node& table, Problems& warnings);
Object writeSprites(const ByName<Sprite>& sprites);

ByName<Sprite> readSpritesFile(std::string_view bytes, const std::string& file, Problems& warnings);
std::string writeSpritesFile(const ByName<Sprite>& sprites);

bool fitsIn(const Borders& borders, Size size);

/// Removes the descriptions that do not fit the atlas's frames, and says why. `place` leads to them
/// within their files.
Problems dropUnfitSprites(Atlas& atlas, const std::string& place,
                          const std::function<std::string(const std::string&)>& fileOf);

} // namespace pr::io
