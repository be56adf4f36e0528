#include "editor/support/random_maps.h"

#include "codecs/compression.h"
#include "formats/base64.h"
#include "formats/json.h"
#include "model/bytes.h"

namespace pr::test {
namespace {

constexpr Colour keyedOut = Colour::rgb(0xff00ff);
constexpr int tilesInSheet = 12;
constexpr int tilesInCollection = 4;

/// The same thing in both of Tiled's formats.
struct Both {
    QString xml;
    Object json;
};

Both element(const QString& name, const Object& attributes, const QString& content = {}) {
    QString xml = "<" + name;
    for (const auto& [key, value] : attributes) {
        xml += QString(" %1=\"%2\"")
                   .arg(io::qt(key), value.is<std::string>() ? io::qt(value.as<std::string>())
                                     : value.is<bool>()
                                         ? QString::number(int(value.as<bool>()))
                                         : QString::number(value.as<double>(), 'g', 12));
    }
    return {xml + ">" + content + "</" + name + ">\n", attributes};
}

class MapWriter {
public:
    MapWriter(const Scratch& in, MapForm form, std::uint64_t seed)
        : m_in(in), m_form(std::move(form)), m_random(seed) {
        m_cell = {m_random.between(5, 20), m_random.between(5, 20)};
        m_size = {m_random.between(6, 30), m_random.between(6, 30)};
    }

    QString write() {
        QString content;
        List tilesets;
        List layers;
        const auto add = [&](List& list, const Both& part) {
            content += part.xml;
            list.emplace_back(part.json);
        };
        add(tilesets, sheet("plain", m_cell, 1));
        add(tilesets, external(sheet("large", {m_cell.w + 7, m_cell.h + 4}, 0), 101));
        add(tilesets, collection(201));
        for (int count = 0; count < 3; ++count) {
            add(layers, layer(count, count == 0));
        }
        const Both map = element("map",
                                 {{"version", "1.8"},
                                  {"orientation", "orthogonal"},
                                  {"width", m_size.w},
                                  {"height", m_size.h},
                                  {"tilewidth", m_cell.w},
                                  {"tileheight", m_cell.h},
                                  {"infinite", m_form.isInfinite}},
                                 content);
        const QString name = m_form.isJson ? "maps/random.tmj" : "maps/random.tmx";
        save(name,
             {map.xml,
              overlaid(map.json, {{"type", "map"}, {"tilesets", tilesets}, {"layers", layers}})});
        return m_in.path(name);
    }

private:
    void save(const QString& name, const Both& file) const {
        m_in.write(name, name.endsWith('j') ? io::writeJson(file.json) : file.xml.toStdString());
    }

    Image noise(Size size, Colour hole) {
        Image image(size);
        for (Colour& pixel : image.pixels()) {
            pixel = m_random.oneIn(4) ? hole : Colour::rgb(m_random.below(0xff0000));
        }
        return image;
    }

    /// With no `firstGid`, it is for a file of its own.
    Both sheet(const std::string& name, Size tile, int firstGid) {
        const int margin = m_random.below(4);
        const int spacing = m_random.below(4);
        const Size size{(2 * margin) + (4 * (tile.w + spacing)) - spacing,
                        (2 * margin) + (3 * (tile.h + spacing)) - spacing};
        m_in.write(io::qt("art/" + name + ".png"), noise(size, keyedOut));
        const std::string source = "../art/" + name + ".png";
        const Both offset =
            element("tileoffset", {{"x", m_random.between(-5, 5)}, {"y", m_random.between(-5, 5)}});
        const Both first = element("frame", {{"tileid", 7}, {"duration", 200}});
        const Both second = element("frame", {{"tileid", 2}, {"duration", 300}});
        Object attributes{{"name", name},     {"tilewidth", tile.w}, {"tileheight", tile.h},
                          {"margin", margin}, {"spacing", spacing},  {"columns", 4}};
        if (firstGid != 0) {
            attributes.emplace_back("firstgid", firstGid);
        }
        Both both = element(
            "tileset", attributes,
            offset.xml + element("image", {{"source", source}, {"trans", "ff00ff"}}).xml +
                element("tile", {{"id", 5}}, element("animation", {}, first.xml + second.xml).xml)
                    .xml);
        both.json = overlaid(
            both.json,
            {{"type", "tileset"},
             {"image", source},
             {"transparentcolor", "#ff00ff"},
             {"tileoffset", offset.json},
             {"tiles", List{Object{{"id", 5}, {"animation", List{first.json, second.json}}}}}});
        return both;
    }

    Both external(const Both& tileset, int firstGid) {
        const QString name = m_random.oneIn(2) ? "sets/large.tsx" : "sets/large.tsj";
        save(name, tileset);
        return element("tileset", {{"firstgid", firstGid}, {"source", "../" + name.toStdString()}});
    }

