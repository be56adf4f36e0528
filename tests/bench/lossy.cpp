#include "bench/measure.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "exporters/loss.h"
#include "importers/sheet_file.h"
#include "packer/collect.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cstdio>

using namespace pr;
using namespace pr::bench;
using packer::Loss;

namespace {

/// In milliseconds.
struct Cost {
    double clock = 0;
    double processor = 0;
};

Cost costOf(const QStringList& command) {
    QProcess process;
    const double clock = millisecondsOf([&] {
        process.start("time", QStringList{"-f", "%U %S"} + command);
        process.waitForFinished(-1);
    });
    const QByteArray said = process.readAllStandardError().trimmed();
    if (process.exitCode() != 0 || said.isEmpty()) {
        throw Error(command.join(' ').toStdString(), "", said.toStdString());
    }
    const QByteArrayList seconds = said.split('\n').last().split(' ');
    return {clock, 1000 * (seconds.first().toDouble() + seconds.last().toDouble())};
}

Cost medianOf(const std::vector<Cost>& costs) {
    const auto of = [&](double Cost::* part) {
        std::vector<double> values(costs.size());
        std::ranges::transform(costs, values.begin(), part);
        return median(values);
    };
    return {of(&Cost::clock), of(&Cost::processor)};
}

QStringList filesIn(const QString& folder, const QString& pattern) {
    QStringList paths = QDir(folder).entryList({pattern});
    return paths.replaceInStrings(QRegularExpression("^"), folder + '/');
}

struct Result {
    Loss loss;
    double bytes = 0;
};

void printRow(const QString& name, const Result& result, Cost cost) {
    std::printf("  %-24s %9.0f bytes %15s %7.0f ms, %7.0f of processor\n", qPrintable(name),
                result.bytes, result.loss.text().c_str(), cost.clock, cost.processor);
}

class Contest {
public:
    explicit Contest(QString input) : m_input(std::move(input)) {
        Problems problems;
        m_sources = packer::collect({m_input}, {}, problems);
    }

    void againstPngquant() const {
        std::vector<Cost> ours;
        std::vector<Cost> theirs;
        for (int round = 0; round < 5; ++round) {
            ours.push_back(pack("few", {"--colours", "256"}));
            const Cost packing = pack("pngquant", {});
            const Cost after =
                costOf(QStringList{"pngquant", "--nofs", "--force", "--ext", ".png", "256"} +
                       filesIn(m_work.filePath("pngquant"), "*.png"));
            theirs.push_back({packing.clock + after.clock, packing.processor + after.processor});
        }
        const Result few = measure("few");
        const Result peer = measure("pngquant");
        const Cost own = medianOf(ours);
        const Cost other = medianOf(theirs);
        printRow("--colours 256", few, own);
        printRow("pack, then pngquant", peer, other);
        std::printf("  error: %s; bytes %.3f x: %s; time %.2f x, processor %.2f x: %s\n",
                    verdict(few.loss.squares <= peer.loss.squares), few.bytes / peer.bytes,
                    verdict(few.bytes <= peer.bytes), own.clock / other.clock,
                    own.processor / other.processor,
                    verdict(own.clock < other.clock && own.processor < other.processor));
    }

    void againstAssetPack(const QString& script) const {
        const QString folder = m_work.filePath("asset-pack");
        const Cost peerCost = costOf({"node", script, m_input, folder});
        const Result peer = measureAssetPack(folder);
        // The lowest quality whose error is no larger.
        Result best;
        Cost cost;
        int found = 0;
        for (int low = 1, high = 100; low <= high;) {
            const int quality = (low + high) / 2;
            const Cost tried =
                pack("webp", {"--image", "webp", "--quality", QString::number(quality)});
            if (const Result result = measure("webp"); result.loss.squares <= peer.loss.squares) {
                std::tie(best, cost, found) = std::tuple(result, tried, quality);
                high = quality - 1;
            } else {
                low = quality + 1;
            }
        }
        printRow(QString("--quality %1").arg(found), best, cost);
        printRow("AssetPack's WebP", peer, peerCost);
        std::printf("  bytes at no larger an error %.3f x: %s\n", best.bytes / peer.bytes,
                    verdict(found > 0 && best.bytes <= peer.bytes));
    }

private:
    Cost pack(const QString& folder, const QStringList& options) const {
        QDir(m_work.filePath(folder)).removeRecursively();
        return costOf(
            QStringList{"atlas-packer", "pack", m_input, "-o", m_work.filePath(folder + "/sheet")} +
            options);
    }

    /// From the files, not from what the packer says of them.
    Result measure(const QString& folder) const {
        Problems problems;
        const io::LoadedAtlas loaded =
            packer::loadAtlas(m_work.filePath(folder + "/sheet.json"), problems);
        Result result;
        for (const auto& [name, source] : m_sources.images) {
            result.loss.squares += packer::squaredError(loaded.restore(name), source.restored());
            result.loss.pixels += source.picture.size().area();
        }
        for (const std::string& image : loaded.imageFiles) {
            result.bytes += static_cast<double>(QFile(io::qt(image)).size());
        }
        return result;
    }

    /// AssetPack also trims off some opaque borders. That is not held against it: its WebP is
    /// compared with its own lossless sheet.
    Result measureAssetPack(const QString& folder) const {
        Result result;
        ByName<std::int64_t> squares;
        for (const QString& file : filesIn(folder, "*.json")) {
            Problems problems;
            const io::LoadedAtlas exact = packer::loadAtlas(file, problems);
            io::LoadedAtlas lossy = exact;
            for (std::size_t page = 0; page < exact.imageFiles.size(); ++page) {
                lossy.atlas.pages[page] =
                    io::loadImage(io::qt(io::withoutExtension(exact.imageFiles[page]) + ".webp"));
            }
            for (const auto& [name, frame] : exact.atlas.frames) {
                squares[name] =
                    packer::squaredError(exact.atlas.cutOut(frame), lossy.atlas.cutOut(frame));
            }
        }
        for (const auto& [name, source] : m_sources.images) {
            result.loss.squares += squares.at(name);
            result.loss.pixels += source.picture.size().area();
        }
        for (const QString& image : filesIn(folder, "*.webp")) {
            result.bytes += static_cast<double>(QFile(image).size());
        }
        return result;
    }

    QString m_input;
    packer::Sources m_sources;
    QTemporaryDir m_work;
};

} // namespace

/// usage: bench_lossy ASSET_PACK_SCRIPT FOLDER...
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    for (const QString& folder : arguments.mid(2)) {
        std::printf("%s\n", qPrintable(QDir(folder).dirName()));
        const Contest contest(folder);
        contest.againstPngquant();
        contest.againstAssetPack(arguments.value(1));
        std::fflush(stdout);
    }
}
