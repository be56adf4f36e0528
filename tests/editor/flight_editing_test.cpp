#include "document/course_edits.h"
#include "document/path_edits.h"
#include "document/pattern_range.h"
#include "document/preview.h"
#include "document/ready_parts.h"
#include "document/wave_edits.h"
#include "editor/support/editor_driver.h"
#include "modes/flight/rules.h"
#include "modes/registry.h"
#include "picture/raster.h"
#include "player/view/run_view.h"
#include "support/flight_table.h"
#include "support/test_list.h"
#include "window/tiles/tile_view.h"
#include "window/widgets/labels.h"

#include <QDialog>
#include <QScrollBar>

#include <ranges>

namespace flight_editing_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

namespace {

/// Four tiles by three, each speckled around a colour of its own.
Image tileSheet() {
    constexpr int side = 16;
    Image sheet({4 * side, 3 * side});
    Random random(3);
    for (int cell = 0; cell < 12; ++cell) {
        Image tile({side, side}, Colour::rgb(random.below(0xffffff)));
        for (Colour& pixel : tile.pixels()) {
            pixel = mixed(pixel, Colour::rgb(0), random.below(40));
        }
        sheet.paste(tile, {cell % 4 * side, cell / 4 * side});
    }
    return sheet;
}

void expectTheTutorialsStage(const sim::flight::Setup& setup) {
    QCOMPARE(setup.squadrons.size(), 3U);
    QCOMPARE(setup.squadrons[0].members.size(), setup.squadrons[1].members.size());
    std::set<int> lanes;
    for (const auto& turret : setup.ground) {
        lanes.insert(turret.piece.position.x);
    }
    QCOMPARE(lanes.size(), 3U);

    // A ship that cannot be hurt, and never fires: the boss holds the scroll for good.
    sim::flight::State state = startState(setup, {});
    sim::Events events;
    bool hasTalked = false;
    for (int tick = 0; tick < 3600; ++tick) {
        state.ship.immuneFor = 9;
        step(setup, state, {}, events);
        hasTalked = hasTalked || withScript(setup.parts, state, {}).hud.talk == "Incoming!";
    }
    QVERIFY(hasTalked && state.isRunning() && state.speed == 0);
    QVERIFY(state.foes.size() > 0 && kindOf(state.foes[state.foes.size() - 1]).halts);
    QVERIFY(setup.squadrons[0].design.drop >= 0 && setup.squadrons[1].design.drop >= 0);
}

int numberOf(const Kind& kind, const char* key) {
    const Value* value = findKey(kind.properties, key);
    return value ? static_cast<int>(value->as<double>()) : 0;
}

} // namespace

class FlightEditingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_in;
    std::optional<EditorDriver> m_editor;

    Workspace& workspace() { return m_editor->workspace(); }
    const Project& project() { return workspace().project(); }
    const std::vector<Grid>& waves() { return workspace().level().layers.at("air"); }
    template <class Widget = QWidget>
    Widget& widget(const QString& name) {
        return *m_editor->window().findChild<Widget*>(name);
    }

    void open(const QString& options) {
        m_in->run("raiders-editor --new game " + options);
        m_editor.emplace(*m_in, "game");
    }

    QPoint tile(const std::string& name) {
        const auto& view = widget<TileView>("tiles");
        return view.mapToGlobal(view.rectOf(name).center());
    }

    /// A click on the scroll bar's trough.
    void goAScreenFurther() {
        const auto* bar = m_editor->window().canvas().findChild<QScrollBar*>();
        m_editor->click(bar->mapToGlobal(QPoint(bar->width() / 2, 30)));
    }

    /// In shares of the scene's width, and of the canvas's height.
    QPoint inView(double across, double down) {
        const QWidget& canvas = m_editor->window().canvas();
        return {m_editor->point({qRound(across * workspace().scene().size.w), 0}).x(),
                canvas.mapToGlobal(QPoint(0, qRound(down * canvas.height()))).y()};
    }

    /// The wave of that number, found by clicking along the strip.
    QPoint barOf(int wave) {
        auto& strip = widget("waves");
        const GridRef before = workspace().gridRef();
        for (int x = 5; x < strip.width(); x += 10) {
            for (int y = 10; y < strip.height(); y += 20) {
                QTest::mouseClick(&strip, Qt::LeftButton, {}, {x, y});
                if (workspace().gridRef() == GridRef{"air", wave}) {
                    workspace().selectGrid(before);
                    return strip.mapToGlobal(QPoint(x + 5, y));
                }
            }
        }
        qFatal("Wave %d is not in the strip.", wave);
    }