    Both collection(int firstGid) {
        QString content;
        List tiles;
        for (int id = 0; id < 3 * tilesInCollection; id += 3) {
            const std::string source = "lone " + std::to_string(id) + ".png";
            m_in.write(io::qt("maps/" + source),
                       noise({m_random.between(2, 40), m_random.between(2, 40)}, {}));
            content +=
                element("tile", {{"id", id}}, element("image", {{"source", source}}).xml).xml;
            tiles.emplace_back(Object{{"id", id}, {"image", source}});
        }
        Both both = element(
            "tileset",
            {{"firstgid", firstGid}, {"name", "lone"}, {"tilewidth", 40}, {"tileheight", 40}},
            content);
        both.json.emplace_back("tiles", tiles);
        return both;
    }

    std::uint32_t randomCell(bool isDense) {
        if (!m_random.oneIn(isDense ? 1 : 6)) {
            return 0;
        }
        const int tile = m_random.oneIn(9)   ? 201 + (3 * m_random.below(tilesInCollection))
                         : m_random.oneIn(5) ? 101 + m_random.below(tilesInSheet)
                                             : 1 + m_random.below(tilesInSheet);
        return std::uint32_t(tile) | (std::uint32_t(m_random.below(8)) << 29);
    }

    bool isBase64() const { return m_form.encoding != "xml" && m_form.encoding != "csv"; }

    std::string packed(const std::string& bytes) const {
        if (m_form.encoding == "base64" || m_form.encoding == "zlib") {
            return m_form.encoding == "zlib" ? io::compress(bytes, 6) : bytes;
        }
        m_in.write("cells", bytes);
        m_in.run(m_form.encoding + " -f cells");
        return m_in.read(m_form.encoding == "gzip" ? "cells.gz" : "cells.zst");
    }

    std::pair<QString, Value> cells(Size size, bool isDense) {
        QStringList texts;
        List numbers;
        std::string bytes;
        for (int count = 0; count < size.area(); ++count) {
            const std::uint32_t gid = randomCell(isDense);
            texts << (m_form.encoding == "csv" ? QString::number(gid)
                      : gid == 0               ? "<tile/>"
                                               : QString("<tile gid=\"%1\"/>").arg(gid));
            numbers.emplace_back(double(gid));
            bytes += asLittleEndian(gid);
        }
        if (!isBase64()) {
            return {texts.join(m_form.encoding == "csv" ? ",\n" : "\n"), numbers};
        }
        const std::string text = io::toBase64(packed(bytes));
        return {"\n   " + io::qt(text) + "\n  ", text};
    }

    Both tileLayer(const Object& attributes, bool isDense) {
        Object how;
        if (m_form.encoding != "xml") {
            how.emplace_back("encoding", isBase64() ? "base64" : "csv");
        }
        if (isBase64() && m_form.encoding != "base64") {
            how.emplace_back("compression", m_form.encoding.toStdString());
        }
        Object json = overlaid(how, {{"type", "tilelayer"}});
        QString content;
        if (m_form.isInfinite) {
            List chunks;
            for (int column = -1; column < 1; ++column) {
                const auto [text, data] = cells({16, 16}, isDense);
                const Both chunk = element("chunk",
                                           {{"x", 16 * column},
                                            {"y", 16 * m_random.between(-2, 0)},
                                            {"width", 16},
                                            {"height", 16}},
                                           text);
                content += chunk.xml;
                chunks.emplace_back(overlaid(chunk.json, {{"data", data}}));
            }
            json.emplace_back("chunks", chunks);
        } else {
            const auto [text, data] = cells({m_size.w, m_size.h}, isDense);
            content = text;
            json.emplace_back("data", data);
        }
        const Both both =
            element("layer", overlaid(attributes, {{"width", m_size.w}, {"height", m_size.h}}),
                    element("data", how, content).xml);
        return {both.xml, overlaid(both.json, json)};
    }

    Both layer(int depth, bool isGround) {
        const Object attributes{{"name", "layer " + std::to_string(++m_layers)},
                                {"opacity", 1},
                                {"visible", isGround || !m_random.oneIn(6)},
                                {"offsetx", m_random.between(-9, 9)},
                                {"offsety", m_random.between(-9, 9)}};
        if (depth == 0) {
            return tileLayer(attributes, isGround);
        }
        const Both lower = layer(depth - 1, false);
        const Both upper = layer(0, false);
        const Both group = element("group", attributes, lower.xml + upper.xml);
        return {group.xml, overlaid(group.json,
                                    {{"type", "group"}, {"layers", List{lower.json, upper.json}}})};
    }

    const Scratch& m_in;
    MapForm m_form;
    Random m_random;
    Size m_cell;
    Size m_size;
    int m_layers = 0;
};

} // namespace

QString writeRandomMap(const Scratch& in, const MapForm& form, std::uint64_t seed) {
    return MapWriter(in, form, seed).write();
}

} // namespace pr::test
