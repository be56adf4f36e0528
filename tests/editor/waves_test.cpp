#include "document/path_edits.h"
#include "document/pattern_range.h"
#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "document/wave_edits.h"
#include "editor/support/editor_driver.h"
#include "export/exporter.h"
#include "modes/raiders/rules.h"
#include "modes/registry.h"
#include "player/view/run_view.h"
#include "support/test_list.h"
#include "window/widgets/property_form.h"

#include <QSlider>
#include <QSpinBox>

namespace waves_test {

using namespace pr;
using namespace pr::test;

namespace {

QPoint placeIn(const QWidget& widget, double share) {
    return widget.mapToGlobal(QPoint(qRound(widget.width() * share), 8));
}

} // namespace

class WavesTest : public QObject {
    Q_OBJECT

private slots:
    void theOlderWaysToFireAreOnlyOfferedWhereAProjectUsesThem() {
        const Scratch scratch;
        EditorDriver editor(scratch, "");
        editor.pick("swift");
        editor.showTab("Kind");
        const auto offers = [&](const char* key) {
            editor::revealField(editor.window(), key);
            QCoreApplication::processEvents();
            return std::ranges::any_of(editor.window().findChildren<QWidget*>(key),
                                       &QWidget::isVisible);
        };
        QVERIFY(offers("patterns") && offers("boss_phases"));
        QVERIFY(!offers("fan") && !offers("aims") && !offers("phases"));
        editor.document().edit("Aim", [](Project& project) {
            setKey(std::ranges::find(project.kinds, "warden", &Kind::name)->properties, "aims",
                   true);
        });
        QVERIFY(offers("fan") && offers("aims") && offers("phases"));
    }

    /// The steps of docs/shooter-tutorial.md.
    void aSecondWaveOnAMirroredCurveWithASpiralAndADropTakesFewActions() {
        const Scratch scratch;
        EditorDriver editor(scratch, "");
        editor.answer("Add a wave");
        editor.pick("swift");
        editor.drag(editor.cell("formation", {2, 1}), editor.cell("formation", {8, 1}));
        editor.pick("warden");
        editor.click(editor.cell("formation", {5, 0}));
        editor.choose("path", "loop");
        editor.choose("mirror", "right half");

        editor.showTab("Kind");
        editor.choose("patterns", "spiral");
        editor.pick("swift");
        editor.choose("drop", "triple-shot");
        editor.shown("drop_chance");
        editor.type("drop_chance", "25");

        editor.showTab("Parts");
        editor.clickItem("parts", "loop");
        editor.drag(editor.point({250, 150}), editor.point({280, 160}));
        editor.key("Escape");
        QVERIFY(!editor.workspace().part());
        editor.key("F5");
        editor.key("space");
        QVERIFY2(editor.actions() <= 25, qPrintable(QString::number(editor.actions())));
        const sim::Run& run = editor.window().playtest().game()->gameContext().runView()->run();
        QVERIFY_SOON(run.ticks() > 10);

        // The level that is being played, with its first wave out of the way.
        const sim::raiders::Setup setup(run.record().segments.front().stage, {});
        sim::raiders::State state = startState(setup, {});
        sim::Events events;
        sim::raiders::destroyWave({setup, setup.settings, state, events});
        std::set<bool> sides;
        for (int tick = 0; tick < 400 && state.isRunning(); ++tick) {
            step(setup, state, {}, events);
            for (const auto& alien : state.aliens) {
                if (alien.is(sim::raiders::Alien::Flight::Led) && alien.route.age == 1) {
                    sides.insert(alien.position.x > sim::fine(usualSceneSize.w / 2));
                }
            }
        }
        QVERIFY(sides.size() == 2 && state.combat.bulletsSoFar >= 28);
        const Project& project = editor.document().project();
        QVERIFY(*findKey(project.findKind("swift")->properties, "drop") == Value("triple-shot") &&
                project.findKind("triple"));
        QVERIFY(std::abs(pr::editor::pathOf(project.findKind("loop"))->points[2].at.x - 280) <= 2);
    }

    void aPathGetsPointsAndHandlesOnTheCanvasAndEachStepIsUndone() {
        const Scratch scratch;
        EditorDriver editor(scratch, "");
        editor.document().edit("", [](Project& project) {
            project.kinds.push_back(
                {"line", "path", {{"points", writePathPoints({{{100, 200}}, {{400, 200}}})}}});
        });
        editor.workspace().choosePart("line");
        const auto points = [&] { return pr::editor::pathOf(editor.workspace().part())->points; };
        const QStringList painted = editor.rows("formation");

        editor.click(editor.point({500, 100}));
        editor.drag(editor.point({250, 205}), editor.point({250, 120}));
        QVERIFY(points().size() == 4 && std::abs(points()[1].at.y - 120) <= 2 &&
                points()[3].at.x > 490);
        editor.drag(editor.point(points()[1].at + handleOf(points(), 1, false)),
                    editor.point({330, 80}));
        QVERIFY(points()[1].handle && points()[1].handle->y < -30);
        editor.click(editor.point(points()[0].at), 3);
        QCOMPARE(points().size(), 3U);
        QCOMPARE(editor.rows("formation"), painted);

        for (int step = 0; step < 4; ++step) {
            editor.key("ctrl+z");
        }
        QCOMPARE(points().size(), 2U);
    }

