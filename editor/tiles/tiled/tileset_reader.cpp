#include "tiles/tiled/tileset_reader.h"

#include "importers/clip.h"
#include "model/colour_text.h"
#include "model/file_set.h"
#include "tiles/tile_names.h"

#include <climits>

namespace pr::tiles {
namespace {

/// A collection of images has no layout of its own.
constexpr int columnsOfCollection = 8;
/// The editor holds several copies of each, on their way and for undoing.
constexpr std::int64_t mostTilePixels = limits::imagePixels / 2;

class TilesetReader {
public:
    TilesetReader(const Node& root, TilesetReading& reading) : m_root(root), m_reading(reading) {
        for (const Node& tile : itemsOf(root, "tiles")) {
            m_listed.insert_or_assign(tile["id"].integer(0, INT_MAX), tile);
        }
        m_sheet.file = root.file();
        m_sheet.name = root.textOr("name", "");
        if (m_sheet.name.empty()) {
            m_sheet.name = io::withoutExtension(io::fileNameOf(root.file()));
        }
        if (const auto offset = root.find("tileoffset")) {
            m_sheet.offset = {offset->integerOr("x", 0, -limits::cellSide, limits::cellSide),
                              offset->integerOr("y", 0, -limits::cellSide, limits::cellSide)};
        }
        m_sheet.columns = columnsOfCollection;
        if (root.find("image")) {
            readGrid();
        }
        noteCustomProperties(root, {}, reading.unread);
    }

    Sheet read(const std::set<int>& wanted) {
        for (const int id : wanted) {
            if (const auto listed = m_listed.find(id); listed != m_listed.end()) {
                addListed(id, listed->second);
            } else if (addPicture(id)) {
                m_sheet.tiles[id] = {};
            }
        }
        if (m_root.textOr("tilerendersize", "") == "grid" &&
            std::ranges::any_of(m_sheet.pictures, [this](const auto& picture) {
                return picture.second.size() != m_reading.cell;
            })) {
            warn(m_root["tilerendersize"],
                 "stretching tiles to the map's grid is not supported; they keep their own size");
        }
        return std::move(m_sheet);
    }

private:
    void warn(const Node& node, const std::string& cause) {
        if (hasRoom(m_reading.warnings, Severity::Warning)) {
            m_reading.warnings.push_back(node.problem(cause, Severity::Warning));
        }
    }

    static void count(std::int64_t& pixels, Size more, std::int64_t most, const Node& node) {
        if ((pixels += more.area()) > most) {
            node.fail("with it the map needs more than " + theLimitOf(most, "pixels"));
        }
    }

    /// The tiles of a collection may be parts of one image, so the last one is kept.
    void load(const Node& owner) {
        if (m_imageName == owner["image"].text()) {
            return;
        }
        m_imageName = owner["image"].text();
        const TiledFile file = fileNamedBy(owner["image"], m_reading.find, m_reading.warnings);
        packer::Clip clip = packer::readClip(file.bytes, file.path, m_reading.warnings);
        if (clip.frames.size() > 1) {
            warn(owner["image"], "only its first frame is used, as in Tiled");
        }
        for (const Image& frame : clip.frames) {
            count(m_reading.decodedPixels, frame.size(), limits::gamePixels, owner);
        }
        m_image = std::move(clip.frames.front());
        if (!owner.textOr("transparentcolor", "").empty()) {
            m_image.clearColour(tiledColour(owner["transparentcolor"]));
        }
        m_image.clearHiddenColour();
    }

    /// Like Tiled, it goes by the image as it is now, whatever the tileset says of its size.
    void readGrid() {
        m_tile = {m_root["tilewidth"].integer(1, limits::spriteSideInLevel),
                  m_root["tileheight"].integer(1, limits::spriteSideInLevel)};
        m_margin = m_root.integerOr("margin", 0, 0, limits::imageSide);
        m_spacing = m_root.integerOr("spacing", 0, 0, limits::imageSide);
        load(m_root);
        m_sheet.columns = (m_image.width() - m_margin + m_spacing) / (m_tile.w + m_spacing);
        m_rows = (m_image.height() - m_margin + m_spacing) / (m_tile.h + m_spacing);
        if (m_sheet.columns < 1 || m_rows < 1) {
            m_root["image"].fail("no tile of " + toText(m_tile) + " fits on this image of " +
                                 toText(m_image.size()));
        }
    }

