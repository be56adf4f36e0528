#include "disk/pack_files.h"
#include "editor/support/editor_driver.h"
#include "model/node.h"
#include "run/replay_file.h"
#include "run/result_line.h"
#include "support/game_window.h"
#include "support/test_list.h"

#include <QProcess>

namespace pipeline_test {

using namespace pr;
using namespace pr::test;

/// The three programs together, as a user meets them.
class PipelineTest : public QObject {
    Q_OBJECT

    /// A window that is still opening may miss a key. Returns the exit status, or -1.
    static int repeatUntilItEnds(QProcess& game, const Scratch& scratch, const QString& command) {
        for (int tries = 0; tries < 30 && game.state() != QProcess::NotRunning; ++tries) {
            scratch.run(command);
            game.waitForFinished(2000);
        }
        return game.state() == QProcess::NotRunning && game.exitStatus() == QProcess::NormalExit
                   ? game.exitCode()
                   : -1;
    }

    /// Plays with real key events, and returns what the game prints as it quits.
    static QString play(const Scratch& scratch, int seconds) {
        QProcess game;
        game.setWorkingDirectory(scratch.path());
        game.start(programPath("raiders"), {"mine.raiders", "--level", "level-2", "--size",
                                            "640x360", "--record", "run.replay"});
        const QString focus =
            "xdotool search --sync --onlyvisible --name ^Test$ windowfocus --sync";
        scratch.run(focus + QString(" sleep %1").arg(seconds / 4.0));
        scratch.run(
            focus +
            QString(" key p keydown Left sleep 0.1 keyup Left keydown space sleep %1 keyup space")
                .arg(seconds));
        const int status = repeatUntilItEnds(
            game, scratch, "xdotool search --onlyvisible --name ^Test$ windowfocus key ctrl+q");
        // The window may be gone before the keys come up.
        scratch.run("xdotool keyup q keyup ctrl");
        return status == 0 ? game.readAllStandardOutput() : "{}";
    }

    /// Paints a row of scouts into a new level, and exports mine.raiders.
    static void paintAndExport(const Scratch& scratch) {
        scratch.newProject("game");
        EditorDriver editor(scratch, "game");
        editor.key("ctrl+n");
        editor.pick("scout");
        editor.drag(editor.cell("formation", {-4, 4}), editor.cell("formation", {14, 4}));
        editor.onFileDialog(scratch.path("mine.raiders"));
        editor.key("ctrl+e");
        QVERIFY_SOON(scratch.has("mine.raiders"));
    }

private slots:
    void aPaintedLevelScoresOnAFakeClockAndItsRecordingAgrees() {
        const Scratch scratch;
        paintAndExport(scratch);
        Window window(store::loadPackFile(scratch.path("mine.raiders")));
        window.start({"", "level-2"});
        QTest::keyPress(&window.widget, Qt::Key_Space);
        for (int frame = 0; frame < 40; ++frame) {
            window.frame(std::chrono::milliseconds(100));
        }
        const sim::Status status = window.run().game().status();
        QVERIFY(status.ticks == 240 && status.score > 0 && status.score % 30 == 0);
        scratch.write("run.replay", store::writeReplay(window.run().record()));
        QCOMPARE(scratch.run("raiders mine.raiders --replay run.replay --headless").out,
                 io::qt(sim::resultLine(window.run(), *window.gameContext().pack()) + '\n'));
    }

    void theGameGoesByTheNameThatItWasStartedWith() {
        const Scratch scratch;
        QVERIFY(QFile::link(programPath("raiders"), scratch.path("my-shooter")));
        QProcess game;
        game.start(scratch.path("my-shooter"), {"--size", "640x360"});
        QVERIFY_SOON(scratch.run("xdotool search --classname ^my-shooter$").status == 0);
        game.kill();
        game.waitForFinished();
    }