    void aPathWithAMistypedPointIsNotEditedOver() {
        const Scratch scratch;
        EditorDriver editor(scratch, "");
        const Kind typo{"typo",
                        "path",
                        {{"points", List{Point{1, 2}, Object{{"at", Point{3, 4}}, {"puase", 5}}}}}};
        editor.document().edit("", [&](Project& project) { project.kinds.push_back(typo); });
        editor.workspace().choosePart("typo");
        editor.click(editor.point({500, 200}));
        QVERIFY(*editor.document().project().findKind("typo") == typo);
    }

    void theStripSelectsAndDelaysAWaveAndTheTimelineNeedsNoPlaytest() {
        const Scratch scratch;
        scratch.run("raiders-editor --new mine --template swarm");
        EditorDriver editor(scratch, "mine");
        const auto* strip = editor.window().findChild<QWidget*>("waves");
        editor.drag(placeIn(*strip, 0.35), placeIn(*strip, 0.45));
        QCOMPARE(editor.workspace().gridRef().index, 1);
        QVERIFY(std::abs(pr::editor::waveNumber(editor.workspace().grid(), waveDelayKey) - 3800) <=
                200);

        editor.click(placeIn(*editor.window().findChild<QSlider*>("timeline"), 0.9));
        const auto waveShown = [&] {
            return editor.workspace().traces().rewind->run().game().presentation().hud.tally.value;
        };
        QVERIFY(!editor.window().playtest().isPlaying());
        QCOMPARE(waveShown(), 3);
    }

    void draggingAValueChangesThePatternAsItGoes() {
        const Scratch scratch;
        scratch.run("raiders-editor --new mine --template swarm");
        EditorDriver editor(scratch, "mine");
        editor.workspace().choosePart("fan");
        emit editor.workspace().navigation().kindWanted();
        editor.xdotool("sleep 0.1");
        QVERIFY(editor.window().findChild<QWidget*>("patternPreview")->isVisible());
        const QPoint label = editor.shown<QSpinBox>("count")->mapToGlobal(QPoint(-60, 8));
        editor.xdotool("mousemove " + xy(label) + " mousedown 1 mousemove " +
                       xy(label + QPoint(30, 0)));
        const int count =
            static_cast<int>(findKey(editor.workspace().part()->properties, "count")->as<double>());
        editor.xdotool("mouseup 1");
        QVERIFY(count > 5);

        pr::editor::PatternRange range;
        range.load(editor.document().project(), *editor.workspace().part(),
                   editor.document().assets());
        range.step();
        QCOMPARE(range.combat().bullets.size(), count);
    }

    void aPartIsRenamedAndDeletedWithAllThatNamesIt() {
        const Scratch scratch;
        scratch.run("raiders-editor --new mine --template swarm");
        pr::editor::Document document;
        document.open(scratch.path("mine"));
        document.catchUp();
        Project project = document.project();
        for (const std::string& name : project.kindNames()) {
            pr::editor::renameKind(project, name, name + " renamed");
        }
        QCOMPARE(pr::editor::findProblems(project, *document.assets()).size(), 0U);
        for (const std::string& name : project.kindNames()) {
            pr::editor::removeKind(project, name);
            QCOMPARE(pr::editor::findProblems(project, *document.assets()).size(), 0U);
        }

        for (const Kind& ready : pr::editor::readyParts()) {
            pr::editor::adoptReadyParts(project, ready.name, {});
            QCOMPARE(pr::editor::findProblems(project, *document.assets()).size(), 0U);
        }
        QVERIFY(std::ranges::count(project.kinds, "path", &Kind::role) >= 12 &&
                std::ranges::count(project.kinds, "pattern", &Kind::role) >= 12 &&
                std::ranges::count(project.kinds, "phase", &Kind::role) >= 3);
    }

    void removingAWaveKeepsTheOthersInOrder() {
        Level level = pr::editor::blankLevel(*sim::schemas().front());
        for (int wave = 0; wave < 3; ++wave) {
            pr::editor::addWave(level);
        }
        pr::editor::removeGrid(level, {"formation", 1});
        const std::vector<Grid>& grids = level.layers.at("formation");
        QVERIFY(pr::editor::waveNumber(grids[1], waveAfterKey) == 1 &&
                pr::editor::waveNumber(grids[2], waveAfterKey) == 2);
    }
};

RAIDERS_DISPLAY_TEST(WavesTest)

} // namespace waves_test

#include "waves_test.moc"
