#include "document/legend_sprites.h"

namespace pr::editor {

std::string spriteOf(const Project& project, const LegendEntry& entry) {
    const Kind* kind = project.findKind(entry.kind);
    const Value* sprite = findKey(entry.overrides, "sprite");
    sprite = sprite || !kind ? sprite : findKey(kind->properties, "sprite");
    return sprite && sprite->is<std::string>() ? sprite->as<std::string>() : "";
}

bool isLopsided(const Project& project, const Atlas& atlas, const LegendEntry& entry) {
    const auto sprite = atlas.findSprite(spriteOf(project, entry));
    if (!sprite) {
        return false;
    }
    const Image image = atlas.restore(atlas.frames.at(sprite->frames.front()));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width() / 2; ++x) {
            if ((image.at(x, y).a == 0) != (image.at(image.width() - 1 - x, y).a == 0)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace pr::editor
