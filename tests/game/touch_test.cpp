#include "game/visit.h"
#include "modes/volley/settings.h"
#include "run/run.h"
#include "sim/stage.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace touch_test {

using namespace pr;
using namespace pr::player;
using namespace pr::test;
using enum Visit::Phase;

class TouchTest : public QObject {
    Q_OBJECT

    static constexpr picture::DevicePoint thumb{600, 1900};

    static Point placeOf(Visit& visit) { return visit.top().playfield()->player; }

    static void useButtons(Visit& visit) {
        visit.context().toggle(&store::Preferences::touchButtons);
    }

private slots:
    void aPackOfOneGameHasAButtonToStartIt() {
        Pack pack = packOf({});
        for (const Names& levels : {Names{"test"}, Names{"test", "second"}}) {
            pack.project.levels[levels.back()] = pack.project.levels.at("test");
            pack.project.campaigns = {{.name = "main", .levels = levels}};
            Visit visit(std::make_shared<Pack>(pack));
            visit.tap("start level");
            visit.rest();
            QVERIFY(visit.shows("start"));
        }
    }

    void aNarrowFieldsEdgesStayOffTheTitleScreen() {
        const auto itemsOf = [](int width, const sim::View& view) {
            const sim::Run run(
                std::make_shared<Pack>(packOf({.settings = {{"field_width", width}}})), {{"test"}});
            sim::DrawList list;
            run.game().draw(list, view);
            return list.items().size();
        };
        QCOMPARE(itemsOf(300, {.backdropOnly = true}), itemsOf(640, {.backdropOnly = true}));
        QVERIFY(itemsOf(300, {}) > itemsOf(640, {}));
    }

    void thePlayerFollowsADragAndThenStandsStill() {
        for (const auto& [level, way, slack] : {std::tuple("first-light", Point{-90, 0}, 4),
                                                {"crop-dusters", {0, -50}, 18},
                                                {"moonrise", {72, -48}, 12}}) {
            Visit visit(bundledPack());
            visit.start(level);
            const Point from = placeOf(visit);
            const picture::Zoom zoom = visit.top().playfield()->anchor.zoom;
            visit.touch(Down, thumb);
            for (int step = 1; step <= 30; ++step) {
                visit.touch(Move, thumb + picture::DevicePoint{zoom.edge(way.x * step / 30),
                                                               zoom.edge(way.y * step / 30)});
                visit.frames(1);
            }
            visit.frames(40);
            const Point off = placeOf(visit) - from - way;
            QVERIFY2(std::max(std::abs(off.x), std::abs(off.y)) <= slack, level);
            const bool fires = visit.top().playfield()->mode->uses(sim::Button::Fire);
            const std::vector<sim::Input> inputs = visit.inputs();
            QVERIFY2(std::all_of(
                         inputs.end() - 10, inputs.end(),
                         [&](sim::Input input) { return input == (fires ? fire : sim::Input{}); }),
                     level);
        }
    }

    void aDragPastTheEdgeOwesNothingOnTheWayBack() {
        Visit visit(bundledPack());
        visit.start("first-light");
        visit.touch(Down, {1160, 1900});
        visit.touch(Move, {0, 1900});
        visit.frames(150);
        visit.touch(Move, {30, 1900});
        visit.frames(1);
        QVERIFY(visit.inputs().back().holds(sim::Button::Right));
    }

    void eachStrokeOfASwipeIsOneTurnAndATapIsNone() {
        Visit visit(bundledPack());
        visit.start("the-lawn");
        visit.tap(thumb);
        visit.touch(Down, thumb);
        for (const picture::DevicePoint way :
             {picture::DevicePoint{-70, -80}, {-70, -200}, {-200, -210}}) {
            visit.touch(Move, thumb + way);
        }
        visit.frames(6);
        std::vector<sim::Input> presses = visit.inputs();
        std::erase(presses, sim::Input{});
        QVERIFY(presses == (std::vector{up, left}));
    }

    void inVolleyLiftingAFingerFiresUnlessItIsBelowTheLauncher() {
        Visit visit(bundledPack());
        visit.start("first-drop");
        const picture::DevicePoint inWell =
            visit.top().playfield()->anchor.toDevice(Point{300, 100});
        for (const bool isCalledOff : {true, false}) {
            visit.rest();
            visit.touch(Down, inWell);
            visit.frames(1);
            QVERIFY(visit.inputs().back() == sim::Input{}.pointingAt({300, 100}, usualSceneSize));
            visit.touch(Up, isCalledOff ? picture::DevicePoint{600, 2400} : inWell);
            visit.frames(1);
            QCOMPARE(visit.inputs().back().holds(sim::Button::Fire), !isCalledOff);
        }
    }

