#include "document/rewind.h"
#include "editor/support/editor_driver.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "export/project_save.h"
#include "qt/film.h"
#include "run/challenge.h"
#include "run/replay_file.h"
#include "sim/course.h"
#include "support/arena.h"
#include "support/game_window.h"
#include "support/test_list.h"

#include <QScrollBar>
#include <QSlider>

namespace ascent_test {

using namespace pr;
using namespace pr::test;

namespace {

const QString source = SOURCE_DIR "/tests/modes/ascent/project";

std::shared_ptr<Pack> packWith(const Object& settings = {}) {
    Problems warnings;
    auto pack = std::make_shared<Pack>(editor::assembleFolder(source, warnings));
    Object& own = pack->project.levels.at("first").settings;
    own = overlaid(own, settings);
    return pack;
}

/// The gun aims by itself. The pointer is in the far corner, where no usual scene reaches.
sim::Run wonRun(const std::shared_ptr<const Pack>& pack,
                const std::function<void(const sim::Run&)>& look = {}) {
    sim::Run run(pack, {{"first"}});
    for (sim::Events events; !run.levelIsOver() && run.ticks() < 5000; events.clear()) {
        run.step(fire.pointingAt({9999, 9999}, run.stage().scene.size), events);
        if (look) {
            look(run);
        }
    }
    return run;
}

/// Where a sprite is drawn now.
std::vector<Point> placesOf(const sim::Run& run, const std::string& sprite) {
    sim::DrawList list;
    run.game().draw(list, {});
    std::vector<Point> places;
    for (const sim::DrawItem& item : list.items()) {
        if (item.shape == run.stage().findShape("builtin:" + sprite)) {
            places.push_back(sim::pixelOf(item.now));
        }
    }
    return places;
}

} // namespace

/// A mode that only this program has, with an upright scene. Nothing outside its folder knows it.
class AscentTest : public QObject {
    Q_OBJECT

private slots:
    void itHasWavesABossOfPartsAndPickups() {
        std::set<std::string> seen;
        int scoreAtLastGuard = 0;
        const sim::Run run = wonRun(packWith(), [&](const sim::Run& now) {
            const std::vector<Point> scouts = placesOf(now, "bee/wasp");
            const std::vector<Point> guards = placesOf(now, "saucer_yellow");
            const int wave = now.game().presentation().hud.tally.value;
            const auto note = [&](bool holds, const char* what) {
                holds ? void(seen.insert(what)) : void();
            };
            note(now.ticks() == 1 && scouts.size() == 2 &&
                     std::abs(scouts[0].x + scouts[1].x - 360) <= 1,
                 "mirrored");
            note(!placesOf(now, "pickups/points").empty(), "pickup");
            note(wave == 2 && guards == std::vector<Point>{{210, 160}, {150, 160}}, "guards");
            note(wave == 2 && !scouts.empty(), "summons");
            note(wave == 2 && !scouts.empty() && !guards.empty(), "hurt through its shields");
            scoreAtLastGuard = guards.empty() ? scoreAtLastGuard : now.game().status().score;
        });
        QCOMPARE(io::qt(joined({seen.begin(), seen.end()})), "guards, mirrored, pickup, summons");
        QVERIFY(run.game().status().outcome == sim::Outcome::Won);
        QVERIFY(run.game().status().score >= scoreAtLastGuard + 30);
    }

    void itsReplaysAndLinksKeepTheirScene() {
        const auto pack = packWith();
        const sim::Run run = wonRun(pack);
        QVERIFY(run.stage().scene == (Scene{{360, 640}, {0, -1}}));
        sim::Run again(store::readReplay(store::writeReplay(run.record()), ""));
        again.seek(again.length());
        QVERIFY(again.stage() == run.stage() && again.game().hash() == run.game().hash());
        QVERIFY(again.segment().inputs.back().pointer() == (Point{359, 639}));
        const std::string link = store::writeChallenge({"", run.segment()});
        QCOMPARE(store::readChallenge(link, *pack).result().score, run.game().status().score);
        // The control: in a lower scene, that pointer is nowhere.
        QVERIFY(!errorOf([&] {
                     store::readChallenge(link, *packWith({{"scene_height", 360}}));
                 }).isEmpty());
    }

