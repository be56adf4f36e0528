#include "formats/json.h"
#include "importers/sheet_readers.h"
#include "model/colour_text.h"
#include "model/file_set.h"

#include <climits>

namespace pr::packer {
namespace {

/// An element of a .tsx file, as Tiled would have saved it in JSON.
Object tiledObject(const XmlElement& element) {
    Object object;
    for (const char* key : {"id", "x", "y", "width", "height", "tilewidth", "tileheight", "margin",
                            "spacing", "tileid", "duration"}) {
        if (element.has(key)) {
            object.emplace_back(key, element.number(key));
        }
    }
    List tiles;
    for (const XmlElement& child : element.children) {
        if (child.name == "image") {
            object.emplace_back("image", child.textOf("source"));
            if (const std::string key = child.textOf("trans"); !key.empty()) {
                object.emplace_back("transparentcolor", key.starts_with('#') ? key : "#" + key);
            }
        } else if (child.name == "tile") {
            tiles.emplace_back(tiledObject(child));
        } else if (child.name == "animation") {
            List steps;
            std::ranges::transform(child.children, std::back_inserter(steps), tiledObject);
            object.emplace_back("animation", steps);
        } else {
            object.emplace_back(child.name.toStdString(), Value());
        }
    }
    object.emplace_back("tiles", tiles);
    return object;
}

Size addTiledPage(const Node& node, io::AtlasBuilder& builder) {
    builder.addPage({.where = node["image"].problem({}),
                     .image = node["image"].text(),
                     .key = colourNamed(node.textOr("transparentcolor", ""))});
    return builder.sizeOfLastPage();
}

/// By the tiles' ids.
using TileNames = std::map<int, std::string>;

TileNames addTileGrid(const Node& root, const std::string& stem, io::AtlasBuilder& builder) {
    const Size tile{root["tilewidth"].integer(1, limits::imageSide),
                    root["tileheight"].integer(1, limits::imageSide)};
    const int margin = root.integerOr("margin", 0, 0, limits::imageSide);
    const int spacing = root.integerOr("spacing", 0, 0, limits::imageSide);
    const Size sheet = addTiledPage(root, builder);
    TileNames names;
    for (int y = margin; y + tile.h <= sheet.h; y += tile.h + spacing) {
        for (int x = margin; x + tile.w <= sheet.w; x += tile.w + spacing) {
            const int id = static_cast<int>(names.size());
            names[id] = builder.addFrame({"tile " + std::to_string(id),
                                          stem + "_" + std::to_string(id),
                                          {.rect = Rect::at({x, y}, tile), .sourceSize = tile}});
        }
    }
    if (names.empty()) {
        root["tilewidth"].fail("no tile of " + toText(tile) + " fits on the " + toText(sheet) +
                               " sheet");
    }
    return names;
}

std::string addLoneTile(const Node& tile, const std::string& name, io::AtlasBuilder& builder) {
    const Size size = addTiledPage(tile, builder);
    const auto part = [&](const char* key, int fallback) {
        return tile.integerOr(key, fallback, 0, limits::imageSide);
    };
    const Rect rect{part("x", 0), part("y", 0), part("width", size.w), part("height", size.h)};
    return builder.addFrame({tile.place(), name, {.rect = rect, .sourceSize = rect.size()}});
}

Sprite tileAnimation(const Node& steps, const TileNames& names) {
    Sprite sprite;
    for (const Node& step : steps.items(limits::sprites, "frames")) {
        const auto name = names.find(step["tileid"].integer(0, INT_MAX));
        sprite.frames.push_back(name == names.end() ? step.place() : name->second);
        sprite.durations.push_back(
            std::max(1, step["duration"].integer(0, limits::frameMilliseconds)));
    }
    return sprite;
}

void warnOfMapData(std::vector<Node> nodes, const Node& root, io::AtlasBuilder& builder) {
    nodes.push_back(root);
    Names lost;
    for (const char* key :
         {"properties", "objectgroup", "wangsets", "terraintypes", "terrains", "tileoffset"}) {
        if (std::ranges::any_of(nodes,
                                [&](const Node& node) { return node.find(key).has_value(); })) {
            lost.push_back(inQuotes(key));
        }
    }
    if (!lost.empty()) {
        builder.warn(root.problem({}), "what only a map needs is left out: " + joined(lost));
    }
}

void readTileset(const Value& value, const std::string& path, io::AtlasBuilder& builder) {
    const Node root(value, path);
    const std::string stem = io::withoutExtension(io::fileNameOf(path));
    TileNames names = root.find("image") ? addTileGrid(root, stem, builder) : TileNames();
    const std::vector<Node> tiles =
        root.find("tiles") ? root["tiles"].items(limits::sprites, "tiles") : std::vector<Node>();
    for (const Node& tile : tiles) {
        if (const int id = tile["id"].integer(0, INT_MAX); tile.find("image")) {
            names[id] = addLoneTile(tile, stem + "_" + std::to_string(id), builder);
        }
    }
    if (names.empty()) {
        root.fail("this tileset has no image");
    }
    for (const Node& tile : tiles) {
        if (const auto steps = tile.find("animation")) {
            builder.addAnimation(
                builder.frameName(stem + "/" + std::to_string(tile["id"].integer(0, INT_MAX))),
                tileAnimation(*steps, names), steps->problem({}));
        }
    }
    warnOfMapData(tiles, root, builder);
}

} // namespace

std::string readTiledXml(const SheetText& file, io::AtlasBuilder& builder) {
    readTileset(tiledObject(parseXml(file.bytes, file.path)), file.path, builder);
    return {};
}

std::string readTiledJson(const SheetText& file, io::AtlasBuilder& builder) {
    readTileset(io::parseJson(file.bytes, file.path), file.path, builder);
    return {};
}

} // namespace pr::packer
