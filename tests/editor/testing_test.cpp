#include "document/analysis_runner.h"
#include "editor/support/editor_driver.h"
#include "modes/registry.h"
#include "player/view/run_view.h"
#include "support/arena.h"
#include "support/test_list.h"

#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QSlider>

namespace testing_test {

using namespace pr;
using namespace pr::test;

namespace {

std::shared_ptr<const pr::editor::Rewind> playAndPause(EditorDriver& editor) {
    editor.key("F5");
    editor.xdotool("key p keydown space key Left");
    const auto hasScored = [&] {
        const sim::Run& run = editor.window().playtest().game()->gameContext().runView()->run();
        return run.ticks() >= 120 && run.game().status().score > 0;
    };
    const bool inTime = QTest::qWaitFor(hasScored, 30'000);
    editor.xdotool("keyup space key F6");
    return inTime ? editor.workspace().traces().rewind : nullptr;
}

} // namespace

class TestingTest : public QObject {
    Q_OBJECT

private slots:
    void aPausedPlaytestIsSteppedScrubbedAndTakenOver() {
        const Scratch scratch;
        EditorDriver editor(scratch, "");
        const auto rewind = playAndPause(editor);
        QVERIFY(rewind && !editor.window().playtest().isPlaying());
        const sim::Ticks paused = rewind->tick();
        const std::uint64_t hash = rewind->run().game().hash();
        QVERIFY(paused >= 120 && rewind->run().game().status().score > 0 &&
                rewind->trail().path.size() > 1);

        editor.key("comma");
        QVERIFY(rewind->tick() == paused - 1 && rewind->run().game().hash() != hash);
        editor.key("period");
        QCOMPARE(rewind->run().game().hash(), hash);
        editor.key("period");
        QCOMPARE(rewind->length(), paused + 1);

        const auto* slider = editor.window().findChild<QSlider*>("timeline");
        editor.click(slider->mapToGlobal(slider->rect().center()));
        QVERIFY(std::abs(rewind->tick() - (paused / 2)) < 10);
        editor.key("F5");
        const sim::Run& resumed = editor.window().playtest().game()->gameContext().runView()->run();
        QVERIFY(!resumed.isReplay() && resumed.game().hash() == rewind->run().game().hash());
    }

    void anEditWhilePausedRunsTheSameInputsOverTheChangedLevel() {
        const Scratch scratch;
        EditorDriver editor(scratch, "");
        const auto rewind = playAndPause(editor);
        QVERIFY(rewind);
        const sim::Ticks paused = rewind->tick();
        const std::uint64_t hash = rewind->run().game().hash();
        const std::vector<sim::Input> inputs = rewind->whole().segments[0].inputs;

        editor.pick("warden");
        editor.drag(editor.cell("formation", {0, 4}), editor.cell("formation", {10, 4}));
        QVERIFY(rewind->tick() == paused && rewind->run().game().hash() != hash);
        QVERIFY(rewind->whole().segments[0].inputs == inputs);
        editor.key("ctrl+z");
        QCOMPARE(rewind->run().game().hash(), hash);
    }

    void analysisShowsItsWinAndItsDeathsAndGoesStaleWithAnEdit() {
        const Scratch scratch;
        scratch.run("raiders-editor --new road --mode racer");
        EditorDriver editor(scratch, "road");
        const auto* verdict = editor.window().findChild<QLabel*>("verdict");
        editor.key("F7");
        QVERIFY_SOON(verdict->text().startsWith("<b>Winnable"));
        QVERIFY(!editor.workspace().traces().deaths.empty());
        editor.answer("Watch the win");
        QVERIFY(editor.window().playtest().game()->gameContext().runView()->run().isReplay());
        editor.key("Escape");
        auto* losses = editor.window().findChild<QListWidget*>("losses");
        emit losses->itemClicked(losses->item(0));
        QVERIFY_SOON(editor.window()
                         .playtest()
                         .game()
                         ->gameContext()
                         .runView()
                         ->run()
                         .game()
                         .status()
                         .outcome == sim::Outcome::Lost);
        editor.key("Escape");
        editor.key("ctrl+n");
        editor.key("Prior");
        QVERIFY(verdict->text().startsWith("<b>Winnable"));
        editor.click(editor.cell("planes", {0, 6}));
        QVERIFY_CONTAINS(verdict->text(), "Stale");
    }

    void aCancelledAnalysisLeavesNoResult() {
        pr::editor::Document document;
        document.open(SOURCE_DIR "/assets");
        pr::editor::AnalysisRunner runner(document);
        runner.start({"eclipse", "countdown"});
        QVERIFY_SOON(runner.percentDone() > 0);
        runner.start({"crop-dusters"});
        QVERIFY_SOON(!runner.isBusy());
        QVERIFY(!runner.resultOf("countdown"));
        QCOMPARE(runner.resultOf("crop-dusters")->analysis.trials[bot::middleSkill - 1].runs, 100);
        const bot::Trials direct =
            bot::tryOut(sim::stageOf(*bundledPack(), "crop-dusters"), 1, bot::usualSeeds);
        QVERIFY(runner.resultOf("crop-dusters")->analysis.trials[0].deaths == direct.deaths);
    }

    void theCanvasScrollsAlongACourseAndPaintingLengthensIt() {
        const Scratch scratch;
        scratch.run("raiders-editor --new park --mode bee");
        EditorDriver editor(scratch, "park");
        const int columns = editor.workspace().grid().columnCount();
        auto* bar = editor.window().findChild<QScrollBar*>("course");
        bar->setValue(bar->maximum());
        editor.click(editor.cell("course", {columns + 5, 3}));
        QCOMPARE(editor.workspace().grid().columnCount(), columns + 6);
        QVERIFY(bar->maximum() > bar->value());
    }

    void volleysRowsArePaintedAsHexRows() {
        const Scratch scratch;
        scratch.run("raiders-editor --new well --mode volley");
        EditorDriver editor(scratch, "well");
        editor.pick("bomb");
        editor.click(editor.point({255, 135}));
        editor.click(editor.point({255, 165}));
        QCOMPARE(editor.rows("rows").mid(2, 2), (QStringList{".b....", "b....."}));
    }
};

RAIDERS_DISPLAY_TEST(TestingTest)

} // namespace testing_test

#include "testing_test.moc"
