#include "bench/measure.h"
#include "codecs/png_codec.h"
#include "desktop/saving.h"
#include "disk/pack_files.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "formats/project_json.h"
#include "loader/pack_loader.h"
#include "model/random.h"
#include "modes/registry.h"
#include "packer/unpack.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "sim/stage.h"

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
    return {"raiders-editor", "--export", folder, "-o", folder + ".raiders"};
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
}