private slots:
    void init() { m_in.emplace(); }
    void cleanup() { m_editor.reset(); }

    /// The steps of docs/flight-tutorial.md.
    void aStageIsMadeFromATileSheetInFewActions() {
        m_in->write("coast.png", tileSheet());
        open("--mode flight");
        m_editor->key("ctrl+n");
        const std::string name = workspace().levelName();
        QVERIFY(workspace().level().legend.empty());
        m_editor->type("title", "Coast");
        m_editor->clickItem("levels", "1.");
        m_editor->answer("Delete level");
        QVERIFY(project().levelOrder() == Names{name});

        m_editor->showTab("Tiles");
        m_editor->onDialog([](QDialog& dialog) { dialog.accept(); });
        m_editor->drop(widget("tilesPanel"), {m_in->path("coast.png")});
        QVERIFY_SOON(project().findKind("coast-1a"));
        const int dialogsAnswered = 3;
        m_editor->click(tile("coast-1a"));
        m_editor->key("f");
        m_editor->click(inView(0.5, 0.5));
        m_editor->click(tile("coast-2b"));
        m_editor->key("p");
        m_editor->drag(inView(0.2, 0.1), inView(0.8, 0.4));

        m_editor->showTab("Palette");
        m_editor->pick("turret");
        m_editor->key("b");
        m_editor->click(inView(0.3, 0.15));
        m_editor->click(inView(0.7, 0.2));
        m_editor->click(inView(0.5, 0.35));

        goAScreenFurther();
        m_editor->pick("fighter");
        m_editor->drag(inView(0.1, 0.8), inView(0.45, 0.8));
        m_editor->showTab("Wave");
        m_editor->choose("drop", "power-up");
        m_editor->answer("Duplicate the chosen waves");
        m_editor->answer("Mirror the chosen waves");

        goAScreenFurther();
        m_editor->pick("boss");
        m_editor->click(inView(0.5, 0.3));
        m_editor->showTab("Kind");
        m_editor->shown("Boss group");
        m_editor->answer("Boss");
        const QWidget* halts = m_editor->shown("halts");
        m_editor->click(halts->mapToGlobal(QPoint(8, halts->height() / 2)));

        m_editor->showTab("Level", "Kind");
        m_editor->choose("events", "greeting");
        m_editor->showTab("Parts");
        m_editor->clickItem("parts", "greeting");
        m_editor->shown("say");
        m_editor->type("say", "Incoming!");

        m_editor->key("F5");
        m_editor->key("space");
        const sim::Run& run = m_editor->window().playtest().game()->gameContext().runView()->run();
        QVERIFY_SOON(run.ticks() > 10);
        const sim::flight::Setup setup(run.record().segments.front().stage, {});
        m_editor->key("F5");
        m_editor->key("ctrl+s");
        m_editor->onFileDialog(m_in->path("flight.html"));
        m_editor->key("alt+f w");
        QVERIFY_SOON(m_in->has("flight.html"));
        const int actions = m_editor->actions() + dialogsAnswered;
        QVERIFY2(actions <= 60, qPrintable(QString::number(actions)));

        QCOMPARE(m_in->run("raiders-editor --check game").errors, "");

        QVERIFY(m_editor->rows("terrain").join("").count('.') == 0);
        expectTheTutorialsStage(setup);
        m_in->run("raiders-editor --export game -o game.raiders");
        QVERIFY_CONTAINS(
            m_in->run("raiders game.raiders --headless --solve --level " + io::qt(name)).out,
            "\"won\"");
    }

    void severalWavesAreMovedMirroredAndDuplicatedAtOnce() {
        open("--mode flight");
        const std::vector<Grid> before = waves();
        const QPoint first = barOf(0);
        const QPoint second = barOf(1);
        m_editor->click(first);
        m_editor->xdotool("keydown ctrl mousemove " + xy(second) + " click 1 keyup ctrl");
        m_editor->drag(second, second + QPoint(30, 0));
        const int moved = before[0].at[0].y - waves()[0].at[0].y;
        QVERIFY(moved > 0 && before[1].at[0].y - waves()[1].at[0].y == moved &&
                waves()[2] == before[2]);

        const Rect arrow = paintedBounds(waves()[1]);
        m_editor->answer("Mirror the chosen waves");
        QCOMPARE(paintedBounds(waves()[1]).right(), workspace().scene().size.w - arrow.x);
        QVERIFY(waves()[0].wave != before[0].wave);
        m_editor->answer("Duplicate the chosen waves");
        QCOMPARE(waves().size(), before.size() + 2);
        m_editor->key("ctrl+z ctrl+z ctrl+z");
        QVERIFY(waves() == before);
    }

    void turningACourseKeepsEachCellsDistanceFromTheStart() {
        open("--mode flight");
        const auto distances = [&] {
            std::multiset<int> all;
            const Preview preview(project(), workspace().level(), m_editor->document().assets());
            for (const sim::Piece& piece : preview.stage()->pieces) {
                all.insert(workspace().scene().along(piece.position));
            }
            return all;
        };
        const std::multiset<int> before = distances();
        m_editor->choose("course", "right");
        QVERIFY(workspace().scene().course == (Point{1, 0}) && before.size() > 10);
        QVERIFY(distances() == before);
        QVERIFY(workspace().scene().size == (Size{432, 256}));
        // The swoop began above the screen, and now begins beyond its right edge.
        QCOMPARE(pathOf(project().findKind("swoop"))->points.front().at, (Point{448, 40}));
    }

    void tilesTurnWithTheCourseAndComeBack() {
        const Grid grid{.cell = {16, 16}, .at = {{32, 400}}, .rows = {U"mm", U"m."}};
        Pack pack =
            packOfSky({.settings = {{"ship_sprite", "none"}},
                       .terrain = {grid},
                       .kinds = {{"mosaic", "tile", {{"sprite", "mosaic"}}}},
                       .images = {{"mosaic", gradient({16, 16})}, {"none", Image({1, 1})}}});
        const auto assets = std::make_shared<Assets>(pack.assets);
        const Project before = pack.project;
        Project& turning = pack.project;
        const auto shown = [&] {
            return Preview(turning, turning.levels.at("test"), assets).snapshot();
        };
        const Image upright = shown();
        for (const char* course : {"right", "down", "left", "right", "left", "up"}) {
            turnLevel(turning, "test", course);
            const Scene scene = sceneOf(turning, turning.levels.at("test"), sim::schemas());
            const Image image = shown();
            int wrong = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    const int along = scene.startOf({x, y, 1, 1});
                    wrong += image.at(x, y) == upright.at(scene.course.x != 0 ? y : x, 431 - along)
                                 ? 0
                                 : 1;
                }
            }
            QCOMPARE(wrong, 0);
        }
        QVERIFY(turning.levels.at("test").legend == before.levels.at("test").legend);
        // The control: cells that only move leave their pictures as they were.
        Level& level = turning.levels.at("test");
        layAlong(level, {{256, 432}, {0, -1}}, {{256, 432}, {0, 1}});
        setKey(level.settings, courseKey, "down");
        QVERIFY(shown().at(33, 1) != upright.at(33, 430));
    }

    void aReadyPatrolLiesAcrossASidewaysCourse() {
        const Kind sweep =
            fitted(*std::ranges::find(readyParts(), "sweep", &Kind::name), {{{432, 256}, {1, 0}}});
        const PathPoints points = pathOf(&sweep)->points;
        const auto extent = [&](int Point::* axis) {
            const auto [least, most] =
                std::ranges::minmax(points | std::views::transform([&](const PathPoint& point) {
                                        return point.at.*axis;
                                    }));
            return most - least;
        };
        QVERIFY(extent(&Point::y) > 2 * extent(&Point::x));
    }

    void anAttachmentIsDraggedAndNoBossIsPainted() {
        open("--template swarm");
        const std::string level = project().levelOrder().back();
        workspace().showLevel(level);
        workspace().selectGrid(
            {"formation", static_cast<int>(workspace().level().layers.at("formation").size()) - 1});
        const Level before = workspace().level();
        const Point boss = paintedBounds(workspace().grid()).centre();
        const Point offset{numberOf(*project().findKind("turrets"), "x"),
                           numberOf(*project().findKind("turrets"), "y")};
        m_editor->drag(m_editor->point(boss + offset),
                       m_editor->point(boss + offset + Point{20, 12}));
        QVERIFY(std::abs(numberOf(*project().findKind("turrets"), "x") - offset.x - 20) <= 1);
        QVERIFY(std::abs(numberOf(*project().findKind("turrets"), "y") - offset.y - 12) <= 1);
        QVERIFY(workspace().level() == before);
    }

    void readyPathsKeepToANarrowField() {
        const PlayArea narrow{{usualSceneSize}, {208, 0, 224, usualSceneSize.h}};
        int beyondUnfitted = 0;
        for (const Kind& ready : readyParts()) {
            const auto isBeside = [&](const PathPoint& point) {
                return point.at.x >= 0 && point.at.x <= usualSceneSize.w &&
                       (point.at.x < narrow.field.x || point.at.x > narrow.field.right());
            };
            if (const auto path = pathOf(&ready)) {
                const Kind fit = fitted(ready, narrow);
                QVERIFY2(std::ranges::none_of(pathOf(&fit)->points, isBeside), ready.name.c_str());
                beyondUnfitted += std::ranges::any_of(path->points, isBeside) ? 1 : 0;
            }
        }
        QVERIFY(beyondUnfitted > 5);
    }

    void aPathsPointHasXAndYFields() {
        open("--mode flight");
        m_editor->showTab("Parts");
        m_editor->clickItem("parts", "swoop");
        m_editor->shown("point_y");
        m_editor->type("point_x", "77");
        m_editor->type("point_y", "-31");
        QCOMPARE(
            std::ranges::count(pathOf(workspace().part())->points, Point{77, -31}, &PathPoint::at),
            1);
    }

    void aWeaponIsPreviewedFiringUp() {
        open("--mode flight");
        const auto firesUp = [&] {
            PatternRange range;
            range.load(project(), *project().findKind("fan"), m_editor->document().assets());
            for (int tick = 0; tick < 3; ++tick) {
                range.step();
            }
            int way = 0;
            for (const auto& bullet : range.combat().bullets) {
                way += bullet.position.y - bullet.before.y;
            }
            return way < 0;
        };
        QVERIFY(!firesUp());
        workspace().editLevel("", [](Level& level) { setKey(level.settings, "weapon", "fan"); });
        QVERIFY(firesUp());
    }

    void problemsNameFieldsAsTheWindowDoes() {
        const auto words = [](const char* file, const char* place) {
            return inEditorsWords({.file = file, .place = place, .cause = "it is wrong"},
                                  "levels/shown.json");
        };
        QCOMPARE(words("levels/shown.json", "layers.formation"), "Formation layer: it is wrong");
        QCOMPARE(words("levels/other.json", "settings.fire_rate"),
                 "Level other, Fire rate: it is wrong");
        QCOMPARE(words("kinds.json", "kinds.boss.hp"), "boss, Hit points: it is wrong");
    }

    void tilesOnTheCanvasLeaveNoSeamAtAnyZoom() {
        constexpr Colour sky = Colour::rgb(0xff00ff);
        for (const int cell : {16, 17}) {
            // The control: tiles of 16 pixels do leave gaps in cells of 17.
            const Grid sea{
                .cell = {cell, cell}, .at = {{0, 0}}, .rows = {12, std::u32string(12, U'~')}};
            const Pack pack =
                packOfSky({.settings = {{"sky_colour", "#ff00ff"}}, .terrain = {sea}});
            const Preview preview(pack.project, pack.project.levels.at("test"),
                                  std::make_shared<Assets>(pack.assets));
            for (int twentieths = 20; twentieths <= 160; ++twentieths) {
                const picture::Zoom zoom = picture::Zoom::reduced(twentieths, 20);
                Image image({zoom.edge(100), zoom.edge(100)});
                picture::Picture picture;
                picture.reset({0, 0, image.width(), image.height()});
                preview.draw({{-(twentieths % 7), -(twentieths % 11)}, zoom}, 0, false, picture);
                picture::rasterise(picture, image);
                QCOMPARE(std::ranges::count(image.pixels(), sky) == 0, cell == 16);
            }
        }
    }
};

RAIDERS_DISPLAY_TEST(FlightEditingTest)

} // namespace flight_editing_test

#include "flight_editing_test.moc"
