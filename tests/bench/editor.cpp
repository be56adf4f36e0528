#include "bench/measure.h"
#include "desktop/command_line.h"
#include "desktop/saving.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "formats/plain_wave.h"
#include "formats/project_json.h"
#include "model/random.h"
#include "modes/registry.h"
#include "packer/unpack.h"
#include "qt/render/display.h"
#include "window/main_window.h"
#include "window/widgets/helpers.h"
#include "window/widgets/theme.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <cmath>
#include <cstdio>

using namespace pr;
using namespace pr::bench;

namespace {

/// Until the X server shows a window of the program's.
double timeToWindow(const QStringList& command) {
    constexpr int patienceMilliseconds = 20'000;
    QProcess program;
    const QDeadlineTimer deadline(patienceMilliseconds);
    const double time = millisecondsOf([&] {
        program.start(command.front(), command.mid(1));
        program.waitForStarted();
        for (QProcess search; !deadline.hasExpired(); QThread::msleep(5)) {
            search.start("xdotool", {"search", "--onlyvisible", "--pid",
                                     QString::number(program.processId())});
            if (search.waitForFinished() && search.exitCode() == 0) {
                break;
            }
        }
    });
    program.kill();
    program.waitForFinished();
    if (deadline.hasExpired()) {
        throw Error(command.front().toStdString(), "", "no window appeared");
    }
    return time;
}

void measureStart() {
    std::vector<double> ours;
    std::vector<double> tiled;
    for (int round = 0; round < 7; ++round) {
        ours.push_back(timeToWindow({"raiders-editor"}));
        tiled.push_back(timeToWindow({"tiled", "--new-instance"}));
    }
    std::printf("  to its window: %.0f ms; Tiled %.0f ms; %.2f x <= 0.8: %s\n", median(ours),
                median(tiled), median(ours) / median(tiled),
                verdict(median(ours) <= 0.8 * median(tiled)));
}

/// Of the game, after it has played a level with a tune of this length for some seconds.
void measureTune(const QString& folder, const QString& extension, int seconds) {
    constexpr int rate = 44'100;
    std::vector<float> samples(std::size_t{2} * rate * seconds);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        samples[at] = static_cast<float>(0.3 * std::sin(static_cast<double>(at) / 32));
    }
    editor::createProjectFolder(folder, editor::starterFiles("raiders", "Tune"));
    const QString wave = folder + "/sounds/t.wav";
    io::saveFile(wave, io::writePlainWave(samples, rate, 2));
    if (extension == "ogg" && QProcess::execute("oggenc", {"--quiet", wave}) == 0) {
        QFile::remove(wave);
    }
    const QString level = folder + "/levels/first.json";
    io::saveFile(level, io::qt(io::readFile(level))
                            .replace("\"legend\"", R"("settings": {"music": "t"}, "legend")")
                            .toStdString());
    QProcess exporter;
    exporter.start("raiders-editor", {"--export", folder, "-o", folder + ".raiders"});
    exporter.waitForFinished();

    QProcess game;
    game.start("raiders", {folder + ".raiders", "--level", "first"});
    game.waitForFinished(1500);
    QProcess::execute("xdotool",
                      {"search", "--onlyvisible", "--pid", QString::number(game.processId()),
                       "windowfocus", "key", "space"});
    game.waitForFinished(3000);
    QFile status(QString("/proc/%1/status").arg(game.processId()));
    if (!status.open(QIODevice::ReadOnly)) {
        throw Error("raiders", "", game.readAllStandardError().toStdString());
    }
    const double peak =
        QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble();
    game.kill();
    game.waitForFinished();
    std::printf("  %d s as %s: a pack of %.2f MB, and %.0f MB of memory at most\n", seconds,
                qPrintable(extension),
                static_cast<double>(QFileInfo(folder + ".raiders").size()) / 1e6, peak / 1000);
}

void makeLargeProject(const QString& folder) {
    Problems none;
    Project project = io::readProject(editor::readFolder(folder), none);
    for (int index = 1; index < 500; ++index) {
        project.campaigns[0].levels.push_back("level-" + std::to_string(index));
        project.levels[project.campaigns[0].levels.back()] = project.levels.at("first");
    }
    for (const auto& [path, bytes] : io::writeProject(project)) {
        io::saveFile(folder + '/' + io::qt(path), bytes);
    }
    Names names;
    for (int index = 0; index < 5000; ++index) {
        names.push_back("set" + std::to_string(index / 4) + "/frame_" + std::to_string(index % 4));
    }
    packer::saveImages(
        names,
        [](std::size_t index) {
            Random random(index);
            Image image({random.between(8, 48), random.between(8, 48)});
            std::ranges::generate(image.pixels(),
                                  [&] { return Colour::rgb(random.below(8) * 0x1f1b17); });
            return image;
        },
        folder + "/sprites");
}

