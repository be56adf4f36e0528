#include "fuzz/readers.h"

#include "codecs/gif_encoder.h"
#include "codecs/png_chunks.h"
#include "codecs/png_codec.h"
#include "desktop/files.h"
#include "exporters/formats.h"
#include "formats/atlas_json.h"
#include "fuzz/aseprite_file.h"
#include "fuzz/photoshop_file.h"
#include "fuzz/tps_file.h"
#include "importers/sheet_file.h"
#include "migration/tps_project.h"
#include "packer/build_file.h"
#include "packer/picture_file.h"
#include "packer/verify.h"
#include "sim/resolve.h"

namespace pr::fuzz {
namespace {

void nameFrames(packer::Clip clip) {
    Problems warnings;
    packer::PictureFile file{.clip = std::move(clip)};
    for (const Image& frame : file.clip.frames) {
        file.frames.push_back(packer::Source::of(frame, "", true));
    }
    packer::namedFrames(file, "a", warnings);
}

void feedAtlas(std::string_view bytes) {
    static const std::string sheet = io::encodePng(Image({16, 16}, Colour::rgb(0x804020)));
    Problems warnings;
    const auto file = [&](const std::string& name) {
        if (name != "a" && !name.ends_with(".png")) {
            throw Error(name, "", "there is no such file");
        }
        return name == "a" ? std::string(bytes) : sheet;
    };
    const io::LoadedAtlas loaded = packer::readSheet("a", {"", file}, warnings);
    packer::drawFindings(loaded.atlas, packer::verify(loaded, nullptr));
    loaded.requireNoFaults();
    for (const std::string& name : loaded.atlas.spriteNames()) {
        sim::measure(loaded.atlas, name, false).frameAt(1000);
    }
    for (const packer::Format& format : packer::allFormats()) {
        attempt(warnings, [&] { format.write({loaded.atlas, "b"}); });
    }
}

Names atlasSeeds() {
    Atlas atlas{.pages = {Image(Size{16, 16}, Colour::rgb(0x804020))}};
    atlas.frames = {{"fly_1", {0, {1, 1, 4, 6}, false, {1, 0}, {8, 8}}},
                    {"fly_2", {0, {8, 1, 4, 6}, true, {}, {4, 6}}}};
    atlas.animations = findAnimations(keysOf(atlas.frames));
    atlas.described["fly"] = {{},          {50, 70},         Direction::PingPong,
                              Point{2, 2}, Rect{0, 0, 3, 3}, {"fly_2"}};
    Names seeds{
        R"({"frames": [{"filename": "a 0.ase", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 80, "pivot": {"x": 0.5, "y": 1}}],
        "animations": {"b": ["a 0.ase"]}, "meta": {"image": "a.png", "frameTags": [{"name": "t", "from": 0, "to": 0, "direction": "reverse"}]}})"};
    seeds.emplace_back(
        R"(<tileset tilewidth="4" tileheight="4" spacing="1"><image source="a.png" trans="ff00ff"/>
        <tile id="1"><animation><frame tileid="2" duration="50"/></animation></tile></tileset>)");
    seeds.emplace_back(
        R"({"frames": {"a 0": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "verticesUV": [[0, 0], [4, 0], [0, 4]],
        "triangles": [[0, 1, 2]], "borders": {"left": 1}}}, "meta": {"image": "a.png", "scale": "2", "slices": [{"keys": [{"frame": 0,
        "bounds": {"x": 0, "y": 0, "w": 4, "h": 4}, "center": {"x": 1, "y": 1, "w": 1, "h": 1}, "pivot": {"x": 1, "y": 1}}]}]}})");
    for (const char* format : {"json-hash", "json-array", "phaser", "gdx", "sparrow", "cocos"}) {
        seeds.push_back(packer::formatNamed(format).write({atlas, "a"}).back().bytes);
    }
    return seeds;
}

void feedAseprite(std::string_view bytes) {
    Problems warnings;
    nameFrames(packer::readAseprite(bytes, "a.aseprite", warnings));
}

Names asepriteSeeds() {
    using File = test::AsepriteFile;
    const Image red({2, 4}, Colour::rgb(0xff2010, 200));
    return {File({4, 4}, 32, 3)
                .tileset(red)
                .layer({.type = File::Group, .mode = 12})
                .layer({.type = File::TileMap, .depth = 1})
                .layer({.mode = 9})
                .tiles({1}, {2, 1}, {1, 0xe0000001})
                .cel({2}, red)
                .tag("t", 0, 1)
                .slice("s", 3, {0, 0, 0, 4, 4, 1, 1, 2, 2, 1, 1})
                .frame(50)
                .link({2, {1, 1}, 128, -1}, 0)
                .bytes(),
            File({2, 2}, 8)
                .palette({{}, Colour::rgb(0x123456)})
                .layer({File::Background})
                .cel({}, {2, 1}, "\1\7")
                .bytes()};
}