    void withButtonsTwoThumbsMoveAndFireAndOneMaySlide() {
        Visit visit(bundledPack());
        useButtons(visit);
        visit.start("first-light");
        // Raiders has no up, so a thumb that is a little high still goes left.
        visit.touch(Down, visit.areaOf(crossName).corner(), 1);
        visit.touch(Down, visit.areaOf(fireName).centre(), 2);
        visit.frames(1);
        QVERIFY(visit.inputs().back() == fire.with(sim::Button::Left));
        visit.touch(Move, thumb, 1);
        visit.frames(1);
        QVERIFY(visit.inputs().back() == fire.with(sim::Button::Right));
        visit.touch(Cancel, {}, 1);
        visit.touch(Up, {}, 2);
        visit.frames(1);
        QVERIFY(visit.inputs().back() == sim::Input{});
    }

    void theCrossGivesTheBeeDiagonalsButTheSnakeOneTurn() {
        for (const auto& [level, wanted] :
             {std::pair("the-queen", sim::towards(-1, -1)), {"the-lawn", left}}) {
            Visit visit(bundledPack());
            useButtons(visit);
            visit.start(level);
            visit.tap(visit.areaOf(crossName).corner());
            QVERIFY2(visit.inputs().back() == wanted, level);
        }
    }

    void onlyItsButtonATurnOrLeavingFullScreenPausesAndPlayResumesAfterACount() {
        Visit visit(bundledPack());
        visit.start("first-light");
        visit.tap(thumb);
        visit.context().toggle(&store::Preferences::fullScreen);
        for (const std::function<void()>& disturb : std::vector<std::function<void()>>{
                 [&] { visit.tap("pause"); }, [&] { visit.surface = visit.surface.transposed(); },
                 [&] { visit.context().toggle(&store::Preferences::fullScreen); }}) {
            QVERIFY(visit.top().isPlaying());
            disturb();
            visit.frames(1);
            QVERIFY(!visit.top().isPlaying());
            const sim::Ticks ticks = visit.run().ticks();
            visit.tap("resume");
            visit.frames(80);
            QCOMPARE(visit.run().ticks(), ticks);
            visit.frames(20);
            QVERIFY(visit.run().ticks() > ticks);
        }
    }

    void aListScrollsUnderAFingerWithoutPressingARow() {
        Visit visit(bundledPack());
        const picture::DevicePoint from = visit.areaOf("level 0").centre();
        visit.rest();
        visit.touch(Down, from);
        visit.touch(Move, from - picture::DevicePoint{0, 300});
        visit.touch(Up, from - picture::DevicePoint{0, 300});
        visit.frames(1);
        QVERIFY(!visit.context().runView());
        QCOMPARE(visit.areaOf("level 0").centre().y, from.y - 300);
        visit.tap("level 0");
        QCOMPARE(visit.run().stage().name, "first-light");
    }

    void theFieldFillsAPhone() {
        for (const auto& [surface, density] :
             {std::pair(picture::DeviceSize{1170, 2532}, 3), {{720, 1280}, 2}, {{1080, 1920}, 3}}) {
            Visit visit(bundledPack());
            visit.surface = surface;
            visit.density = density;
            const std::string arcade = bundledPack()->project.campaigns.at(1).levels.front();
            for (const std::string& level : Names{"first-drop", "the-lawn", arcade}) {
                visit.start(level);
                const Rect field = visit.run().stage().mode == "volley"
                                       ? sim::volley::well
                                       : visit.run().game().presentation().camera.field.grown(-6);
                const picture::DeviceRect shown = visit.top().playfield()->anchor.toDevice(field);
                QVERIFY2(field.w < 560 && shown.x >= 0 && shown.right() <= surface.w &&
                             10 * shown.w >= 9 * surface.w,
                         level.c_str());
            }
            // Sideways, its buttons take nothing away from a wide level.
            useButtons(visit);
            visit.surface = surface.transposed();
            visit.start("first-light");
            QCOMPARE(visit.top().playfield()->anchor.zoom.edge(360), surface.w);
        }
    }
};

RAIDERS_TEST(TouchTest)

} // namespace touch_test

#include "touch_test.moc"
