#include "tiles/tiled/map_reader.h"

#include "desktop/files.h"
#include "tiles/tiled/tileset_reader.h"

#include <QDir>

#include <climits>

namespace pr::tiles {
namespace {

double numberOr(const Node& node, const char* key, double fallback, double least, double most) {
    const auto found = node.find(key);
    return found ? found->number(least, most) : fallback;
}

class MapReader {
public:
    MapReader(const Node& root, const FindFile& find, Problems& warnings)
        : m_root(root), m_reading{find, warnings} {}

    Map read() {
        readHead();
        readLayers(m_root, {});
        readTilesets();
        dropUnknownTiles();
        if (m_map.layers.empty()) {
            throw Error(m_map.file, "", "no tile is painted in a tile layer of this map");
        }
        if (m_root.flagOr("infinite", false)) {
            for (const MapLayer& layer : m_map.layers) {
                m_map.area = m_map.area.united(layer.bounds());
            }
        }
        checkRenderOrder();
        if (!m_reading.unread.empty()) {
            warn("", "these custom properties mean nothing here: " + joined(m_reading.unread));
        }
        return std::move(m_map);
    }

private:
    void warn(const std::string& place, const std::string& cause) {
        if (hasRoom(m_reading.warnings, Severity::Warning)) {
            m_reading.warnings.push_back({m_map.file, place, cause, Severity::Warning});
        }
    }

    void readHead() {
        m_map.file = m_root.file();
        if (m_root.textOr("type", "") == "tileset") {
            throw Error(
                m_map.file, "",
                "this is a tileset; import a map that uses it, or add its image as a sheet");
        }
        if (!m_root.find("orientation") && !m_root.find("layers")) {
            throw Error(m_map.file, "", "this is no map of Tiled's");
        }
        if (const std::string way = m_root.textOr("orientation", "orthogonal");
            way != "orthogonal") {
            m_root["orientation"].fail(inQuotes(way) +
                                       " maps are not supported, only orthogonal ones");
        }
        m_reading.cell =
            m_map.cell = {m_root["tilewidth"].integer(limits::leastTileSide, limits::cellSide),
                          m_root["tileheight"].integer(limits::leastTileSide, limits::cellSide)};
        if (!m_root.flagOr("infinite", false)) {
            m_map.area = {0, 0, m_root["width"].integer(1, limits::coordinate),
                          m_root["height"].integer(1, limits::coordinate)};
        }
        if (!m_root.textOr("backgroundcolor", "").empty()) {
            m_map.background = tiledColour(m_root["backgroundcolor"]);
        }
        for (const char* key : {"parallaxoriginx", "parallaxoriginy"}) {
            if (numberOr(m_root, key, 0, INT_MIN, INT_MAX) != 0) {
                warn(key,
                     "a parallax origin is not supported; all layers line up on the first screen");
            }
        }
        noteCustomProperties(m_root, {}, m_reading.unread);
    }

    MapLayer within(const MapLayer& group, const Node& node) {
        constexpr double far = limits::coordinate;
        MapLayer layer = group;
        layer.name = node.textOr("name", "");
        layer.offsetX += numberOr(node, "offsetx", 0, -far, far);
        layer.offsetY += numberOr(node, "offsety", 0, -far, far);
        const auto times = [&](double& factor, const char* key) {
            factor = std::clamp(factor * numberOr(node, key, 1, -far, far), -far, far);
        };
        times(layer.parallaxX, "parallaxx");
        times(layer.parallaxY, "parallaxy");
        layer.opacity *= numberOr(node, "opacity", 1, 0, 1);
        layer.isVisible &= node.flagOr("visible", true);
        layer.isAbove |= customFlag(node, "above");
        layer.repeats |= customFlag(node, "repeats");
        noteCustomProperties(node, {"above", "repeats"}, m_reading.unread);
        if (node.find("tintcolor") && tiledColour(node["tintcolor"]) != Colour::rgb(0xffffff)) {
            warn(node.place(), "a tint is not supported; its tiles keep their own colours");
        }
        if (const std::string mode = node.textOr("mode", "normal"); mode != "normal") {
            warn(node.place(), "the blend mode " + inQuotes(mode) + " is not supported");
        }
        return layer;
    }

