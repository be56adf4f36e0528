#include "fuzz/readers.h"

#include "audio/mixer.h"
#include "bot/bot.h"
#include "codecs/compression.h"
#include "codecs/zip_archive.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "formats/base64.h"
#include "formats/json.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "loader/pack_loader.h"
#include "model/builtin.h"
#include "model/shell.h"
#include "modes/registry.h"
#include "picture/stage_art.h"
#include "player/samples.h"
#include "player/saves/saves.h"
#include "portable/test_host.h"
#include "run/challenge.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "sim/effects.h"
#include "sim/resolve.h"
#include "words/words.h"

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
        assets.atlas.pages = {Image(Size{8, 8}, Colour::rgb(0xffffff))};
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

const QString fixtures = SOURCE_DIR "/tests/fixtures/format-2/";

const QString thirdFixtures = SOURCE_DIR "/tests/fixtures/format-3/";

/// Puts built-in sprites and sounds in place of the project's own.
void useBuiltins(const Properties& properties, Object& values) {
    const Object before = values;
    forEachName(properties, before, [&](const Property& property, const std::string& name) {
        const bool isSprite = property.type == Property::Type::Sprite;
        if ((isSprite || property.type == Property::Type::Sound) &&
            !name.starts_with(builtinPrefix)) {
            setKey(values, property.key, isSprite ? "builtin:cross" : "builtin:kill");
        }
    });
}

/// The bundled game with every setting written out, and none of its own files.
const Project& bundledLevels() {
    static const Project bundled = [] {
        Problems none;
        Project project = io::readProject(editor::readProjectFiles(SOURCE_DIR "/assets"), none);
        for (Kind& kind : project.kinds) {
            useBuiltins(findRole(sim::schemas(), kind.role)->properties, kind.properties);
        }
        for (auto& [name, level] : project.levels) {
            const ModeSchema& schema = *findSchema(sim::schemas(), level.mode);
            level.settings = completeSettings(project, level, schema);
            useBuiltins(schema.settings, level.settings);
            for (auto& [key, entry] : level.legend) {
                useBuiltins(
                    findRole(sim::schemas(), project.findKind(entry.kind)->role)->properties,
                    entry.overrides);
            }
        }
        return project;
    }();
    return bundled;
}

/// Adds the bundled kinds whose names stand in `text`, and those that they name.
void addNamedKinds(Project& project, std::string_view text) {
    for (const Kind& kind : bundledLevels().kinds) {
        if (text.find('"' + kind.name + '"') != std::string_view::npos &&
            !project.findKind(kind.name)) {
            project.kinds.push_back(kind);
            addNamedKinds(project, io::writeJson(kind.properties));
        }
    }
}

/// A project for each of the levels that use the most between them.
std::vector<Project> samples() {
    std::vector<Project> projects;
    for (const char* name : {"wave-1", "owl-light", "hall-of-mirrors", "mothership", "the-drift",
                             "the-glasshouse", "moonset", "black-ice", "the-squall", "the-queen"}) {
        Project& project = projects.emplace_back(Project{.title = "Fuzz"});
        project.levels[name] = bundledLevels().levels.at(name);
        addNamedKinds(project, io::writeProject(project).at(levelFile(name)));
        project.campaigns = {{.name = "main", .levels = {name}, .story = "tale"}};
        project.stories["tale"].scenes = {{"opening", {{"", "Once"}}}};
    }
    // Flight, tiles, events, upgrades, a shell and words.
    Problems none;
    Project third = io::readProject(editor::readProjectFiles(thirdFixtures + "project"), none);
    third.font.clear();
    third.campaigns.clear();
    for (const auto& [name, level] : third.levels) {
        projects.emplace_back(third).levels = {{name, level}};
        projects.back().campaigns = {{.name = "main", .levels = {name}}};
    }
    return projects;
}

