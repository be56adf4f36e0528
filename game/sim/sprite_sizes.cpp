#include "sim/sprite_sizes.h"

#include "sim/stage.h"

namespace pr::sim {
namespace {

/// Empty unless the visible part of the sprite is wider or higher than `room`.
std::string whyTooLarge(const Stage& stage, const Value* sprite, Size room) {
    const ShapeId shape = sprite ? stage.findShape(sprite->as<std::string>()) : -1;
    const Size size = shape < 0 ? Size() : stage.shapes[shape].hitBox.size();
    if (size.w <= room.w && size.h <= room.h) {
        return {};
    }
    return "the sprite " + inQuotes(stage.shapes[shape].name) + " covers " + toText(size) +
           " pixels, and more than " + toText(room) +
           " is too large here; scale it down on the editor's Sprites tab";
}

/// A scene that is larger than the usual one has room for larger sprites.
Size suitedSize(const Property& property, Size scene) {
    const int side = property.suitedSide * std::max(usualSceneSize.h, std::min(scene.w, scene.h)) /
                     usualSceneSize.h;
    return {side, side};
}

} // namespace

std::vector<LevelWarning> checkSpriteSizes(const Stage& stage, const ModeSchema& schema) {
    const Size scene = stage.scene.size;
    std::vector<LevelWarning> warnings;
    for (const Property& setting : schema.settings) {
        if (setting.suitedSide > 0) {
            warnings.push_back({.cause = whyTooLarge(stage, findKey(stage.settings, setting.key),
                                                     suitedSize(setting, scene)),
                                .setting = setting.key});
        }
    }
    for (const StageKind& kind : stage.kinds) {
        for (const Property& property : schema.findRole(kind.role)->properties) {
            // Whatever is painted should fit on the screen.
            const bool isPainted = property.key == "sprite" && !schema.isPart(kind.role);
            if (isPainted || property.suitedSide > 0) {
                warnings.push_back(
                    {.cause = whyTooLarge(stage, findKey(kind.properties, property.key),
                                          isPainted ? scene : suitedSize(property, scene)),
                     .kind = kind.name});
            }
        }
    }
    std::erase_if(warnings, [](const LevelWarning& warning) { return warning.cause.empty(); });
    return warnings;
}

} // namespace pr::sim