    std::optional<Rect> findPicture(int id) {
        if (m_rows > 0) {
            const Cell cell = m_sheet.cellOf(id);
            if (cell.y >= m_rows) {
                return std::nullopt;
            }
            return Rect::at({m_margin + (cell.x * (m_tile.w + m_spacing)),
                             m_margin + (cell.y * (m_tile.h + m_spacing))},
                            m_tile);
        }
        const auto listed = m_listed.find(id);
        if (listed == m_listed.end() || !listed->second.find("image")) {
            return std::nullopt;
        }
        const Node& tile = listed->second;
        load(tile);
        const auto part = [&](const char* key, int fallback) {
            return tile.integerOr(key, fallback, 0, limits::imageSide);
        };
        const Rect area{part("x", 0), part("y", 0), part("width", m_image.width()),
                        part("height", m_image.height())};
        if (area.empty() || !m_image.rect().contains(area)) {
            tile.fail("it does not lie within its image of " + toText(m_image.size()));
        }
        if (std::max(area.w, area.h) > limits::spriteSideInLevel) {
            tile.fail("it has more than " + theLimitOf(limits::spriteSideInLevel, "pixels a side"));
        }
        return area;
    }

    bool addPicture(int id) {
        if (m_sheet.pictures.contains(id)) {
            return true;
        }
        const std::optional<Rect> area = findPicture(id);
        if (area) {
            count(m_reading.keptPixels, area->size(), mostTilePixels, m_root);
            m_sheet.pictures[id] = m_image.cropped(*area);
        }
        if (m_sheet.pictures.size() > limits::sprites) {
            m_root.fail("its tiles have more than " + theLimitOf(limits::sprites, "frames"));
        }
        return area.has_value();
    }

    void addListed(int id, const Node& node) {
        const auto shapes = node.find("objectgroup");
        Sheet::Tile tile{.isSolid = customFlag(node, solidKey) ||
                                    (shapes && !itemsOf(*shapes, "objects").empty())};
        noteCustomProperties(node, {solidKey}, m_reading.unread);
        const std::vector<Node> steps = itemsOf(node, "animation");
        if (steps.size() > limits::framesInSprite) {
            node.fail("it has more than " + theLimitOf(limits::framesInSprite, "frames"));
        }
        for (const Node& step : steps) {
            const int frame = step["tileid"].integer(0, INT_MAX);
            if (!addPicture(frame)) {
                step["tileid"].fail("the tileset has no tile " + std::to_string(frame));
            }
            tile.frames.push_back(frame);
            tile.milliseconds.push_back(
                std::max(1, step["duration"].integer(0, limits::frameMilliseconds)));
        }
        if (std::ranges::any_of(tile.frames, [&](int frame) {
                return m_sheet.pictures[frame].size() != m_sheet.pictures[tile.frames[0]].size();
            })) {
            warn(node, "its frames differ in size; stretching them to one is not supported");
        }
        if (!steps.empty() || addPicture(id)) {
            m_sheet.tiles[id] = std::move(tile);
        }
    }

    const Node& m_root;
    TilesetReading& m_reading;
    std::map<int, Node> m_listed;
    Sheet m_sheet;
    std::optional<std::string> m_imageName;
    Image m_image;
    Size m_tile;
    int m_margin = 0;
    int m_spacing = 0;
    /// None in a collection.
    int m_rows = 0;
};

} // namespace

Sheet readTileset(const Node& entry, const std::set<int>& wanted, TilesetReading& reading) {
    if (!entry.find("source")) {
        const Node named(entry.value(), entry.file(),
                         "tileset " + inQuotes(entry.textOr("name", "")));
        return TilesetReader(named, reading).read(wanted);
    }
    const TiledFile file = fileNamedBy(entry["source"], reading.find, reading.warnings);
    const Value value = parseTiled(file, reading.warnings);
    const Node root(value, file.path);
    if (root.textOr("type", "tileset") != "tileset" ||
        (!root.find("image") && !root.find("tiles"))) {
        root.fail("this is no tileset with an image");
    }
    return TilesetReader(root, reading).read(wanted);
}

Colour tiledColour(const Node& node) {
    const std::string digits = node.text().substr(node.text().starts_with('#') ? 1 : 0);
    const bool hasAlpha = digits.size() == 8;
    const auto colour = colourNamed("#" + digits.substr(hasAlpha ? 2 : 0));
    const auto alpha = colourNamed("#0000" + (hasAlpha ? digits.substr(0, 2) : "ff"));
    if (!colour || !alpha) {
        node.fail("expected a colour such as #ff00ff, found " + inQuotes(node.text()));
    }
    return colour->withAlpha(alpha->b);
}

} // namespace pr::tiles
