#include "export/uses.h"

#include "loader/pack_loader.h"
#include "model/shell.h"

namespace pr::editor {
namespace {

void addUses(Uses& uses, const Properties& properties, const Object& values) {
    const Value* hp = findKey(values, "hp");
    const bool takesDamage = !hp || !hp->is<double>() || hp->as<double>() > 1;
    forEachName(properties, values, [&](const Property& property, const std::string& name) {
        if (property.type == Property::Type::Sound) {
            uses.sounds.insert(name);
        } else if (property.type == Property::Type::Sprite) {
            uses.sprites.insert(name);
            if (property.damageStages > 0 && takesDamage) {
                uses.damageStages[name] = std::max(uses.damageStages[name], property.damageStages);
            }
        }
    });
}

} // namespace

Uses Uses::of(const Project& project, Schemas schemas) {
    Uses uses{{project.logo, project.font, project.icon},
              {store::titleMusic, store::menuMoveSound, store::menuSelectSound}};
    addUses(uses, shellProperties(), project.shell);
    for (const Kind& kind : project.kinds) {
        addUses(uses, findRole(schemas, kind.role)->properties, kind.properties);
    }
    for (const auto& [name, level] : project.levels) {
        addUses(uses, findSchema(schemas, level.mode)->settings, level.settings);
        for (const auto& [key, entry] : level.legend) {
            const Kind& kind = *project.findKind(entry.kind);
            const Role& role = *findRole(schemas, kind.role);
            addUses(uses, role.properties, completeProperties(kind, entry.overrides, role));
        }
    }
    for (const auto& [name, story] : project.stories) {
        for (const auto& [cue, pages] : story.scenes) {
            for (const StoryPage& page : pages) {
                uses.sprites.insert(page.picture);
            }
        }
    }
    return uses;
}

void dropUnused(Assets& assets, Uses uses, std::string_view prefix) {
    Atlas& atlas = assets.atlas;
    std::set<std::string> frames;
    for (Names open(uses.sprites.begin(), uses.sprites.end()); !open.empty();) {
        const Sprite sprite = atlas.findSprite(open.back()).value_or(Sprite{});
        open.pop_back();
        frames.insert(sprite.frames.begin(), sprite.frames.end());
        for (const std::string& stage : sprite.damage) {
            if (uses.sprites.insert(stage).second) {
                open.push_back(stage);
            }
        }
    }
    const auto unusedAmong = [prefix](const std::set<std::string>& used) {
        return [&used, prefix](const auto& entry) {
            return entry.first.starts_with(prefix) && !used.contains(entry.first);
        };
    };
    std::erase_if(atlas.frames, unusedAmong(frames));
    std::erase_if(atlas.described, unusedAmong(uses.sprites));
    std::erase_if(assets.sounds, unusedAmong(uses.sounds));
    atlas.animations = findAnimations(keysOf(atlas.frames));
}

} // namespace pr::editor
