#include "bench/measure.h"
#include "codecs/png_codec.h"
#include "desktop/saving.h"
#include "disk/pack_files.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "formats/project_json.h"
#include "fuzz/photoshop_file.h"
#include "fuzz/tps_file.h"
#include "loader/pack_loader.h"
#include "model/random.h"
#include "modes/registry.h"
#include "packer/unpack.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "sim/stage.h"
#include "words/words.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace pr;
using namespace pr::bench;

namespace {

struct Cost {
    double milliseconds = 0;
    double megabytes = 0;
};

/// Of the whole process; the median of three runs.
Cost costOf(const QStringList& command) {
    std::vector<double> times;
    Cost cost;
    for (int run = 0; run < 3; ++run) {
        QProcess process;
        times.push_back(millisecondsOf([&] {
            process.start("/usr/bin/time", QStringList{"-f", "%M"} + command);
            process.waitForFinished(-1);
        }));
        const QByteArray errors = process.readAllStandardError().trimmed();
        if (process.exitCode() != 0) {
            qFatal("%s", errors.constData());
        }
        cost.megabytes = errors.split('\n').back().toDouble() / 1024;
    }
    cost.milliseconds = median(times);
    return cost;
}

struct Job {
    int levels = 1;
    int sprites = 0;
    /// Of 100 blocks each.
    int rows = 1;
    int spriteSide = 24;
};

QStringList exporting(const QString& folder, const Job& job) {
    io::FileSet files = editor::starterFiles("raiders", "Growth");
    Problems none;
    Project project = io::readProject(files, none);
    Level level = project.levels.at("first");
    level.layers["barrier"] = {
        {{8, 8}, {{0, 200}}, std::vector(job.rows, std::u32string(100, U'#'))}};
    for (int index = 0; index < job.levels; ++index) {
        project.levels["level-" + std::to_string(index)] = level;
    }
    files.merge(io::writeProject(project));
    Random random(1);
    for (int index = 0; index < job.sprites; ++index) {
        Image image({random.between(job.spriteSide / 2, job.spriteSide), job.spriteSide});
        std::ranges::generate(image.pixels(),
                              [&] { return Colour::rgb(random.below(16) * 0x101010); });
        files["sprites/more/" + std::to_string(index) + "a.png"] = io::encodePng(image);
    }
    editor::createProjectFolder(folder, files);
    return {"raiders-editor", "--export", folder, "--everything", "-o", folder + ".raiders"};
}

QStringList replaying(const QString& file, const Pack& pack, int minutes) {
    auto stage = std::make_shared<sim::Stage>(*sim::stageOf(pack, "first-light"));
    stage->settings = overlaid(stage->settings, {{"drop", 0}, {"fire_rate", 0}});
    std::vector<sim::Input> inputs(std::size_t{60} * sim::ticksPerSecond * minutes);
    Random random(1);
    std::ranges::generate(inputs, [&] { return sim::towards(random.between(-1, 1), 0); });
    io::saveFile(file, store::writeReplay({.segments = {{stage, {}, inputs}}}));
    return {"raiders", "--replay", file, "--headless", "--ticks", QString::number(inputs.size())};
}

/// Sixteen sprites to a page.
QStringList verifying(const QString& folder, int pages) {
    Names names;
    for (int index = 0; index < 16 * pages; ++index) {
        names.push_back(std::to_string(index) + "a");
    }
    packer::saveImages(
        names, [](std::size_t index) { return Image({14, 14}, Colour::rgb(index)); }, folder);
    QProcess::execute("atlas-packer",
                      {"pack", folder, "-o", folder + "-sheet", "--max-size", "64"});
    return {"atlas-packer", "verify", folder + "-sheet.json", folder};
}

/// Three layers, 20 tiles wide.
QStringList importingMap(const QString& folder, int rows) {
    editor::createProjectFolder(folder, editor::starterFiles("flight", "Growth"));
    Image sheet({128, 128});
    Random random(1);
    std::ranges::generate(sheet.pixels(), [&] { return Colour::rgb(random.below(16) * 0x101010); });
    io::saveFile(folder + "-tiles.png", io::encodePng(sheet));
    const QString size = QString("width='20' height='%1'").arg(rows);
    QString map = "<map orientation='orthogonal' tilewidth='16' tileheight='16' " + size +
                  "><tileset firstgid='1' name='a' tilewidth='16' tileheight='16'><image source='" +
                  folder + "-tiles.png'/></tileset>";
    for (int layer = 0; layer < 3; ++layer) {
        QStringList cells(qsizetype{20} * rows);
        std::ranges::generate(cells, [&] { return QString::number(random.below(65)); });
        map += "<layer " + size + "><data encoding='csv'>" + cells.join(',') + "</data></layer>";
    }
    io::saveFile(folder + ".tmx", (map + "</map>").toStdString());
    return {"raiders-editor", "--import-map", folder + ".tmx", "--into",
            folder,           "--level",      "first"};
}

/// 100 flight levels with so many events each, and 100 letters in the font and 16 bytes in each
/// of the game's words for every event.
QStringList exportingTexts(const QString& folder, int events) {
    io::FileSet files = editor::starterFiles("flight", "Growth");
    Problems none;
    Project project = io::readProject(files, none);
    List names;
    for (int index = 0; index < events; ++index) {
        names.emplace_back("event-" + std::to_string(index));
        project.kinds.push_back(
            {names.back().as<std::string>(), "event", {{"at", index + 1}, {"say", "Hello"}}});
    }
    setKey(project.levels.at("first").settings, "events", names);
    for (int index = 0; index < 100; ++index) {
        project.levels["level-" + std::to_string(index)] = project.levels.at("first");
    }
    for (const Saying& word : allWords()) {
        project.words.emplace_back(word.key, std::string(std::size_t{16} * events, 'w'));
    }
    project.font = "letters";
    for (char32_t letter = U'一'; std::ssize(project.fontLetters["letters"]) < events;) {
        std::u32string row(100, U' ');
        std::ranges::generate(row, [&] { return letter++; });
        project.fontLetters["letters"].push_back(toUtf8(row));
    }
    files["sprites/letters.png"] =
        io::encodePng(Image({100 * 12, events * 12}, Colour::rgb(0xffffff)));
    for (auto& [path, bytes] : io::writeProject(project)) {
        files[path] = std::move(bytes);
    }
    editor::createProjectFolder(folder, files);
    return {"raiders-editor", "--export", folder, "--everything", "-o", folder + ".raiders"};
}

/// Each sprite has a pivot of its own.
QStringList migrating(const QString& folder, int sprites) {
    namespace tps = test::tps;
    Names names;
    std::string pivots;
    for (int index = 0; index < sprites; ++index) {
        names.push_back(std::to_string(index) + "a");
        pivots += tps::ownSettings("art/" + names.back() + ".png", "0.25,0.75");
    }
    packer::saveImages(
        names, [](std::size_t index) { return Image({14, 14}, Colour::rgb(index)); },
        folder + "/art");
    io::saveFile(
        folder + "/a.tps",
        tps::project("pixijs4", "a.json", tps::entry("individualSpriteSettings", "map", pivots)));
    return {"env", "-C", folder, "atlas-packer", "migrate", "a.tps", "--force"};
}

QStringList packingDocument(const QString& file, int side) {
    Random random(1);
    std::string plane(static_cast<std::size_t>(side) * side, '\0');
    std::ranges::generate(plane, [&] { return static_cast<char>(random.below(16)); });
    io::saveFile(file + ".psd",
                 test::PhotoshopFile{
                     .size = {side, side}, .planes = {3, plane}, .isPacked = false, .layerCount = 0}
                     .bytes());
    return {"atlas-packer", "pack", file + ".psd", "-o", file};
}

void compare(const char* label, const QStringList& usual, const QStringList& tenfold) {
    const Cost small = costOf(usual);
    const Cost large = costOf(tenfold);
    std::printf("  %-38s %5.0f -> %5.0f ms  %4.0f -> %4.0f MB  <= 10 x: %s\n", label,
                small.milliseconds, large.milliseconds, small.megabytes, large.megabytes,
                verdict(large.milliseconds <= 10 * small.milliseconds &&
                        large.megabytes <= 10 * small.megabytes));
}

} // namespace

