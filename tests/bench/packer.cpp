#include "bench/measure.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "desktop/saving.h"
#include "model/random.h"
#include "packer/collect.h"
#include "packer/unpack.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <set>

using namespace pr;
using namespace pr::bench;

namespace {

/// The best of six free packers on each set, where that is known: see docs/benchmarks.md.
struct SpriteSet {
    const char* name;
    /// The best of the peers that do not run here; docs/benchmarks.md names them.
    double peerArea = 0;
    /// Of the PNG that release 1.0.0 writes, where a target counts from that.
    double firstReleaseBytes = 0;
};
constexpr std::array<SpriteSet, 6> spriteSets{{{"starfighter", 305'406},
                                               {"pingus", 5'750'784},
                                               {"freeciv", 1'401'933},
                                               {"built-in"},
                                               {"frozen-bubble", 3'201'990, 3'036'455},
                                               {"tiny"}}};

/// A command, and what its runs have cost.
struct Contestant {
    QStringList command;
    std::vector<double> times;
    double peakMegabytes = 0;

    void run() {
        QProcess process;
        times.push_back(millisecondsOf([&] {
            process.start("time", QStringList{"-f", "%M"} + command);
            process.waitForFinished(-1);
        }));
        const QByteArray said = process.readAllStandardError().trimmed();
        if (process.exitCode() != 0 || said.isEmpty()) {
            throw Error(command.join(' ').toStdString(), "", said.toStdString());
        }
        peakMegabytes = std::max(peakMegabytes, said.split('\n').last().toDouble() * 1024 / 1e6);
    }
};

struct Sheets {
    double area = 0;
    double bytes = 0;
};

/// Of the PNGs in a folder, which is then emptied.
Sheets takeSheets(const QString& folder) {
    Sheets sheets;
    for (const QString& name : io::listFiles(folder)) {
        const QString path = folder + '/' + name;
        if (name.endsWith(".png")) {
            sheets.area += static_cast<double>(io::loadImage(path).size().area());
            sheets.bytes += static_cast<double>(QFile(path).size());
        }
        QFile::remove(path);
    }
    return sheets;
}

Contestant ours(const QString& input, const QString& output, const QString& effort = "default") {
    return {{"atlas-packer", "pack", input, "-o", output + "/sheet", "--extrude", "0", "--effort",
             effort}};
}

double bytesAfterOptipng(const QString& png) {
    const QString copy = png + ".copy";
    QFile::copy(png, copy);
    Contestant{{"optipng", "-quiet", "-o2", copy}}.run();
    const auto bytes = static_cast<double>(QFile(copy).size());
    QFile::remove(copy);
    return bytes;
}

/// Of a build with nothing to do, and from a sprite's change until --watch has written the atlas.
void measureRebuilding(const QString& input, double fullPack) {
    const QTemporaryDir work;
    const QStringList files = io::listFiles(input).filter(".png");
    Contestant{{"cp", "-r", input, work.filePath("art")}}.run();
    io::saveFile(work.filePath("atlases.json"),
                 R"({"atlases": [{"inputs": "art", "output": "out/sheet", "extrude": 0}]})");
    Contestant build{{"atlas-packer", "build", work.path()}};
    for (int round = 0; round < 8; ++round) {
        build.run();
    }

    QProcess watcher;
    const auto waitFor = [&](const char* text) {
        for (QByteArray said; !said.contains(text) && watcher.waitForReadyRead();) {
            said += watcher.readAll();
        }
    };
    watcher.start("atlas-packer", {"build", work.path(), "--watch"});
    waitFor("Watching");
    std::vector<double> times;
    for (int round = 0; round < 7; ++round) {
        const QString path = work.filePath("art/" + files[files.size() * round / 7]);
        const Image image = io::loadImage(path);
        Image wider({image.width() + 1, image.height()}, Colour::rgb(0));
        wider.paste(image, {});
        io::saveFile(path, io::encodePng(wider));
        times.push_back(millisecondsOf([&] { waitFor("bytes"); }));
        waitFor("bytes\n");
    }
    watcher.kill();
    watcher.waitForFinished();
    const double idle = median(build.times) / fullPack;
    const double change = median(times) / fullPack;
    std::printf("  of a full pack's time: build with nothing to do %.2f <= 0.2: %s; --watch %.2f "
                "<= 0.5: %s\n",
                idle, verdict(idle <= 0.2), change, verdict(change <= 0.5));
}

void measureSet(const SpriteSet& set, const QString& input, const QString& peerScript) {
    Problems problems;
    double decoded = 0;
    double needed = 0;
    std::set<std::pair<int, std::string>> distinct;
    for (const auto& [name, source] : packer::collect({input}, {}, problems).images) {
        decoded += 4e-6 * static_cast<double>(source.size.area());
        needed += distinct.emplace(source.picture.width(), source.picture.whole()->bytes()).second
                      ? double(source.picture.size().area())
                      : 0;
    }

    const QTemporaryDir work;
    const QString out = work.filePath("out");
    Contestant usual = ours(input, out);
    usual.run();
    const Image sheet = io::loadImage(out + "/sheet.png");
    io::saveFile(work.filePath("sheet.rgba"), std::string(sheet.bytes()));
    Contestant baseline{{"bench_qt_baseline", input, work.filePath("sheet.rgba"),
                         QString::number(sheet.width()), work.filePath("qt.png")}};
    const double optimised = bytesAfterOptipng(out + "/sheet.png");
    Sheets usualSheets = takeSheets(out);
    for (int round = 0; round < 7; ++round) {
        baseline.run();
        usual.run();
        usualSheets = takeSheets(out);
    }
    Contestant guttered{{"atlas-packer", "pack", input, "-o", out + "/sheet"}};
    guttered.run();
    const Sheets gutteredSheets = takeSheets(out);
    Contestant best = ours(input, out, "best");
    best.run();
    const Sheets bestSheets = takeSheets(out);
    Contestant peer{{"node", peerScript, input, out}};
    peer.run();
    const Sheets peerSheets = takeSheets(out);

    const auto row = [&](const char* name, const Sheets& sheets, const Contestant& who) {
        std::printf("  %-22s %9.0f px %6.2f%% %9.0f bytes %8.0f ms %6.1f MB\n", name, sheets.area,
                    100 * needed / sheets.area, sheets.bytes, median(who.times), who.peakMegabytes);
    };
    std::printf("%s\n", set.name);
    row("atlas-packer", gutteredSheets, guttered);
    row("  --extrude 0", usualSheets, usual);
    row("  --effort best", bestSheets, best);
    row("free-tex-packer-core", peerSheets, peer);
    row("Qt load + save", {usualSheets.area, double(QFile(work.filePath("qt.png")).size())},
        baseline);
    const double slowness = median(usual.times) / median(baseline.times);
    const double peerArea =
        set.peerArea > 0 ? std::min(set.peerArea, peerSheets.area) : peerSheets.area;
    const double waste = (bestSheets.area - needed) / (peerArea - needed);
    const double allowed = 40 + (3 * decoded);
    std::printf("  area <= %.0f: %s; bytes %.3f x optipng -o2's <= 1.02: %s; time %.2f x baseline "
                "<= 1: %s\n",
                peerArea, verdict(usualSheets.area <= peerArea), usualSheets.bytes / optimised,
                verdict(usualSheets.bytes <= 1.02 * optimised), slowness, verdict(slowness <= 1));
    if (const double first = set.firstReleaseBytes; first > 0) {
        std::printf("  bytes %.3f x release 1.0.0's <= 0.8: %s\n", usualSheets.bytes / first,
                    verdict(usualSheets.bytes <= 0.8 * first));
    }
    measureRebuilding(input, median(usual.times));
    std::printf("  best: %.2f x the best peer's waste <= 0.7: %s; 10 s: %s; bytes <= default: %s; "
                "memory <= %.0f MB: %s\n",
                waste, verdict(waste <= 0.7), verdict(best.times[0] <= 10'000),
                verdict(bestSheets.bytes <= usualSheets.bytes), allowed,
                verdict(std::max(usual.peakMegabytes, best.peakMegabytes) <= allowed));
}

/// Noise, so that no two are alike.
void generate(const QString& folder, int count, const std::function<Size(int, Random&)>& sizeOf) {
    Names names;
    for (int index = 0; index < count; ++index) {
        names.push_back(std::to_string(index / 8) + "/frame_" + std::to_string(index));
    }
    packer::saveImages(
        names,
        [&](std::size_t index) {
            Random random(index);
            Image image(sizeOf(static_cast<int>(index), random));
            std::ranges::generate(image.pixels(),
                                  [&] { return Colour::rgb(random.below(8) * 0x1f1b17); });
            return image;
        },
        folder);
}

void measureGrowth() {
    std::vector<double> times;
    for (const int count : {2000, 20'000}) {
        const QTemporaryDir work;
        generate(work.filePath("in"), count, [](int, Random& random) {
            return Size{random.between(4, 48), random.between(4, 48)};
        });
        Contestant packer = ours(work.filePath("in"), work.filePath("out"));
        for (int round = 0; round < 3; ++round) {
            packer.run();
            takeSheets(work.filePath("out"));
        }
        times.push_back(median(packer.times));
        std::printf("%d random sprites: %.0f ms, %.1f MB\n", count, times.back(),
                    packer.peakMegabytes);
    }
    std::printf("  %.1f x the time for 10 x the sprites <= 15: %s\n", times[1] / times[0],
                verdict(times[1] <= 15 * times[0]));
}

void measureSquares() {
    std::printf("Squares 1..N (the optima for 20 and 25 are longer than 2:1)\n");
    for (const auto& [count, optimum] :
         {std::pair(10, 405), {20, 2890}, {25, 5547}, {32, 11'475}}) {
        const QTemporaryDir work;
        generate(work.filePath("in"), count,
                 [](int index, Random&) { return Size{index + 1, index + 1}; });
        const auto area = [&](const QString& effort) {
            ours(work.filePath("in"), work.filePath("out"), effort).run();
            return takeSheets(work.filePath("out")).area;
        };
        std::printf("  N = %d: default %.0f, best %.0f, proven optimum %d\n", count,
                    area("default"), area("best"), optimum);
    }
}

} // namespace

/// usage: bench_packer FOLDER_OF_SETS PEER_SCRIPT
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (!QFile::exists(arguments.value(1) + "/tiny")) {
        generate(arguments.value(1) + "/tiny", 600, [](int, Random& random) {
            return Size{random.between(6, 16), random.between(6, 16)};
        });
    }
    for (const SpriteSet& set : spriteSets) {
        measureSet(set, arguments.value(1) + '/' + set.name, arguments.value(2));
    }
    measureGrowth();
    measureSquares();
}