    void aPaintedLevelIsExportedPlayedAndReplayed() {
        const Scratch scratch;
        paintAndExport(scratch);

        QString result;
        int score = 0;
        for (int seconds = 2; score == 0 && seconds <= 16; seconds *= 2) {
            result = play(scratch, seconds);
            const Value json = Outcome{.out = result}.json();
            score = Node(json, "result")["score"].integer(0, 99'999);
        }
        QVERIFY(score > 0 && score % 30 == 0);
        QCOMPARE(scratch.run("raiders mine.raiders --replay run.replay --headless").out, result);
        QVERIFY(scratch.run("raiders mine.raiders --replay run.replay --headless --ticks 20").out !=
                result);
    }

    void aScreenshotShowsTheSourcesPixelsAtItsSize() {
        const Scratch scratch;
        scratch.newProject("game");
        const Image art = gradient({16, 16}, 5);
        scratch.write("game/sprites/aliens/scout_0.png", art);
        scratch.run("raiders-editor --export game -o mine.raiders");
        QCOMPARE(scratch.run("raiders mine.raiders --screenshot shot.png --size 2000x1100").status,
                 0);
        const Image shot = scratch.image("shot.png");
        QVERIFY(shot.size() == (Size{2000, 1100}));
        for (int y = 0; y < 48; ++y) {
            for (int x = 0; x < 48; ++x) {
                QVERIFY(shot.at(40 + (3 * 192) + x, 10 + (3 * 52) + y) == art.at(x / 3, y / 3));
            }
        }
        scratch.run("raiders mine.raiders --screenshot later.png --size 2000x1100 --ticks 30");
        QVERIFY(scratch.image("later.png") != shot);
    }

    void aDamagedPackOpenedFromTheDesktopIsExplainedInAWindow() {
        const Scratch scratch;
        scratch.write("half.raiders", "PK");
        QCOMPARE(scratch.run("raiders half.raiders").status, 1);
        QVERIFY_CONTAINS(io::readFile(SOURCE_DIR "/packaging/pixel-raiders.desktop"),
                         "Exec=raiders --show-errors %f");
        QProcess game;
        game.start(programPath("raiders"), {"--show-errors", scratch.path("half.raiders")});
        const QString find = "xdotool search --onlyvisible --name cannot.be.started";
        QVERIFY_SOON(scratch.run(find).status == 0);
        QCOMPARE(repeatUntilItEnds(game, scratch, find + " windowfocus key Escape"), 1);
        QVERIFY_CONTAINS(QString(game.readAllStandardError()), "half.raiders");
    }

    void withoutOpenGlTheGameIsDrawnInSoftware() {
        const Scratch scratch;
        const auto shotWith = [&](const QString& setting, const QString& ticks) {
            const Outcome outcome =
                scratch.run("env", {setting, programPath("raiders"), "--level", "first-light",
                                    "--ticks", ticks, "--screenshot", "shot.png"});
            return outcome.status == 0 ? scratch.image("shot.png") : Image();
        };
        const Image expected = shotWith("NOTHING=", "0");
        QVERIFY(expected.width() > 0 && expected != shotWith("NOTHING=", "60"));
        for (const QString setting : {"QT_XCB_GL_INTEGRATION=none", "MESA_GL_VERSION_OVERRIDE=2.1",
                                      "LIBGL_DRIVERS_PATH=nowhere"}) {
            const Image shot = shotWith(setting, "0");
            QVERIFY2(shot.size() == expected.size(), qPrintable(setting));
            // Translucent pixels may be rounded otherwise.
            QVERIFY(std::ranges::equal(shot.pixels(), expected.pixels(), [](Colour a, Colour b) {
                return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <=
                       2;
            }));
        }
    }

    void aMissingPlugInIsNamed() {
        const Outcome outcome =
            Scratch().run("env", {"QT_QPA_PLATFORM=missing", programPath("raiders-editor")});
        QCOMPARE(outcome.status, 1);
        QVERIFY_CONTAINS(outcome.errors, "Install Qt's platform plug-ins");
    }
};

RAIDERS_DISPLAY_TEST(PipelineTest)

} // namespace pipeline_test

#include "pipeline_test.moc"
