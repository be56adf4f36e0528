#include "io/sprites_json.h"

#include "io/json.h"
#include "model/limits.h"

namespace pr::io {
namespace {

Sprite readSprite(const Node& node, Problems& warnings) {
    node.unknownMembers(spriteKeys(), warnings);
    Sprite sprite;
    if (const auto frames = node.find("frames")) {
        sprite.frames = frames->texts();
    }
    if (const auto durations = node.find("durations")) {
        for (const Node& item :
             durations->value().is<List>() ? durations->items() : std::vector{*durations}) {
            sprite.durations.push_back(item.integer(1, limits::frameMilliseconds));
        }
    }
    if (const auto direction = node.find("direction")) {
        sprite.direction = static_cast<Direction>(direction->choice(directionNames()));
    }
    if (const auto pivot = node.find("pivot")) {
        sprite.pivot = pivot->point();
    }
    if (const auto hitBox = node.find("hit_box")) {
        sprite.hitBox = hitBox->rect();
    }
    if (const auto damage = node.find("damage")) {
        sprite.damage = damage->texts();
    }
    return sprite;
}

Object writeSprite(const Sprite& sprite) {
    Object object;
    if (!sprite.frames.empty()) {
        object.emplace_back("frames", listOf(sprite.frames));
    }
    if (!sprite.durations.empty()) {
        object.emplace_back("durations", sprite.durations.size() == 1 ? Value(sprite.durations[0])
                                                                      : listOf(sprite.durations));
    }
    if (sprite.direction != Direction::Forward) {
        object.emplace_back("direction", directionNames()[static_cast<int>(sprite.direction)]);
    }
    if (sprite.pivot) {
        object.emplace_back("pivot", *sprite.pivot);
    }
    if (sprite.hitBox) {
        object.emplace_back("hit_box", *sprite.hitBox);
    }
    if (!sprite.damage.empty()) {
        object.emplace_back("damage", listOf(sprite.damage));
    }
    return object;
}

} // namespace

const Names& spriteKeys() {
    static const Names keys{"frames", "durations", "direction", "pivot", "hit_box", "damage"};
    return keys;
}

ByName<Sprite> readSprites(const Node& table, Problems& warnings) {
    ByName<Sprite> sprites;
    for (const Node& member : table.members()) {
        sprites[member.key()] = readSprite(member, warnings);
    }
    return sprites;
}

Object writeSprites(const ByName<Sprite>& sprites) {
    Object table;
    for (const auto& [name, sprite] : sprites) {
        table.emplace_back(name, writeSprite(sprite));
    }
    return table;
}

ByName<Sprite> readSpritesFile(std::string_view bytes, const std::string& file,
                               Problems& warnings) {
    const Value value = parseComposedJson(bytes, file);
    const Node root(value, file);
    root.requireFormat();
    root.unknownMembers({"format", "sprites"}, warnings);
    return readSprites(root["sprites"], warnings);
}

std::string writeSpritesFile(const ByName<Sprite>& sprites) {
    return writeJson(Object{{"format", formatVersion}, {"sprites", writeSprites(sprites)}});
}

Problems checkSprites(const ByName<Sprite>& sprites, const Atlas& atlas, const std::string& file,
                      const std::string& place) {
    Problems problems;
    for (const auto& [name, described] : sprites) {
        const std::string where = place + "." + name;
        const auto sprite = atlas.findSprite(name);
        if (!sprite) {
            problems.push_back({file, where,
                                "no image or animation has this name, and no \"frames\" are given" +
                                    suggestion(name, keysOf(atlas.animations))});
            continue;
        }
        for (const std::string& frame : described.frames) {
            if (!atlas.frames.contains(frame)) {
                problems.push_back({file, where + ".frames",
                                    "there is no image " + inQuotes(frame) +
                                        suggestion(frame, keysOf(atlas.frames))});
            }
        }
        if (described.durations.size() > 1 && described.durations.size() != sprite->frames.size()) {
            problems.push_back({file, where + ".durations",
                                counted(std::ssize(described.durations), "duration") + " for " +
                                    counted(std::ssize(sprite->frames), "frame")});
        }
        for (const std::string& stage : described.damage) {
            if (!atlas.findSprite(stage)) {
                problems.push_back({file, where + ".damage",
                                    "there is no sprite " + inQuotes(stage) +
                                        suggestion(stage, atlas.spriteNames())});
            }
        }
    }
    return problems;
}

Problems dropUnfitSprites(Atlas& atlas,
                          const std::function<std::string(const std::string&)>& fileOf) {
    Problems problems;
    // Removing one may spoil another that names it as a damage stage.
    for (std::size_t before = 0; before != atlas.described.size();) {
        before = atlas.described.size();
        for (const std::string& name : keysOf(atlas.described)) {
            const Problems wrong =
                checkSprites({{name, atlas.described[name]}}, atlas, fileOf(name), "sprites");
            if (!wrong.empty()) {
                append(problems, wrong);
                atlas.described.erase(name);
            }
        }
    }
    return problems;
}

} // namespace pr::io