/// From each mouse move until the window shows its effect. The stroke zigzags in steps of `pitch`.
void measureStroke(editor::MainWindow& window, editor::ZoomView& canvas, int pitch) {
    const auto at = [&](int step) {
        return canvas.mapTo(
            &window,
            canvas.toWidget({200 + (step % 11 * pitch), 60 + (step / 11 * pitch)}).toPoint());
    };
    std::vector<double> times;
    std::vector<double> releases;
    QUndoStack& history = window.workspace().document().history();
    for (int stroke = 0; stroke < 5; ++stroke) {
        history.setIndex(0);
        QTest::qWait(300);
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(0));
        for (int step = 1; step < 55; ++step) {
            times.push_back(millisecondsOf([&] {
                QTest::mouseMove(window.windowHandle(), at(step));
                QCoreApplication::sendPostedEvents();
            }));
            QTest::qWait(20);
        }
        releases.push_back(millisecondsOf([&] {
            QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(54));
            QCoreApplication::sendPostedEvents();
        }));
    }
    std::printf("  a stroke repaints in: p50 %.1f ms, p95 %.1f ms <= 16: %s; %d undo step\n",
                median(times), percentile(times, 95), verdict(percentile(times, 95) <= 16),
                history.count());
    std::printf("  its release, median of five: %.1f ms <= 16: %s; the first: %.1f ms\n",
                median(releases), verdict(median(releases) <= 16), releases.front());
}

void measurePlaytest(editor::MainWindow& window) {
    std::vector<double> times;
    for (int round = 0; round < 3; ++round) {
        window.activateWindow();
        QTest::qWait(1500);
        const std::int64_t before = window.playtest().game()->framesShown();
        times.push_back(millisecondsOf([&] {
            QTest::keyClick(window.windowHandle(), Qt::Key_F5);
            if (!QTest::qWaitFor(
                    [&] { return window.playtest().game()->framesShown() > before; })) {
                throw Error("raiders-editor", "", "F5 showed no frame");
            }
        }));
        window.playtest().stop();
    }
    std::printf("  F5 to the game's first frame: %.0f ms the first time, then %.0f ms <= 200: %s\n",
                times[0], times[2], verdict(std::ranges::max(times) <= 200));
}

void measureProject(const QString& folder, const QString& userFolder) {
    QElapsedTimer sinceStart;
    sinceStart.start();
    editor::MainWindow window(folder, userFolder);
    window.resize(1366, 768);
    window.show();
    const bool isShown = QTest::qWaitForWindowExposed(&window);
    const qint64 shown = sinceStart.elapsed();
    double longestFreeze = 0;
    for (int settling = 0; settling < 10;
         settling += window.workspace().document().assets() ? 1 : 0) {
        longestFreeze = std::max(longestFreeze, millisecondsOf([] { QTest::qWait(1); }));
    }
    std::printf("  window after %lld ms, ready after %lld ms <= 2000: %s; longest freeze meanwhile "
                "%.0f ms\n",
                shown, sinceStart.elapsed(), verdict(isShown && sinceStart.elapsed() <= 2000),
                longestFreeze);
    window.activateWindow();
    QTest::qWait(2000);
    measureStroke(window, window.canvas(), 24);
    measurePlaytest(window);
}

void measureLargeImage(const QString& folder, const QString& userFolder) {
    packer::saveImages(
        {"mural"}, [](std::size_t) { return Image({2048, 2048}, Colour::rgb(0x2160b8)); },
        folder + "/sprites");
    editor::MainWindow window(folder, userFolder);
    window.resize(1366, 768);
    window.show();
    window.workspace().document().catchUp();
    window.spriteWorkspace().openFrame("mural");
    QTest::qWait(1500);
    measureStroke(window, window.pixels(), 100);
    std::printf("  its undo step holds %zu bytes\n",
                window.workspace().document().undoPixelBytes());
    QFile::remove(folder + "/sprites/mural.png");
}

} // namespace

int main(int /*argc*/, char** argv) {
    io::qtArguments() = {1, {argv[0]}};
    const auto application = render::openDisplay("Use ./run bench.");
    editor::applyDarkTheme();
    const QTemporaryDir work;
    const QString folder = work.filePath("game");
    editor::createProjectFolder(folder, editor::starterFiles("raiders", "Bench"));
    std::printf("The editor, on a new project\n");
    measureStart();
    measureProject(folder, work.filePath("user"));
    std::printf("The editor, drawing on an image of 2048x2048\n");
    measureLargeImage(folder, work.filePath("user"));
    std::printf("The game, playing a recorded tune\n");
    for (const QString extension : {"ogg", "wav"}) {
        for (const int seconds : {10, 300}) {
            measureTune(work.filePath(extension + QString::number(seconds)), extension, seconds);
        }
    }
    makeLargeProject(folder);
    std::printf("The editor, on 500 levels and 5,000 sprites\n");
    measureProject(folder, work.filePath("user"));
}