    void rewindingShowsWhatWasPlayed() {
        const auto pack = packWith();
        std::vector<std::uint64_t> hashes{0};
        const sim::Run run =
            wonRun(pack, [&](const sim::Run& now) { hashes.push_back(now.game().hash()); });
        editor::Rewind rewind(pack, run.segment());
        for (const sim::Ticks tick : {300, 20, run.ticks(), 120}) {
            rewind.seek(tick);
            QCOMPARE(rewind.run().game().hash(), hashes.at(tick));
            QVERIFY(rewind.run().game().presentation().camera.scroll == (Point{0, -tick}));
        }
    }

    void aCourseLeadsInAnyDirection() {
        for (const auto& [name, course, length] : {std::tuple("up", Point{0, -1}, 1140),
                                                   {"right", {1, 0}, 860},
                                                   {"down", {0, 1}, 1140},
                                                   {"left", {-1, 0}, 860}}) {
            // One piece, 500 pixels ahead of the middle of the screen.
            const auto pack = packWith({{"course", name}});
            const Point place = Point{180, 320} + Point{course.x * 500, course.y * 500};
            const int half = (course.x != 0 ? 180 : 320);
            pack->project.levels.at("first").layers = {
                {"ground", {{{2 * half, 2 * half}, {place - Point{half, half}}, {U"p"}}}}};
            const auto stage = sim::stageOf(*pack, "first");
            const sim::Course way(*stage);
            QCOMPARE(way.length(), sim::fine(length));
            int next = 0;
            std::optional<Rect> entered;
            const sim::Shape& shape = stage->shapes[stage->findShape("builtin:saucer_blue")];
            for (int scroll = 0; scroll < way.length(); scroll += sim::fine(1)) {
                way.bringOn(scroll, next, [&](const sim::Piece&, sim::FinePoint at) {
                    entered = Rect::at(sim::pixelOf(at) - shape.pivot, shape.size);
                });
            }
            QVERIFY2(entered && !entered->overlaps(stage->scene.wings()) &&
                         entered->moved(Point{} - course).overlaps(stage->scene.wings()),
                     name);
        }
    }

    void theGameAndItsPicturesHaveTheScenesShape() {
        const auto pack = packWith();
        Window window(pack);
        window.widget.resize(640, 640);
        window.start({"main", "first"});
        window.ticks(90);
        QCOMPARE(window.run().ticks(), 90);
        const Image still = ui::StillCamera(
                                *pack, {360, 640}, [](Size) { return picture::Anchor{}; }, true)
                                .shoot(*window.gameContext().runView());
        window.keys({Qt::Key_P});
        const Image paused = window.frame();
        // Below the pause menu, the window has the still picture in its middle, dimmed.
        const auto strayWhenMoved = [&](int right) {
            int stray = 0;
            for (int y = 520; y < 640; ++y) {
                for (int x = 0; x < 640; ++x) {
                    const int own =
                        still.rect().contains(Point{x - right, y}) ? still.at(x - right, y).b : 0;
                    stray +=
                        (paused.at(x, y).b > own || (own > 100 && paused.at(x, y).b == 0)) ? 1 : 0;
                }
            }
            return stray;
        };
        QCOMPARE(strayWhenMoved(140), 0);
        QVERIFY(strayWhenMoved(141) > 0);
    }

    void theCanvasScrollsUpTheCourseAndPaintsPastItsEnd() {
        const Scratch scratch;
        editor::createProjectFolder(scratch.path("mine"), editor::readFolder(source));
        EditorDriver editor(scratch, "mine");
        editor.workspace().selectGrid({"ground", 0});
        editor.pick("post");
        auto* bar = editor.window().findChild<QScrollBar*>("course");
        QVERIFY(bar->isVisible() && bar->orientation() == Qt::Vertical && bar->minimum() == -520);
        bar->setValue(bar->minimum());
        editor.click(editor.point({100, -420}));
        QVERIFY(editor.workspace().grid().at.front() == (Point{0, -440}));
        QVERIFY(editor.rows("ground").front().startsWith("..p") && bar->minimum() == -760);

        auto* timeline = editor.window().findChild<QSlider*>("timeline");
        editor.click(timeline->mapToGlobal(QPoint(timeline->width() / 2, 8)));
        const sim::Ticks tick = editor.workspace().traces().rewind->run().ticks();
        QVERIFY(tick > 0 && bar->value() == -tick);
    }
};

RAIDERS_DISPLAY_TEST(AscentTest)

} // namespace ascent_test

#include "ascent_test.moc"
