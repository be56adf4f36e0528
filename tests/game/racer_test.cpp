#include "modes/racer/rules.h"
#include "support/table.h"
#include "support/test_list.h"

#include <QTest>

namespace racer_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::sim::racer;
using namespace pr::test;

namespace {

using Road = Table<Setup, State>;

Painting course(std::vector<std::u32string> rows, Object settings = {}) {
    return {
        "racer", std::move(settings), std::move(rows), {{U'b', {"biplane"}}, {U'B', {"blimp"}}}};
}

/// A coin, a checkpoint, a coin and an obstacle lie in the car's way.
Painting rally(int lives) {
    Painting painting = course({U"o...|...o...x......."}, {{"lives", lives}});
    painting.legend[U'o'] = {"biplane", {}, {{"nature", "coin"}, {"score", 5}}};
    painting.legend[U'|'] = {"biplane", {}, {{"nature", "checkpoint"}, {"score", 100}}};
    painting.legend[U'x'] = {"biplane", {}, {{"nature", "obstacle"}}};
    painting.at = Point{480, 226};
    return painting;
}

} // namespace

class RacerTest : public QObject {
    Q_OBJECT

private slots:
    // The original's distances are halved.
    void theRoadGoesBy3ATickAndTheHillsATwentiethOfThat() {
        Road road({"racer"});
        road.run(100);
        DrawList list;
        draw(road.setup, road.state, {}, list);
        const auto speedOf = [&](ShapeId shape) {
            const DrawItem& item = *std::ranges::find(list.items(), shape, &DrawItem::shape);
            return item.before.x - item.now.x;
        };
        QCOMPARE(speedOf(road.setup.settings.road), fine(3));
        QCOMPARE(speedOf(road.setup.settings.hills), fine(3) / 20);
        QCOMPARE(road.state.car.position.x, fine(carX));
    }

    void theRoadLoopsWithoutASeam() {
        Road road({"racer", {{"endless", true}, {"road_speed", 1999}}});
        const Shape& tile = road.setup.stage->shapes[road.setup.settings.road];
        for (int tick = 0; tick < 300; ++tick) {
            DrawList list;
            road.run(1);
            draw(road.setup, road.state, {}, list);
            for (const auto moment : {&DrawItem::now, &DrawItem::before}) {
                int covered = 0;
                for (const DrawItem& item : list.items()) {
                    const int from = (item.*moment).x + fine(item.offset.x - tile.pivot.x);
                    covered = item.shape == road.setup.settings.road && from <= covered
                                  ? from + fine(tile.size.w)
                                  : covered;
                }
                QVERIFY(covered >= fine(usualSceneSize.w));
            }
        }
    }

    void aKeySetsTheSpeedTo5WhichIsDividedBy1Point1EachTick() {
        Road road({"racer"});
        road.run(1, up);
        for (double speed = -fine(5); speed < -20; speed /= 1.1) {
            QVERIFY(std::abs(road.state.car.position.y - road.state.car.before.y - speed) < 8);
            road.run(1);
        }
    }

    void theCarStaysBetweenTheMargins() {
        Road road({"racer"});
        road.run(100, up);
        QCOMPARE(road.state.car.position.y, fine(road.setup.settings.topMargin));
        road.run(100, down);
        QCOMPARE(road.state.car.position.y, fine(road.setup.settings.bottomMargin));
    }

    void generatedPlanesComeEverSoonerAndFaster() {
        Road road({"racer", {{"endless", true}, {"generate", true}}});
        double gap = 200;
        double speed = fine(5);
        for (int plane = 1; plane <= 130; ++plane) {
            const Ticks ticks = road.runUntil([&] { return road.state.planesSoFar == plane; });
            QVERIFY(std::abs(road.state.planes[0].speed - speed) < speed * 0.04);
            QVERIFY(plane == 1 ||
                    std::abs(ticks - std::exchange(gap, std::max(20.0, gap / 1.1))) < 1.1);
            speed = std::min(1.0 * fine(15), speed * 1.01);
            road.state.planes = {};
        }
        QCOMPARE(road.state.speed, fine(15));
    }