    void readLayers(const Node& owner, const MapLayer& group) {
        for (const Node& item : itemsOf(owner, "layers")) {
            const Node node(item.value(), m_map.file, "layer " + inQuotes(item.textOr("name", "")));
            const std::string type = node["type"].text();
            if (type == "group") {
                readLayers(node, within(group, node));
            } else if (type == "tilelayer") {
                readTileLayer(node, within(group, node));
            } else if (type == "objectgroup") {
                if (const auto count = std::ssize(itemsOf(node, "objects")); count > 0) {
                    warn(node.place(),
                         "an object layer is not supported, so it is left out with its " +
                             counted(count, "object"));
                }
            } else if (type == "imagelayer") {
                warn(node.place(), "an image layer is not supported, so it is left out; "
                                   "a backdrop can show its picture");
            } else {
                warn(node.place(), "a layer of the type " + inQuotes(type) + " is left out");
            }
        }
    }

    void readTileLayer(const Node& node, MapLayer layer) {
        const auto cornerOf = [](const Node& part) {
            return Cell{part.integerOr("x", 0, -limits::coordinate, limits::coordinate),
                        part.integerOr("y", 0, -limits::coordinate, limits::coordinate)};
        };
        for (const Node& chunk : itemsOf(node, "chunks")) {
            readCells(chunk, node, cornerOf(node) + cornerOf(chunk), layer);
        }
        // An infinite map's empty layer has no chunks, whatever size it gives.
        if (!node.find("chunks") && (!m_root.flagOr("infinite", false) || hasCells(node))) {
            readCells(node, node, cornerOf(node), layer);
        }
        if (layer.cells.empty()) {
            return;
        }
        if (m_map.layers.size() == limits::tileLayers) {
            node.fail("the map has more than " + theLimitOf(limits::tileLayers, "tile layers"));
        }
        m_map.layers.push_back(std::move(layer));
    }

    static bool hasCells(const Node& node) {
        const auto data = node.find("data");
        return data && data->value() != Value() && data->value() != Value(List()) &&
               !(data->value().is<std::string>() && io::qt(data->text()).trimmed().isEmpty());
    }

    void readCells(const Node& part, const Node& node, Cell corner, MapLayer& layer) {
        const tools::CellSize size{part["width"].integer(0, limits::coordinate),
                                   part["height"].integer(0, limits::coordinate)};
        if ((m_storedCells += size.area()) > mostStoredCells) {
            part.fail("the map's layers have more than " + theLimitOf(mostStoredCells, "cells"));
        }
        const std::vector<Gid> cells = decodeCells(part["data"], node, size.area());
        for (int index = 0; index < std::ssize(cells); ++index) {
            if (cells[index].tile() == 0) {
                continue;
            }
            if (++m_paintedCells > limits::tilesInLevel) {
                part.fail("the map has more than " + theLimitOf(limits::tilesInLevel, "tiles"));
            }
            layer.cells.emplace_back(corner + Cell{index % size.w, index / size.w}, cells[index]);
            m_used.insert(cells[index].tile());
            if (m_used.size() > limits::kinds) {
                part.fail("the map uses more than " + theLimitOf(limits::kinds, "different tiles"));
            }
        }
    }

    /// One that no cell uses is not opened, so it may be missing.
    void readTilesets() {
        std::map<int, Node> entries;
        for (const Node& entry : itemsOf(m_root, "tilesets")) {
            entries.insert_or_assign(entry["firstgid"].integer(1, INT_MAX), entry);
        }
        std::map<int, std::set<int>> wanted;
        for (const int tile : m_used) {
            if (auto entry = entries.upper_bound(tile); entry != entries.begin()) {
                --entry;
                wanted[entry->first].insert(tile - entry->first);
            }
        }
        for (const auto& [first, ids] : wanted) {
            m_map.sheets[first] = readTileset(entries.at(first), ids, m_reading);
        }
    }

