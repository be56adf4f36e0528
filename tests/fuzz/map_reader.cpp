#include "fuzz/readers.h"

#include "codecs/compression.h"
#include "codecs/png_codec.h"
#include "document/preview.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "formats/base64.h"
#include "formats/project_json.h"
#include "tiles/map_import.h"

namespace pr::fuzz {
namespace {

/// What follows this is the tileset that the map may name.
constexpr char endOfMap = '\f';

const std::shared_ptr<const Assets>& builtinAssets() {
    static const auto assets = [] {
        Problems none;
        return std::make_shared<const Assets>(editor::loadAssets("/no such project", none));
    }();
    return assets;
}

void feedMap(std::string_view bytes) {
    static const std::string sheet = io::encodePng(Image({24, 16}, Colour::rgb(0x804020)));
    const std::size_t end = std::min(bytes.find(endOfMap), bytes.size());
    const auto find = [&](const std::string& path) -> std::optional<tiles::TiledFile> {
        if (path.ends_with(".png")) {
            return tiles::TiledFile{path, sheet};
        }
        if (end == bytes.size()) {
            return std::nullopt;
        }
        return tiles::TiledFile{path, std::string(bytes.substr(end + 1))};
    };
    Problems warnings;
    const tiles::Map map = tiles::readMap({"a", std::string(bytes.substr(0, end))}, find, warnings);
    tiles::Draft draft({.title = "Fuzz"}, builtinAssets()->atlas, {});
    tiles::importMap(draft, map, "one", "", warnings);

    // What has been taken must make a project that is saved, opens again and has no errors.
    Problems faults;
    attempt(faults, [&] {
        editor::Art art("/no such project");
        editor::ArtPatch patch = draft.artPatch();
        art.prepare(patch);
        art.swapWith(patch);
        const auto assets = art.over(builtinAssets(), faults);
        const Project project = io::readProject(io::writeProject(draft.project), faults);
        append(faults, editor::findProblems(project, *assets));
        editor::Preview(project, project.levels.at("one"), assets).snapshot();
    });
    if (hasErrors(faults)) {
        throw std::logic_error(Error(faults).what());
    }
}

Names mapSeeds() {
    const std::string cells("\1\0\0\0\2\0\0\xa0", 8);
    const std::string head =
        R"(<map orientation="orthogonal" renderorder="left-up" width="2" height="1" tilewidth="8" tileheight="8" backgroundcolor="#102030")";
    const std::string tileset =
        R"(name="a" tilewidth="8" tileheight="8" margin="0" spacing="0"><tileoffset x="1" y="2"/>
        <image source="a.png" trans="ff00ff"/><tile id="1"><properties><property name="solid" value="true"/></properties>
        <objectgroup><object/></objectgroup><animation><frame tileid="2" duration="50"/></animation></tile></tileset>)";
    const auto packed = [](const std::string& compression, const std::string& stream) {
        return R"(<layer width="2" height="1"><data encoding="base64" compression=")" +
               compression + "\">" + io::toBase64(stream) + "</data></layer>";
    };
    // A frame of one raw block.
    const std::string zstd = std::string("\x28\xb5\x2f\xfd\x20\x08\x41\0\0", 9) + cells;
    return {
        head + R"(><tileset firstgid="1" )" + tileset + packed("", cells) +
            packed("zlib", io::compress(cells, 1)) + packed("zstd", zstd) +
            R"(<layer width="2" height="1" visible="0"><data><tile/><tile gid="3"/></data></layer></map>)",
        head + R"( infinite="1"><tileset firstgid="1" source="b.tsx"/><imagelayer/><objectgroup/>
        <group offsetx="1.5" opacity="0.5" parallaxx="2" tintcolor="#80ff0000"><layer name="b"><data encoding="csv">
        <chunk x="-16" y="0" width="2" height="1">2147483650,1</chunk></data></layer></group></map>)" +
            endOfMap + "<tileset " + tileset,
        R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{"type": "tilelayer", "name": "a",
        "width": 2, "height": 1, "data": [1, 9], "properties": [{"name": "repeats", "value": true}, {"name": "b"}]}],
        "tilesets": [{"firstgid": 1, "tilerendersize": "grid", "tiles": [{"id": 0, "image": "a.png", "x": 1, "width": 5}]},
        {"firstgid": 9, "tiles": {"0": {"image": "b.png"}}, "tileproperties": {"0": {"solid": true}}}]})"};
}

} // namespace

Reader mapReader() {
    return {"map", feedMap, mapSeeds};
}

} // namespace pr::fuzz
