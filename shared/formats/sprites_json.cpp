#include "formats/sprites_json.h"

#include "formats/json.h"
#include "model/limits.h"
#include "model/versions.h"

namespace pr::io {
namespace {

std::optional<Borders> readBorders(const std::optional<Node>& node) {
    if (!node) {
        return std::nullopt;
    }
    const std::vector<Node> sides = node->items();
    if (sides.size() != 4) {
        node->fail("expected [left, top, right, bottom]");
    }
    const auto side = [&](int index) { return sides[index].integer(0, limits::imageSide); };
    return Borders{side(0), side(1), side(2), side(3)};
}

PivotFraction readAnchor(const Node& node) {
    const std::vector<Node> axes = node.items();
    if (axes.size() != 2) {
        node.fail("expected [x, y]");
    }
    return {axes[0].number(-limits::coordinate, limits::coordinate),
            axes[1].number(-limits::coordinate, limits::coordinate)};
}

Sprite readSprite(const Node& node, Problems& warnings) {
    Sprite sprite;
    sprite.unknown = node.unknownMembers({"frames", "durations", "direction", "pivot", "hit_box",
                                          "damage", "anchor", "borders", "padding", "repeat"},
                                         warnings);
    if (const auto frames = node.find("frames")) {
        sprite.frames = frames->texts(limits::sprites, "frames");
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
        sprite.damage = damage->texts(limits::damageStages, "stages");
    }
    if (const auto anchor = node.find("anchor")) {
        sprite.anchor = readAnchor(*anchor);
    }
    sprite.borders = readBorders(node.find("borders"));
    sprite.padding = readBorders(node.find("padding"));
    sprite.repeat = node.integerOr("repeat", 0, 0, limits::repeats);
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
    if (sprite.anchor) {
        object.emplace_back("anchor", List{sprite.anchor->x, sprite.anchor->y});
    }
    for (const auto& [key, sides] :
         {std::pair("borders", sprite.borders), {"padding", sprite.padding}}) {
        if (sides) {
            object.emplace_back(key, List{sides->left, sides->top, sides->right, sides->bottom});
        }
    }
    if (sprite.repeat > 0) {
        object.emplace_back("repeat", sprite.repeat);
    }
    return overlaid(std::move(object), sprite.unknown);
}

/// Finds the nearest name, which is slow.
using Hint = std::function<std::string()>;

/// Calls `report(key, cause, hint)` for each way in which a description does not fit the frames.
template <class Report>
void checkSprite(const std::string& name, const Atlas& atlas, const Report& report) {
    const auto sprite = atlas.findSprite(name);
    if (!sprite) {
        report("",
               "no image or animation has this name, and no \"frames\" are given; rename this "
               "entry, or take it out",
               [&] { return suggestion(name, keysOf(atlas.animations)); });
        return;
    }
    for (const std::string& frame : sprite->frames) {
        if (!atlas.frames.contains(frame)) {
            report(".frames", "there is no image " + inQuotes(frame),
                   [&] { return suggestion(frame, keysOf(atlas.frames)); });
        } else if (const Size size = atlas.frames.at(frame).sourceSize;
                   sprite->borders && !fitsIn(*sprite->borders, size)) {
            report(".borders",
                   "they do not fit into the " + toText(size) + " of " + inQuotes(frame), Hint());
        }
    }
    if (sprite->durations.size() > 1 && sprite->durations.size() != sprite->frames.size()) {
        report(".durations",
               counted(std::ssize(sprite->durations), "duration") + " for " +
                   counted(std::ssize(sprite->frames), "frame"),
               Hint());
    }
    for (const std::string& stage : sprite->damage) {
        if (!atlas.hasSprite(stage)) {
            report(".damage", "there is no sprite " + inQuotes(stage),
                   [&] { return suggestion(stage, atlas.spriteNames()); });
        }
    }
}

} // namespace

bool fitsIn(const Borders& borders, Size size) {
    const Rect centre = borders.centreIn(size);
    return std::min(
               {borders.left, borders.top, borders.right, borders.bottom, centre.w, centre.h}) >= 0;
}

ByName<Sprite> readSprites(const Node& table, Problems& warnings) {
    ByName<Sprite> sprites;
    for (const Node& member : table.members(limits::sprites, "sprites")) {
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
    return writeJson(Object{{"format", firstFormat}, {"sprites", writeSprites(sprites)}});
}

Problems dropUnfitSprites(Atlas& atlas, const std::string& place,
                          const std::function<std::string(const std::string&)>& fileOf) {
    Problems problems;
    Names unfit;
    for (const auto& entry : atlas.described) {
        const std::string& name = entry.first;
        checkSprite(name, atlas, [&](const char* key, const std::string& cause, const Hint& hint) {
            if (hasRoom(problems)) {
                problems.push_back({fileOf(name), place + "." + name + key,
                                    cause + (hint && deservesHint(problems) ? hint() : "")});
            }
            if (unfit.empty() || unfit.back() != name) {
                unfit.push_back(name);
            }
        });
    }
    for (const std::string& name : unfit) {
        atlas.described.erase(name);
    }
    for (auto& [name, sprite] : atlas.described) {
        std::erase_if(sprite.damage,
                      [&](const std::string& stage) { return !atlas.hasSprite(stage); });
    }
    return problems;
}

} // namespace pr::io
