#pragma once

#include "model/schema.h"

#include <optional>

/// Tiles from sheets and from Tiled's maps, on their way into a project.
namespace pr::tiles {

/// Null if there is no mode, or it has no tiles.
const LayerSchema* layerOf(const ModeSchema* mode);

/// Where a tile was cut from. Nothing stores this but its kind's name: "coast-3b" is from the
/// third row and second column of "coast". A final number would make the sprites one animation.
struct SheetPlace {
    std::string sheet;
    Cell cell;

    static std::optional<SheetPlace> ofKind(const std::string& name);
    std::string kindName() const;
    std::string spriteName() const;
};

/// The properties of a tile kind.
inline constexpr const char* spriteKey = "sprite";
inline constexpr const char* solidKey = "solid";
inline constexpr const char* edgesKey = "edges";
inline constexpr const char* turnedKey = "turned";

bool hasFlag(const Kind& kind, const char* key);

} // namespace pr::tiles