/// usage: bench_growth PACK
int main(int argc, char** argv) {
    const auto pack = store::loadPackFile(argc > 1 ? argv[1] : "");
    const QTemporaryDir work;
    const auto path = [&](const char* name) { return work.filePath(name); };
    std::printf("Ten times the job\n");
    compare("export 100 -> 1000 levels", exporting(path("a"), {.levels = 100}),
            exporting(path("b"), {.levels = 1000}));
    compare("open those packs", {"raiders", path("a.raiders"), "--list"},
            {"raiders", path("b.raiders"), "--list"});
    compare("export 1000 -> 10000 sprites", exporting(path("c"), {.sprites = 1000}),
            exporting(path("d"), {.sprites = 10'000}));
    compare("open those packs", {"raiders", path("c.raiders"), "--list"},
            {"raiders", path("d.raiders"), "--list"});
    compare("export 20 levels of 1900 -> 19000 cells",
            exporting(path("e"), {.levels = 20, .rows = 19}),
            exporting(path("f"), {.levels = 20, .rows = 190}));
    compare("export 8 sprites of 300 -> 950 px a side",
            exporting(path("g"), {.sprites = 8, .spriteSide = 300}),
            exporting(path("h"), {.sprites = 8, .spriteSide = 950}));
    compare("verify 25 -> 250 pages against sources", verifying(path("k"), 25),
            verifying(path("l"), 250));
    compare("replay 10 -> 100 minutes", replaying(path("i"), *pack, 10),
            replaying(path("j"), *pack, 100));
    compare("import a map of 18000 -> 180000 cells", importingMap(path("m"), 300),
            importingMap(path("n"), 3000));
    const auto exported = [&](const char* name) {
        return QStringList{"raiders-editor", "--export", path(name), "-o", path(name) + ".raiders"};
    };
    compare("export those levels", exported("m"), exported("n"));
    const auto played = [&](const char* name) {
        return QStringList{
            "raiders", path(name) + ".raiders", "--level", "first", "--headless", "--ticks", "600"};
    };
    compare("play ten seconds of them", played("m"), played("n"));
    compare("export 10 x the events, words, letters", exportingTexts(path("o"), 6),
            exportingTexts(path("p"), 60));
    compare("play ten seconds of those", played("o"), played("p"));
    compare("migrate a .tps of 500 -> 5000 sprites", migrating(path("q"), 500),
            migrating(path("r"), 5000));
    compare("pack a PSD of 600 -> 1900 px a side", packingDocument(path("s"), 600),
            packingDocument(path("t"), 1900));
}
