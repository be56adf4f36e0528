#include "tiles/tiled/tiled_file.h"

#include "desktop/files.h"
#include "formats/json.h"
#include "importers/xml_tree.h"

#include <QFileInfo>

#include <cmath>

namespace pr::tiles {
namespace {

using packer::XmlElement;

/// What is no number stays text, for the reader to refuse in its place.
Value valueOfAttribute(const QString& key, const QString& text) {
    static const QStringList numbers =
        QString("id x y width height tilewidth tileheight margin spacing tileid duration firstgid "
                "gid opacity offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy")
            .split(' ');
    if ((key == "visible" || key == "infinite") && (text == "0" || text == "1")) {
        return text == "1";
    }
    bool isNumber = false;
    const double number = numbers.contains(key) ? text.toDouble(&isNumber) : 0;
    return isNumber && std::isfinite(number) ? Value(number) : Value(text.toStdString());
}

Object attributesOf(const XmlElement& element) {
    Object object;
    for (auto each = element.attributes.begin(); each != element.attributes.end(); ++each) {
        object.emplace_back(each.key().toStdString(), valueOfAttribute(each.key(), each.value()));
    }
    return object;
}

void addToList(Object& object, const char* key, Value item) {
    auto list = std::ranges::find(object, key, &Object::value_type::first);
    if (list == object.end()) {
        list = object.emplace(list, key, List());
    } else if (!list->second.is<List>()) {
        list->second = List();
    }
    list->second.as<List>().push_back(std::move(item));
}

Value cellsOfXml(const XmlElement& element, bool isEncoded) {
    if (isEncoded) {
        return element.text.toStdString();
    }
    List cells;
    for (const XmlElement& tile : element.children) {
        cells.push_back(valueOfAttribute("gid", tile.attributes.value("gid", "0")));
    }
    return cells;
}

void addXmlData(Object& layer, const XmlElement& data) {
    for (const char* key : {"encoding", "compression"}) {
        setKey(layer, key, data.textOf(key));
    }
    const bool isEncoded = !data.textOf("encoding").empty();
    if (data.children.empty() || data.children.front().name != "chunk") {
        setKey(layer, "data", cellsOfXml(data, isEncoded));
        return;
    }
    for (const XmlElement& chunk : data.children) {
        addToList(layer, "chunks",
                  overlaid(attributesOf(chunk), {{"data", cellsOfXml(chunk, isEncoded)}}));
    }
}

Object objectOfXml(const XmlElement& element) {
    static const QMap<QString, const char*> layerTypes{{"layer", "tilelayer"},
                                                       {"group", "group"},
                                                       {"objectgroup", "objectgroup"},
                                                       {"imagelayer", "imagelayer"}};
    static const QMap<QString, const char*> lists{
        {"tileset", "tilesets"}, {"tile", "tiles"}, {"object", "objects"}};
    Object object = attributesOf(element);
    for (const XmlElement& child : element.children) {
        if (child.name == "tileoffset" || (child.name == "objectgroup" && element.name == "tile")) {
            setKey(object, child.name.toStdString(), objectOfXml(child));
        } else if (layerTypes.contains(child.name)) {
            Object layer = objectOfXml(child);
            setKey(layer, "type", layerTypes[child.name]);
            addToList(object, "layers", std::move(layer));
        } else if (lists.contains(child.name)) {
            addToList(object, lists[child.name], objectOfXml(child));
        } else if (child.name == "properties" || child.name == "animation") {
            for (const XmlElement& item : child.children) {
                addToList(object, child.name == "animation" ? "animation" : "properties",
                          attributesOf(item));
            }
        } else if (child.name == "image") {
            setKey(object, "image", child.textOf("source"));
            setKey(object, "transparentcolor", child.textOf("trans"));
        } else if (child.name == "data") {
            addXmlData(object, child);
        }
    }
    if (element.name == "map" || element.name == "tileset") {
        setKey(object, "type", element.name.toStdString());
    }
    return object;
}

/// Before Tiled 1.2, tiles and their properties were kept under their ids.
void modernise(Object& tileset) {
    const Value* tiles = findKey(tileset, "tiles");
    const Value* properties = findKey(tileset, "tileproperties");
    if (tiles ? !tiles->is<Object>() : !properties) {
        return;
    }
    std::map<std::string, Object> byId;
    for (const auto& [id, tile] : tiles ? tiles->as<Object>() : Object()) {
        byId[id] = tile.is<Object>() ? tile.as<Object>() : Object();
    }
    if (properties && properties->is<Object>()) {
        for (const auto& [id, values] : properties->as<Object>()) {
            setKey(byId[id], "properties", values);
        }
    }
    List list;
    for (auto& [id, tile] : byId) {
        setKey(tile, "id", valueOfAttribute("id", io::qt(id)));
        list.emplace_back(std::move(tile));
    }
    setKey(tileset, "tiles", std::move(list));
}

Object customProperties(const Node& owner) {
    const auto all = owner.find("properties");
    if (all && all->value().is<Object>()) {
        return all->object();
    }
    Object properties;
    for (const Node& property : itemsOf(owner, "properties")) {
        const auto value = property.find("value");
        properties.emplace_back(property.textOr("name", ""), value ? value->value() : Value());
    }
    return properties;
}

bool isSameWord(const std::string& a, const std::string& b) {
    return io::qt(a).compare(io::qt(b), Qt::CaseInsensitive) == 0;
}

} // namespace

std::optional<TiledFile> findOnDisk(const std::string& path) {
    const QString found = io::asOnDisk(io::qt(path));
    return QFileInfo(found).isFile()
               ? std::optional(TiledFile{found.toStdString(), io::readFile(found)})
               : std::nullopt;
}

TiledFile fileNamedBy(const Node& reference, const FindFile& find, Problems& warnings) {
    const std::string named = io::withSlashes(reference.text());
    if (named.empty()) {
        reference.fail("no file is named; an image within the map itself is not supported");
    }
    const std::string folder = reference.file().substr(0, reference.file().rfind('/') + 1);
    if (auto file = find(io::isAbsolute(named) ? named : folder + named)) {
        return std::move(*file);
    }
    auto beside = find(folder + io::fileNameOf(named));
    if (!beside) {
        reference.fail("there is no file " + inQuotes(reference.text()));
    }
    if (hasRoom(warnings, Severity::Warning)) {
        warnings.push_back(reference.problem("there is no file " + inQuotes(reference.text()) +
                                                 ", so " + beside->path + " is used",
                                             Severity::Warning));
    }
    return std::move(*beside);
}

Value parseTiled(const TiledFile& file, Problems& warnings) {
    // XML may be in UTF-16, and either may have a byte order mark.
    const std::size_t start =
        file.bytes.find_first_not_of(std::string(" \t\r\n\xef\xbb\xbf\xff\xfe\0", 10));
    if (start == std::string::npos || (file.bytes[start] != '<' && file.bytes[start] != '{')) {
        throw Error(file.path, "", "this is none of Tiled's files, which are in XML or JSON");
    }
    if (file.bytes[start] == '<') {
        return objectOfXml(packer::parseXml(file.bytes, file.path));
    }
    Value value = io::parseLenientJson(file.bytes, file.path, warnings);
    modernise(value.as<Object>());
    for (auto& [key, member] : value.as<Object>()) {
        if (key == "tilesets" && member.is<List>()) {
            for (Value& tileset : member.as<List>()) {
                if (tileset.is<Object>()) {
                    modernise(tileset.as<Object>());
                }
            }
        }
    }
    return value;
}

std::vector<Node> itemsOf(const Node& owner, const char* key) {
    const auto list = owner.find(key);
    return list && list->value() != Value() ? list->items() : std::vector<Node>();
}

bool customFlag(const Node& owner, const char* name) {
    return std::ranges::any_of(customProperties(owner), [&](const auto& property) {
        return isSameWord(property.first, name) &&
               (property.second == Value(true) || property.second == Value("true"));
    });
}

void noteCustomProperties(const Node& owner, const Names& read, Names& unread) {
    constexpr std::size_t mostNamed = 12;
    for (const auto& [name, value] : customProperties(owner)) {
        const bool isFlag = value.is<bool>() || value == Value("true") || value == Value("false");
        const std::string shown = unread.size() < mostNamed ? inQuotes(name) : "and more";
        if (!(isFlag && std::ranges::any_of(read, std::bind_front(isSameWord, name))) &&
            std::ranges::count(unread, inQuotes(name)) + std::ranges::count(unread, shown) == 0) {
            unread.push_back(shown);
        }
    }
}

} // namespace pr::tiles