    void dropUnknownTiles() {
        for (MapLayer& layer : m_map.layers) {
            const auto isKnown = [this](const std::pair<Cell, Gid>& cell) {
                const auto [first, number] = m_map.locate(cell.second);
                return first != 0 && m_map.sheets.at(first).tiles.contains(number);
            };
            const auto unknown = std::ranges::stable_partition(layer.cells, isKnown);
            if (!unknown.empty()) {
                const auto [cell, gid] = unknown.front();
                const std::string place = "layer " + inQuotes(layer.name) + ", cell " +
                                          std::to_string(cell.x) + ", " + std::to_string(cell.y);
                const std::string cause = "no tileset has the tile " + std::to_string(gid.tile());
                if (std::ranges::all_of(m_map.sheets, [](const auto& sheet) {
                        return sheet.second.tiles.empty();
                    })) {
                    throw Error(m_map.file, place, cause);
                }
                warn(place,
                     cause + "; that leaves " + counted(std::ssize(unknown), "cell") + " empty");
                layer.cells.erase(unknown.begin(), unknown.end());
            }
        }
        std::erase_if(m_map.layers, [](const MapLayer& layer) { return layer.cells.empty(); });
    }

    /// The order only shows where tiles can overlap.
    void checkRenderOrder() {
        const std::string order = m_root.textOr("renderorder", "right-down");
        if (order == "right-down") {
            return;
        }
        for (const MapLayer& layer : m_map.layers) {
            Rect covered;
            for (const auto& [cell, gid] : layer.cells) {
                const auto [first, number] = m_map.locate(gid);
                const Sheet& sheet = m_map.sheets.at(first);
                const std::vector<int>& frames = sheet.tiles.at(number).frames;
                Size size = sheet.pictures.at(frames.empty() ? number : frames.front()).size();
                size = gid.isTransposed() ? size.transposed() : size;
                covered = covered.united(Rect::at(sheet.offset - Point{0, size.h}, size));
            }
            if ((order.starts_with("left") && covered.w > m_map.cell.w) ||
                (order != "left-down" && covered.h > m_map.cell.h)) {
                warn("layer " + inQuotes(layer.name),
                     "the render order " + inQuotes(order) +
                         " is not supported; its tiles overlap as in \"right-down\"");
            }
        }
    }

    const Node& m_root;
    TilesetReading m_reading;
    Map m_map;
    std::set<int> m_used;
    std::int64_t m_storedCells = 0;
    int m_paintedCells = 0;
};

} // namespace

tools::CellRect MapLayer::bounds() const {
    tools::CellRect all;
    for (const auto& [cell, gid] : cells) {
        all = all.united(tools::CellRect::at(cell, {1, 1}));
    }
    return all;
}

std::pair<int, int> Map::locate(Gid gid) const {
    const auto next = sheets.upper_bound(gid.tile());
    const int first = next == sheets.begin() ? 0 : std::prev(next)->first;
    return {first, gid.tile() - first};
}

Map readMap(const TiledFile& file, const FindFile& find, Problems& warnings) {
    const Value value = parseTiled(file, warnings);
    return MapReader(Node(value, file.path), find, warnings).read();
}

Map loadMap(const std::string& path, Problems& warnings) {
    const QString given = QDir::fromNativeSeparators(io::qt(path));
    return readMap({given.toStdString(), io::readFile(given)}, findOnDisk, warnings);
}

bool isTiledFile(const std::string& path) {
    return std::ranges::count(Names{"tmx", "tmj", "json", "xml", "tsx", "tsj"},
                              io::extensionOf(path)) > 0;
}

} // namespace pr::tiles