    void aPlaneDodgedIsAPointAndTheFinishWins() {
        Road road(course({U"b...b...........", U"", U"", U"", U"", U"", U"", U"..b"}));
        const Ticks ticks = road.runUntil([&] { return !road.state.isRunning(); });
        QVERIFY(road.state.outcome == sim::Outcome::Won && road.state.score == 3);
        QCOMPARE(ticks, (480 + (16 * 48) - carX) / 3);
    }

    void oneHitWrecksTheCarAtAnySpeed() {
        for (const int speed : {60, 300, 30'000}) {
            Painting painting = course({U"b"}, {{"endless", true}});
            painting.legend[U'b'].overrides = {{"speed", speed}};
            painting.at = Point{480, 226};
            Road road(painting);
            QVERIFY(road.runUntil([&] { return road.state.outcome == sim::Outcome::Lost; }) > 0);
            QCOMPARE(road.state.score, 0);
        }
    }

    void aGrazeIsForgiven() {
        for (const int forgiveness : {0, 35}) {
            Painting painting = course({U"b"}, {{"endless", true}, {"forgiveness", forgiveness}});
            painting.at = Point{480, 226 + 17};
            Road road(painting);
            road.run(300);
            QCOMPARE(road.state.isRunning(), forgiveness > 0);
        }
    }

    void theNextCarStartsFromTheCheckpointWithItsScore() {
        Road road(rally(2));
        road.runUntil([&] { return road.state.score == 105; });
        const std::int64_t line = road.state.scroll;
        road.runUntil([&] { return road.state.hitsTaken == 1; });
        const std::int64_t wreck = road.state.scroll;
        QVERIFY(road.state.isRunning() && road.state.score == 110);
        road.runUntil([&] { return road.state.scroll != wreck; });
        QVERIFY(road.state.scroll == line && road.state.score == 105);

        // The coin and the obstacle are back, and the checkpoint pays only once.
        road.runUntil([&] { return !road.state.isRunning(); });
        QVERIFY(road.state.outcome == sim::Outcome::Lost && road.state.scroll == wreck);
        QCOMPARE(road.state.score, 110);
    }

    void aCheckpointSpansTheRoad() {
        Road road(rally(2));
        road.runUntil([&] { return !road.state.isRunning(); }, up);
        QCOMPARE(road.state.checkpoint.score, 100);
    }

    void theNextCarDrivesThroughWhatLiesRightBehindTheLine() {
        Painting painting = rally(2);
        painting.rows = {U"|.x........."};
        Road road(painting);
        road.runUntil([&] { return !road.state.isRunning(); });
        QVERIFY(road.state.outcome == sim::Outcome::Won && road.state.hitsTaken == 1);
        QCOMPARE(road.state.score, 100);
    }

    void itsChecksFindCheckpointsWithoutASecondCar() {
        QVERIFY(warningsOf(rally(1)).starts_with("checkpoints are of no use"));
        QCOMPARE(warningsOf(rally(2)), "");
    }

    void atTheFinishWhatIsStillAheadTurnsIntoPoints() {
        for (const int points : {0, 25}) {
            Painting painting = course({U"...............B"}, {{"leftover_score", points}});
            painting.legend[U'B'].overrides = {{"speed", 60}};
            Road road(painting);
            road.runUntil([&] { return !road.state.isRunning(); });
            QCOMPARE(road.state.score, points);
            QCOMPARE(road.state.planes.size(), points > 0 ? 0 : 1);
        }
    }

    void openSkyIsTheOriginalGame() {
        const Setup setup(sim::stageOf(*bundledPack(), "open-sky"), Difficulty::Normal);
        const Settings& settings = setup.settings;
        QVERIFY(settings.endless && settings.generates && settings.lives == 1);
        QVERIFY(setup.stage->pieces.empty() && settings.traffic.empty());
        QVERIFY(settings.nearMiss == 0 && !settings.combo.isUsed());
    }

    void itsChecksFindAWallOfPlanes() {
        std::vector<std::u32string> rows(8, U"B.......");
        QCOMPARE(warningsOf(course(rows)), "these planes leave the car no gap\n");
        rows[3] = rows[4] = U"";
        QCOMPARE(warningsOf(course(rows)), "");
    }
};

RAIDERS_TEST(RacerTest)

} // namespace racer_test

#include "racer_test.moc"
