#include "fuzz/readers.h"

#include "audio/mixer.h"
#include "bot/bot.h"
#include "codecs/compression.h"
#include "codecs/png_codec.h"
#include "codecs/zip_archive.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "exporters/formats.h"
#include "formats/atlas_json.h"
#include "formats/json.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "fuzz/aseprite_file.h"
#include "importers/sheet_file.h"
#include "loader/pack_loader.h"
#include "model/builtin.h"
#include "modes/registry.h"
#include "packer/picture_file.h"
#include "packer/verify.h"
#include "picture/stage_art.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "sim/effects.h"
#include "sim/resolve.h"

namespace pr::fuzz {
namespace {

/// Checksums would stop nearly every mutation, so several files are fuzzed as one text, each after
/// this mark and its path.
constexpr std::string_view fileMark = "\n@@";

std::string bundle(const io::FileSet& files) {
    std::string text;
    for (const auto& [path, bytes] : files) {
        text += std::string(fileMark) + path + "\n" + bytes;
    }
    return text;
}

io::FileSet unbundle(std::string_view text) {
    io::FileSet files;
    for (std::size_t at = text.find(fileMark); at != std::string_view::npos;) {
        const std::size_t next = text.find(fileMark, at + 1);
        const std::string_view file = text.substr(0, next).substr(at + fileMark.size());
        const std::size_t end = std::min(file.find('\n'), file.size());
        files[std::string(file.substr(0, end))] = file.substr(std::min(end + 1, file.size()));
        at = next;
    }
    return files;
}

/// The built-in names and sizes with next to no pixels or notes, which would only take time.
const Assets& lightAssets() {
    static const Assets light = [] {
        Problems none;
        Assets assets = editor::loadAssets("/no such project", none);
        assets.atlas.pages = {std::make_shared<Image>(Size{8, 8}, Colour::rgb(0xffffff))};
        for (auto& [name, frame] : assets.atlas.frames) {
            frame = {
                .rect = {0, 0, std::min(8, frame.sourceSize.w), std::min(8, frame.sourceSize.h)},
                .sourceSize = frame.sourceSize};
        }
        for (auto& [name, sound] : assets.sounds) {
            sound.bytes = R"({"format":1,"step":9,"tracks":[{"wave":"saw","notes":"A3"}]})";
        }
        return assets;
    }();
    return light;
}

/// Each mode's starter with every setting written out, and only built-in sprites.
Project everyStarter() {
    Project all{.title = "Fuzz"};
    for (const ModeSchema* schema : sim::schemas()) {
        Problems none;
        Project starter =
            io::readProject(editor::readFolder(":/starter/" + io::qt(schema->name)), none);
        for (Kind& kind : starter.kinds) {
            if (!findKey(kind.properties, "sprite")->as<std::string>().starts_with(builtinPrefix)) {
                setKey(kind.properties, "sprite", "builtin:cross");
            }
            kind.properties = completeProperties(kind, {}, *findRole(sim::schemas(), kind.role));
            all.kinds.push_back(kind);
        }
        Level& level = all.levels[schema->name] = starter.levels.begin()->second;
        level.settings = completeSettings(starter, level, *schema);
        if (findKey(level.settings, "generate")) {
            setKey(level.settings, "generate", true);
        }
    }
    return all;
}

std::vector<Project> starters() {
    std::vector<Project> projects;
    for (const ModeSchema* schema : sim::schemas()) {
        Project& project = projects.emplace_back(everyStarter());
        std::erase_if(project.levels,
                      [&](const auto& level) { return level.first != schema->name; });
        std::erase_if(project.kinds, [&](const Kind& kind) {
            return std::ranges::count(schema->roles, kind.role, &Role::name) == 0;
        });
        project.campaigns = {{.name = "main", .levels = {schema->name}, .story = "tale"}};
        project.stories["tale"].scenes = {{"opening", {{"", "Once"}}}};
    }
    return projects;
}

/// With the bot's input, unless it is a replay.
void play(sim::Run& run, const Atlas& atlas) {
    constexpr int ticks = 300;
    constexpr int drawEvery = 100;
    Problems warnings;
    store::addLevelWarnings("level", run.stage(), warnings);
    bot::Bot player(run.game(), bot::skillOf(1), 1);
    const picture::StageArt art(run.stage(), atlas);
    sim::Effects effects(run.stage());
    for (int tick = 0; tick <= ticks; ++tick) {
        sim::Events events;
        run.step(run.isReplay() || run.levelIsOver() ? sim::Input{} : player.play(run.game()),
                 events);
        effects.step(events);
        if (tick % drawEvery == 0) {
            sim::DrawList list;
            picture::Picture picture;
            picture.reset({0, 0, 1920, 1080});
            run.game().draw(list,
                            {.light = tick % 256, .afterEnd = tick, .wholeCourse = tick == 0});
            effects.draw(list);
            art.draw(list, {{}, {3, 1}}, sim::wholeTick / 2, picture);
        }
    }
    run.game().hash();
    run.game().progress();
}

void playEveryLevel(Pack source) {
    const auto pack = std::make_shared<const Pack>(std::move(source));
    for (const std::string& level : pack->project.levelOrder()) {
        sim::Run run(pack, {{level}});
        play(run, pack->assets.atlas);
    }
}

void feedPack(std::string_view bytes) {
    Pack pack = io::readPack(
        bytes.starts_with("PK") ? std::string(bytes) : io::writeZip(unbundle(bytes)), "pack");
    throwIfErrors(store::findFaults(pack.project, pack.assets));
    playEveryLevel(std::move(pack));
}

Names packSeeds() {
    Names seeds;
    for (const Project& project : starters()) {
        seeds.push_back(
            bundle(io::readZip(editor::packBytes(editor::assemble(project, lightAssets())), "")));
    }
    seeds.push_back(io::writeZip(unbundle(seeds.back())));
    return seeds;
}

Project readWhole(const io::FileSet& files) {
    Problems problems;
    Project project = io::readProject(files, problems);
    throwIfErrors(problems);
    return project;
}

void feedProject(std::string_view bytes) {
    const Project project = readWhole(unbundle(bytes));
    io::writeProject(project, sim::schemas());
    playEveryLevel(editor::assemble(project, lightAssets()));
}

Names projectSeeds() {
    Names seeds;
    for (const Project& project : starters()) {
        seeds.push_back(bundle(io::writeProject(project, sim::schemas())));
    }
    return seeds;
}

void feedLevel(std::string_view bytes) {
    static const io::FileSet others =
        io::writeProject({.title = "Fuzz", .kinds = everyStarter().kinds}, sim::schemas());
    io::FileSet files = others;
    files[levelFile("one")] = bytes;
    playEveryLevel(editor::assemble(readWhole(files), lightAssets()));
}

Names levelSeeds() {
    Names seeds;
    for (const Project& project : starters()) {
        seeds.push_back(
            io::writeProject(project, sim::schemas()).at(levelFile(project.levels.begin()->first)));
    }
    return seeds;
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
    Atlas atlas{.pages = {std::make_shared<Image>(Size{16, 16}, Colour::rgb(0x804020))}};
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
    packer::PictureFile file{.clip = packer::readAseprite(bytes, "a.aseprite", warnings)};
    for (const Image& frame : file.clip.frames) {
        file.frames.push_back(packer::Source::of(frame, "", true));
    }
    packer::namedFrames(file, "a", warnings);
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

void feedReplay(std::string_view bytes) {
    sim::Run run(store::readReplay(
        bytes.starts_with('{') ? io::compress(bytes, 1) : std::string(bytes), "replay"));
    play(run, lightAssets().atlas);
    run.seek(std::min(run.length(), 400));
    run.seek(1);
}

Names replaySeeds() {
    Names seeds;
    for (const Project& project : starters()) {
        const auto pack = std::make_shared<const Pack>(editor::assemble(project, lightAssets()));
        sim::Run run(pack, {keysOf(project.levels)});
        play(run, pack->assets.atlas);
        sim::Replay replay = run.record();
        replay.segments.front().start = {.carry = sim::Carry{2, 100}, .stars = 12};
        seeds.push_back(io::decompress(store::writeReplay(replay), ""));
    }
    seeds.push_back(io::compress(seeds.back(), 9));
    return seeds;
}

void feedSound(std::string_view bytes) {
    Problems problems;
    audio::Mixer mixer;
    using enum SoundFile::Type;
    const auto type = bytes.starts_with("RIFF") ? Wave : bytes.starts_with("OggS") ? Vorbis : Synth;
    mixer.setBank(audio::decode({{"s", {type, std::string(bytes), "s"}}}, problems));
    throwIfErrors(problems);
    mixer.setVolumes(1, 1);
    mixer.setLoops({"s", 145, "s"});
    mixer.play("s", 0.5F, 12);
    std::vector<float> samples(8192);
    mixer.render(samples);
    if (!std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; })) {
        throw std::logic_error("the mixer's output is out of range");
    }
}

Names soundSeeds() {
    using namespace std::string_literals;
    return {
        io::readFile(":/builtin/sounds/explosion.json"),
        io::readFile(":/builtin/sounds/saucer.json"), io::readFile(":/builtin/sounds/won.json"),
        "RIFF,\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data\x08\0\0\0sawtooth"s};
}

} // namespace

std::span<const Reader> readers() {
    static constexpr std::array all{Reader{"pack", feedPack, packSeeds},
                                    Reader{"project", feedProject, projectSeeds},
                                    Reader{"level", feedLevel, levelSeeds},
                                    Reader{"atlas", feedAtlas, atlasSeeds},
                                    Reader{"replay", feedReplay, replaySeeds},
                                    Reader{"sound", feedSound, soundSeeds},
                                    Reader{"aseprite", feedAseprite, asepriteSeeds}};
    return all;
}

} // namespace pr::fuzz
