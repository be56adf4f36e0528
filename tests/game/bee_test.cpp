#include "modes/bee/rules.h"
#include "support/table.h"
#include "support/test_list.h"

#include <QTest>

#include <cmath>
#include <set>

namespace bee_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::sim::bee;
using namespace pr::test;

namespace {

using Park = Table<Setup, State>;

/// Endless, with a steady scroll and a bee that does not sink.
Painting calm(std::vector<std::u32string> rows = {}, const Object& settings = {}) {
    return {"bee",
            overlaid({{"endless", true}, {"quickening", 0}, {"sink_time", 600'000}}, settings),
            std::move(rows),
            {{U'w', {"wasp"}},
             {U'a', {"acorn"}},
             {U'p', {"plant"}},
             {U'*', {"pollen"}},
             {U'+', {"honeycomb"}},
             {U'Q', {"queen", {}, {{"fire_gap", 0}, {"hp", 60}}}}}};
}

template <class Event>
bool has(const Events& events) {
    return std::ranges::any_of(
        events, [](const sim::Event& event) { return std::holds_alternative<Event>(event); });
}

} // namespace

class BeeTest : public QObject {
    Q_OBJECT

private slots:
    void anArrowMovesItACellWithinTheField() {
        Park park(calm());
        park.tap(right);
        park.tap(up);
        QVERIFY(park.state.bee.cell == (Point{3, 3}));
        park.run(300, right.with(Button::Down).with(Button::Fire));
        QVERIFY(park.state.bee.cell == (Point{23, 10}) && park.state.isRunning());
    }

    void itSinksACellAfter650IdleMillisecondsAndTheFloorEndsTheGame() {
        Park park(calm({}, {{"sink_time", 650}}));
        park.run(200, fire);
        QCOMPARE(park.state.bee.cell.y, 4);
        park.runUntil([&] { return park.state.bee.cell.y == 5; });
        QCOMPARE(park.runUntil([&] { return park.state.bee.cell.y == 6; }), 39);
        QCOMPARE(park.runUntil([&] { return park.state.outcome == sim::Outcome::Lost; }), 5 * 39);
    }

    void oneStemCostsOneLifeAndTheThirdIsTheLast() {
        Park park(calm({U"", U"........p.............p.............p"}));
        for (const int lives : {2, 1, 0}) {
            park.runUntil([&] { return park.state.bee.lives == lives; });
            QCOMPARE(park.state.bee.immuneFor, ticksPerSecond);
            park.run(ticksPerSecond);
            QCOMPARE(park.state.bee.lives, lives);
        }
        QVERIFY(park.state.outcome == sim::Outcome::Lost);
    }

    void eachThingHasItsPace() {
        for (const auto& [key, milliseconds] : {std::pair(U'w', 98), std::pair(U'p', 150),
                                                std::pair(U'*', 150), std::pair(U'+', 150)}) {
            Park park(calm({std::u32string(24, U'.') + key}));
            const int from = park.state.things[0].position.x;
            park.run(ticksPerSecond);
            QCOMPARE(
                std::lround(1000.0 * fine(cellSide) / (from - park.state.things[0].position.x)),
                milliseconds);
        }
        Park park(calm({U"......a"}));
        const int from = park.state.things[0].position.y;
        park.run(30, fire);
        QCOMPARE(std::lround(500.0 * fine(cellSide) / (park.state.things[0].position.y - from)),
                 260);
        QCOMPARE(speedFor(park.setup.settings.honeyPace), 1067);
    }

    void eachThingHasItsScore() {
        for (const auto& [key, score] :
             {std::pair(U'w', 20), std::pair(U'a', 30), std::pair(U'*', 10), std::pair(U'+', 50)}) {
            Park park(calm({U"", U"", U"", U"", std::u32string(20, U'.') + key}));
            park.runUntil([&] { return park.state.things.size() == 0; }, fire);
            QCOMPARE(park.state.score, score);
            QCOMPARE(park.state.bee.lives, key == U'+' ? 4 : 3);
        }
    }

    void fourLivesAreTheMost() {
        Park park(calm({U"", U"", U"", U"", U"......+++"}));
        park.run(120);
        QVERIFY(park.state.score == 150 && park.state.bee.lives == 4);
    }

    void restingOnAFlowerGives40ASecondAndHoldsItUp() {
        Park park(calm({U"", U"", U"", U"", U"", U"", U"..p"},
                       {{"scroll_pace", 5000}, {"sink_time", 650}}));
        park.run(2 * ticksPerSecond);
        QVERIFY(park.state.score == 80 && park.state.bee.cell.y == 4 && park.state.bee.lives == 3);
    }

    void honeyPassesThroughPlants() {
        Park park(calm({U"", U"..........p", U"", U"", U"....................w"},
                       {{"scroll_pace", 5000}}));
        park.tap(fire);
        park.run(90);
        QCOMPARE(park.state.score, 20);
    }

    void anEleventhShotIsSimplyNotFired() {
        Park park(calm({}, {{"honey_pace", 5000}}));
        for (int shot = 0; shot < 15; ++shot) {
            park.tap(fire);
        }
        QVERIFY(park.state.honey.size() == 10 && park.state.isRunning());
    }

    void honeyFiredAtTheRightEdgeDoesNotComeOutOnTheLeft() {
        Park park(calm());
        park.run(200, right);
        for (int tick = 0; tick < 100; ++tick) {
            park.run(1, fire);
            for (const FinePoint honey : park.state.honey) {
                QVERIFY(honey.x > park.state.bee.position.x &&
                        honey.y == park.state.bee.position.y);
            }
        }
        park.run(30);
        QCOMPARE(park.state.honey.size(), 0);
    }

    void thingsAreGeneratedAtTheirIntervalsAndWaspsAlsoInBursts() {
        for (const Ticks swarmGap : {0, 20'000}) {
            Park park(calm({}, {{"generate", true}, {"swarm_gap", swarmGap}}));
            std::array<int, generatedNatures> counts{};
            std::set<int> heights;
            for (int tick = 0; tick < 120 * ticksPerSecond; ++tick) {
                park.run(1);
                for (const Thing& thing : park.state.things) {
                    ++counts[static_cast<int>(thing.nature)];
                    heights.insert(thing.nature == Nature::Plant
                                       ? (field.bottom() - pixelOf(thing.position).y + 12) /
                                             cellSide
                                       : 1);
                }
                park.state.things = {};
            }
            QVERIFY(counts == (std::array{80 + (swarmGap > 0 ? 30 : 0), 72, 114, 53, 8}));
            QVERIFY(heights == (std::set{1, 2, 3, 4, 5}));
        }
    }

    void theScrollQuickens() {
        Park park(calm({}, {{"quickening", 15}}));
        park.run(60 * ticksPerSecond);
        QCOMPARE(speedOf(park.setup, park.state, 150), speedFor(150) * 115 / 100);
    }

    void theFinishWinsUnlessThereIsABossToBeat() {
        Park plain(calm({std::u32string(30, U'.')}, {{"endless", false}}));
        QCOMPARE(plain.runUntil([&] { return plain.state.outcome == sim::Outcome::Won; }), 243);

        Park park(calm({U"", U"", U"", U"", U"......................Q"}, {{"endless", false}}));
        FineRect roamed;
        for (int tick = 0; tick < 600; ++tick) {
            park.run(1);
            roamed = roamed.united(FineRect::at(park.state.things[0].position, {1, 1}));
        }
        QVERIFY(park.state.isRunning() && roamed.w > fine(150) && roamed.h > fine(150));
        park.runUntil([&] { return !park.state.isRunning(); }, fire);
        QVERIFY(park.state.outcome == sim::Outcome::Won && park.state.bossDamage == 60);
    }

    void anArmouredKillAndAHitStopThePicture() {
        for (const int hp : {1, 3}) {
            Painting painting = calm({U"", U"", U"", U"", U"......................w"});
            painting.legend[U'w'] = {"wasp", {}, {{"hp", hp}}};
            Park park(painting);
            park.runUntil([&] { return park.state.score > 0; }, fire);
            QCOMPARE(has<event::Stop>(park.events), hp == 3);
        }
        Park park(calm({U"", U"........p"}));
        park.runUntil([&] { return park.state.bee.lives == 2; });
        QVERIFY(has<event::Stop>(park.events));
    }

    void aBossBreaksUpAndWhatIsLeftTurnsIntoPointsIfTheLevelGivesAny() {
        for (const int each : {0, 7}) {
            Park park(calm({U"......................w", U"", U"", U"", U"......................Q"},
                           {{"endless", false}, {"shot_score", each}}));
            park.state.stings.add({.position = fine(Point{300, 60})});
            const World world{park.setup, park.setup.settings, park.state, park.events};
            Thing& queen = *std::ranges::find(park.state.things, Nature::Boss, &Thing::nature);
            splat(world, queen, {}, queen.hp);
            QVERIFY(has<event::BreakUp>(park.events));
            park.run(1);
            QVERIFY(park.state.outcome == sim::Outcome::Won);
            QCOMPARE(park.state.score, each > 0 ? 2000 + each + 20 : 2000);
            QCOMPARE(park.state.stings.empty() && park.state.things.empty(), each > 0);
        }
    }

    void thePollenNoteNeitherClimbsNorStandsStill() {
        Park park(
            calm({U"", U"", U"", U"", U"......" + std::u32string(40, U'*')}, {{"max_combo", 20}}));
        park.run(10 * ticksPerSecond);
        std::vector<int> notes;
        for (const sim::Event& each : park.events) {
            if (const auto* sound = std::get_if<event::Sound>(&each)) {
                notes.push_back(sound->semitones);
            }
        }
        QVERIFY(notes.size() == 40 && std::ranges::max(notes) <= 4);
        QVERIFY(std::ranges::adjacent_find(notes) == notes.end());
    }

    void inTheCalmTimeItDoesNotSinkAndNothingIsGenerated() {
        Park park(calm({}, {{"sink_time", 650}, {"generate", true}, {"calm_time", 5000}}));
        park.run(5 * ticksPerSecond);
        QVERIFY(park.state.bee.cell.y == 4 && park.state.things.empty());
        park.run(2 * ticksPerSecond);
        QVERIFY(park.state.bee.cell.y > 4 && !park.state.things.empty());
    }

    void itsChecksFindAPlantThatBarsTheWay() {
        QCOMPARE(warningsOf(calm({U"..........p"})),
                 "this plant is too tall for the bee to pass\n");
        QCOMPARE(warningsOf(calm({U"", U"", U"..........p"})), "");
    }
};

RAIDERS_TEST(BeeTest)

} // namespace bee_test

#include "bee_test.moc"