/// With the bot's input, unless it is a replay.
void play(sim::Run& run, const Atlas& atlas) {
    constexpr int ticks = 300;
    constexpr int drawEvery = 100;
    Problems warnings;
    store::addLevelWarnings({}, "level", run.stage(), warnings);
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
    for (const Project& project : samples()) {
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
    io::writeProject(project);
    playEveryLevel(editor::assemble(project, lightAssets()));
}

Names projectSeeds() {
    Names seeds;
    for (const Project& project : samples()) {
        seeds.push_back(bundle(io::writeProject(project)));
    }
    return seeds;
}

void feedLevel(std::string_view bytes) {
    static const std::string kinds = io::readFile(thirdFixtures + "project/kinds.json");
    Project project = readWhole({{projectFile, R"({"format": 3, "title": "Fuzz"})"},
                                 {kindsFile, kinds},
                                 {levelFile("one"), std::string(bytes)}});
    addNamedKinds(project, bytes);
    playEveryLevel(editor::assemble(project, lightAssets()));
}

Names levelSeeds() {
    Names seeds;
    for (const Project& project : samples()) {
        seeds.push_back(io::writeProject(project).at(levelFile(project.levels.begin()->first)));
    }
    return seeds;
}

/// A project.json, whose shell and words are laid out on a small phone.
void feedShell(std::string_view bytes) {
    static const io::FileSet others = editor::readProjectFiles(thirdFixtures + "project");
    io::FileSet files = others;
    files[projectFile] = bytes;
    const test::BarFont font;
    player::SamplePlayer samples(editor::assemble(readWhole(files), lightAssets()), font, "coast");
    const Names& screens = player::sampleNames();
    for (std::size_t screen = bytes.size() % 4; screen < screens.size(); screen += 4) {
        samples.show(screens[screen], {{720, 1280}, 2, player::Device::Touch});
    }
}

Names shellSeeds() {
    Project project = samples().back();
    project.campaigns = {{.name = "main", .levels = {"coast", "siege"}}};
    Names seeds{io::writeProject(project).at(projectFile)};
    for (const Property& property : shellProperties()) {
        setKey(project.shell, property.key,
               property.type == Property::Type::Sprite ? "builtin:cross" : property.fallback);
    }
    for (const Saying& word : allWords()) {
        setKey(project.words, word.key, word.text);
    }
    project.font = "builtin:font";
    project.fontLetters = {{project.font, {"ABCD", "01é侵"}}};
    seeds.push_back(io::writeProject(project).at(projectFile));
    return seeds;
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
    for (const Project& project : samples()) {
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

const Pack& challengedPack() {
    static const Pack pack = io::readPack(io::readFile(fixtures + "game.raiders"), "");
    return pack;
}

/// A link, or the bytes in one, since its checksum would stop every mutation.
void feedChallenge(std::string_view bytes) {
    constexpr std::size_t mostPlayed = 400;
    store::Challenge challenge = store::readChallenge(
        bytes.starts_with("http") ? std::string(bytes) : '2' + io::toBase64(io::compress(bytes, 1)),
        challengedPack());
    challenge.run.inputs.resize(std::min(challenge.run.inputs.size(), mostPlayed));
    challenge.result();
}

Names challengeSeeds() {
    Names seeds;
    for (const std::string& level : challengedPack().project.levelOrder()) {
        sim::Segment run;
        run.stage = sim::stageOf(challengedPack(), level);
        run.start.carry = sim::Carry{2, 100};
        run.inputs = {sim::Input{}.with(sim::Button::Fire),
                      {},
                      {},
                      sim::Input{}.pointingAt({300, 20}, usualSceneSize)};
        std::string letters = store::writeChallenge({"Zoë", run});
        seeds.push_back("https://example.org/#challenge=" + letters);
        std::ranges::replace(letters, '-', '+');
        std::ranges::replace(letters, '_', '/');
        seeds.push_back(io::decompress(io::fromBase64(letters.substr(1)), ""));
    }
    return seeds;
}

/// As a page finds them in its storage.
void feedSaves(std::string_view bytes) {
    const auto storage = std::make_shared<store::MemoryStorage>();
    for (auto& [name, content] : unbundle(bytes)) {
        storage->write(name, std::move(content));
    }
    std::string notice;
    store::Saves saves(storage, [&](const std::string& text) { notice = text; });
    saves.settings.change([](store::Preferences& chosen) { chosen.muted = true; });
    saves.scores.add({"Parts", "main"}, {.score = 5});
    saves.progress.change("Parts", [](store::Standing& standing) { ++standing.starsEarned; });
    if (!notice.empty()) {
        throw Error("saves", "", notice);
    }
}

Names savesSeeds() {
    Names seeds;
    for (const QString& folder : {fixtures, thirdFixtures, fixtures + "../format-1/"}) {
        for (const char* name : {store::settingsFile, store::scoresFile, store::progressFile}) {
            seeds.push_back(bundle({{name, io::readFile(folder + name)}}));
        }
    }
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
        io::readFile(fixtures + "project/sounds/tone.ogg"),
        "RIFF,\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data\x08\0\0\0sawtooth"s};
}

} // namespace

std::vector<Reader> gameReaders() {
    return {{"pack", feedPack, packSeeds},       {"project", feedProject, projectSeeds},
            {"level", feedLevel, levelSeeds},    {"shell", feedShell, shellSeeds},
            {"replay", feedReplay, replaySeeds}, {"challenge", feedChallenge, challengeSeeds},
            {"saves", feedSaves, savesSeeds},    {"sound", feedSound, soundSeeds}};
}

} // namespace pr::fuzz