/// A PNG's checksums would stop every mutation, so a nine-patch is a width and then its pixels.
void feedPicture(std::string_view bytes) {
    Problems warnings;
    if (const bool isGif = bytes.starts_with("GIF"); isGif || bytes.starts_with("RIFF")) {
        nameFrames(packer::readClip(bytes, isGif ? "a.gif" : "a.webp", warnings));
    } else if (bytes.starts_with("IHDR")) {
        // An animated PNG is chunks of a type, one byte of length, and the data.
        std::string png(io::pngSignature);
        while (bytes.size() > 4) {
            const std::string_view data = bytes.substr(5, std::uint8_t(bytes[4]));
            io::appendChunk(png, bytes.substr(0, 4), data);
            bytes.remove_prefix(5 + data.size());
        }
        nameFrames(packer::readClip(png, "a.png", warnings));
    } else if (bytes.size() > 1) {
        const int count = static_cast<int>(bytes.size()) - 1;
        const int width = std::clamp<int>(bytes.front(), 1, count);
        Image image({width, count / width});
        std::ranges::transform(bytes.substr(1, image.pixels().size()), image.pixels().begin(),
                               [](std::uint8_t byte) {
                                   return byte == ' '   ? Colour{}
                                          : byte == '$' ? Colour::rgb(0)
                                                        : Colour{byte, 0, 0, byte};
                               });
        nameFrames(
            packer::readClip(io::encodePng(image, io::Effort::Fast, 1), "a.9.png", warnings));
    }
}

Names pictureSeeds() {
    io::GifEncoder gif({3, 2});
    gif.add(Image({3, 2}, Colour::rgb(0xff00aa)), 10);
    gif.add(Image({3, 2}, Colour::rgb(0xaa00ff)), 20);
    const std::string apng = io::readFile(SOURCE_DIR "/tests/cases/apng-frames-lost/spark.apng");
    std::string chunks;
    for (const auto& [type, data] : io::pngChunks(apng)) {
        chunks.append(type).append(1, static_cast<char>(data.size())).append(data);
    }
    return {chunks, gif.finish(), io::readFile(SOURCE_DIR "/tests/cases/animated-webp/glow.webp"),
            "\4 $  $xx  xx$  $ "};
}

void feedPhotoshop(std::string_view bytes) {
    Problems warnings;
    packer::pixelsInPhotoshop(bytes);
    nameFrames(packer::readPhotoshop(bytes, "a.psd", warnings));
}

Names photoshopSeeds() {
    return {test::PhotoshopFile{{2, 2}, {"abcd", "efgh", "ijkl", "\xf0\xff\x80\x01"}}.bytes(),
            test::PhotoshopFile{{2, 1}, {"abcd", "efgh"}, 1, 16, false, 0}.bytes()};
}

void feedBuildFile(std::string_view bytes) {
    Problems warnings;
    packer::readBuildFile(bytes, packer::buildFileName, warnings);
}

Names buildFileSeeds() {
    return {R"({"format": 1, "defaults": {"padding": 2, "scales": [1, 0.5], "exclude": ["*.bak"]},
            "atlases": [{"inputs": ["art", "b.png"], "output": "out/a", "format": "gdx", "key": "ff00ff"},
                        {"inputs": "ui", "output": "out/ui", "max_size": 512, "maps": "_n"},
                        {"inputs": "a/**/*.png", "output": "p-{n}", "format": ["phaser", "c"], "pivot": [0.5, 1],
                         "hash": true, "scale": 2, "data_file": "../p.txt", "image_path": "img"}]})"};
}

void feedTps(std::string_view bytes) {
    const Value options(packer::readTpsProject(std::string(bytes), "a.tps").options);
    packer::readAnyOptions(Node(options, "a.tps"));
}

Names tpsSeeds() {
    using namespace test::tps;
    return {
        project("libgdx", "a{v}.txt",
                entry("autoSDSettings", "array", variant("1", "") + variant("0.5", "-sd")) +
                    on("multiPack") + entry("textureFormat", "enum", "png8") +
                    entry("ditherType", "enum", "PngQuantHigh") +
                    entry("individualSpriteSettings", "map",
                          tag("key", "b.png") + ownSettings("a.png", "0,1", "1,1,2,2"))),
        project(
            "json", "a-hd.json",
            entry("mainExtension", "string", "-hd.") + entry("textureFormat", "enum", "webp") +
                on("packNormalMaps") + entry("webpQualityLevel", "uint", "80") +
                entry("ignoreFileList", "array", tag("string", "*/x*")) +
                entry("fileLists", "map",
                      entry("default", "struct", entry("files", "array", tag("filename", "b")))))};
}

} // namespace

std::vector<Reader> packerReaders() {
    return {{"atlas", feedAtlas, atlasSeeds},         {"aseprite", feedAseprite, asepriteSeeds},
            {"picture", feedPicture, pictureSeeds},   {"photoshop", feedPhotoshop, photoshopSeeds},
            {"build", feedBuildFile, buildFileSeeds}, {"tps", feedTps, tpsSeeds}};
}

} // namespace pr::fuzz
