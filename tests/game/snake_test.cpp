#include "modes/snake/rules.h"
#include "support/table.h"
#include "support/test_list.h"

#include <QTest>

#include <set>

namespace snake_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::sim::snake;
using namespace pr::test;

namespace {

using Garden = Table<Setup, State>;

Painting board(std::vector<std::u32string> rows, Object settings = {}, int length = 3) {
    return {"snake",
            std::move(settings),
            std::move(rows),
            {{U'>', {"start", {}, {{"length", length}}}}, {U'#', {"hedge"}}, {U'p', {"plum"}}}};
}

void stepOnce(Garden& garden) {
    garden.runUntil([&, before = garden.state.steps] {
        return garden.state.steps > before || !garden.state.isRunning();
    });
}

} // namespace

class SnakeTest : public QObject {
    Q_OBJECT

private slots:
    void theClassicBoardIs17By15() {
        const Garden garden({"snake"});
        QVERIFY(garden.setup.size == (Size{17, 15}) && garden.setup.room == 255);
    }

    void aStepTakes420MillisecondsAnd15LessForEachFruitDownTo100() {
        for (const auto& [eaten, milliseconds] :
             {std::pair(0, 420), std::pair(1, 405), std::pair(21, 105), std::pair(22, 100),
              std::pair(90, 100)}) {
            Garden garden(board({U"..>......................................"}, {{"goal", 99}}));
            garden.state.eaten = eaten;
            garden.state.fruit = 40;
            stepOnce(garden);
            const Ticks ticks = garden.runUntil([&] { return garden.state.steps == 21; });
            QVERIFY2(std::abs(ticks - (20 * milliseconds * ticksPerSecond / 1000)) <= 1,
                     qPrintable(QString::number(ticks)));
        }
    }

    void aFruitGivesASegmentAndAPointAndTheNextLiesOnAFreeCell() {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Garden garden(board({U"..>....#.", U"#######.."}), {seed});
            garden.state.fruit = 3;
            stepOnce(garden);
            stepOnce(garden);
            QVERIFY(garden.state.length == 4 && garden.state.score == 1);
            // Not on the snake, nor beyond the wall.
            QVERIFY(garden.state.fruit == 0 || garden.state.fruit == 5 || garden.state.fruit == 6);
        }
    }

    void wallsAndEdgesKill() {
        for (const char32_t* row : {U"..>#..", U"....>"}) {
            Garden garden(board({row, U"....."}));
            stepOnce(garden);
            QVERIFY(garden.state.outcome == sim::Outcome::Lost);
        }
    }

    void theCellThatTheTailLeavesIsSafeButTheRestOfTheBodyKills() {
        for (const int length : {4, 5}) {
            Garden garden(board({U".....>...", U".........", U"........."}, {}, length));
            garden.state.fruit = 26;
            for (const Input turn : {down, left, up}) {
                garden.tap(turn);
                stepOnce(garden);
            }
            QCOMPARE(garden.state.isRunning(), length == 4);
        }
    }

    void aQuickUTurnIsNotDropped() {
        for (const bool inOneTick : {false, true}) {
            Garden garden(board({U"....>....", U"........."}));
            garden.run(1, inOneTick ? down.with(Button::Left) : down);
            garden.run(1, left);
            stepOnce(garden);
            stepOnce(garden);
            QVERIFY(garden.state.heading == Heading::Left && garden.state.segment(0) == 12);
        }
    }

    void noRunOfKeysTurnsItIntoItsNeck() {
        Garden garden(board(std::vector(41, std::u32string(41, U'.')), {{"step", 100}}));
        Random random(1);
        int turns = 0;
        for (std::uint32_t round = 0; round < 300; ++round) {
            garden.state = startState(garden.setup, {round});
            // In fifteen steps it can reach no edge, and with three segments only its neck could
            // kill it.
            garden.state.fruit = 0;
            while (garden.state.steps < 15) {
                const Heading before = garden.state.heading;
                garden.run(1, {static_cast<std::uint8_t>(random.oneIn(2) ? 1 << random.below(4)
                                                                         : random.below(32))});
                QVERIFY(garden.state.isRunning() && garden.state.heading != turned(before, 2));
                turns += garden.state.heading != before ? 1 : 0;
            }
        }
        QVERIFY(turns > 3000);
    }

    void theGoalLengthWinsAndSoDoesAFullBoard() {
        for (const bool endless : {false, true}) {
            Garden garden(board({U"..>.", U"...."}, {{"endless", endless}, {"goal", 5}}));
            BotState botState;
            while (garden.state.isRunning() && garden.state.ticks < 20'000) {
                garden.run(1, steer(garden.setup, garden.state, garden.state, botState));
            }
            QVERIFY(garden.state.outcome == sim::Outcome::Won);
            QCOMPARE(garden.state.length + garden.state.toGrow, endless ? 8 : 5);
        }
    }

    void fillingAPenIsNotFillingTheBoard() {
        Garden garden(board({U"..>#....."}));
        stepOnce(garden);
        QVERIFY(garden.state.outcome == sim::Outcome::Lost);
        QCOMPARE(warningsOf(board({U"..>....."}, {{"goal", 900}})), "");
    }

    void inItsSafeTimeItTurnsAsideByItselfAndAfterThatItCrashes() {
        Garden garden(board({U"..>.#", U".....", U"....."}, {{"safe_time", 5000}, {"goal", 99}}));
        stepOnce(garden);
        stepOnce(garden);
        QVERIFY(garden.state.isRunning() && garden.state.heading == Heading::Down);
        garden.runUntil([&] { return !garden.state.isRunning(); });
        QVERIFY(garden.state.ticks >= 5 * ticksPerSecond &&
                garden.state.ticks < 8 * ticksPerSecond);
    }

    void aTurnWithinTheGraceStillSavesIt() {
        Garden strict(board({U"..>#", U"...."}));
        const Ticks due = strict.runUntil([&] { return !strict.state.isRunning(); });
        QVERIFY(std::ranges::any_of(strict.events, [](const Event& event) {
            return std::holds_alternative<event::Stop>(event);
        }));
        for (const Ticks late : {5, 6}) {
            Garden garden(board({U"..>#", U"...."}, {{"grace", 100}}));
            garden.run(due + late);
            garden.run(1, down);
            QCOMPARE(garden.state.isRunning(), late == 5);
            QCOMPARE(garden.state.steps, late == 5 ? 1 : 0);
        }
    }

    void whileItHoldsBackNoTurnLeadsIntoItsNeck() {
        Garden garden(board({U"..>#", U"...."}, {{"grace", 200}}));
        garden.runUntil([&] { return garden.state.hesitation > 0; });
        garden.tap(up);
        garden.tap(left);
        QVERIFY(garden.state.heading == Heading::Up);
    }

    void aWallMayHaveItsOwnVerdict() {
        Painting painting = board({U"..>#."});
        painting.legend[U'#'].overrides = {{"verdict", "Stumped"}};
        Garden garden(painting);
        stepOnce(garden);
        QCOMPARE(std::string(garden.state.verdict), "Stumped");
    }

    void aFruitsHasteQuickensOrSlowsEvenAtTheTopSpeed() {
        for (const auto& [eaten, haste, milliseconds] :
             {std::tuple(4, 0, 360), std::tuple(4, 2, 330), std::tuple(4, -3, 405),
              std::tuple(4, -9, 420), std::tuple(90, -3, 150)}) {
            Painting painting = board({U"..>p......"}, {{"goal", 99}});
            painting.legend[U'p'].overrides = {{"haste", haste}};
            Garden garden(painting);
            garden.state.eaten = eaten;
            garden.state.fruit = 9;
            stepOnce(garden);
            stepOnce(garden);
            QCOMPARE(stepLength(garden.setup, garden.state), milliseconds * ticksPerSecond);
        }
    }

    void aFruitRipensAtItsLength() {
        Painting painting = board({U"..>.....p"}, {{"goal", 8}});
        painting.legend[U'p'].overrides = {{"ripens_at", 4}};
        Garden garden(painting);
        garden.state.fruit = 3;
        stepOnce(garden);
        QVERIFY(!isRipe(garden.setup, garden.state, 0));
        stepOnce(garden);
        QVERIFY(isRipe(garden.setup, garden.state, 0));
        painting.legend[U'p'].overrides = {{"ripens_at", 8}};
        QCOMPARE(warningsOf(painting), "the level is won before this fruit ripens\n");
    }

    void theRoamingFruitKeepsToItsRangeIfThereIsRoom() {
        std::set<Square> places;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            places.insert(Garden(board({U"..>......"}, {{"fruit_range", 2}}), {seed}).state.fruit);
        }
        QCOMPARE(places, (std::set{3, 4}));
        QCOMPARE(Garden(board({U"...>"}, {{"fruit_range", 2}})).state.fruit, 0);
    }

    void itIsDrawnGlidingBetweenCells() {
        Garden garden(board({U"..>......"}));
        stepOnce(garden);
        std::set<int> places;
        for (int tick = 0; tick < 20; ++tick) {
            DrawList list;
            garden.run(1);
            draw(garden.setup, garden.state, {}, list);
            places.insert(
                std::ranges::find(list.items(), garden.setup.settings.head, &DrawItem::shape)
                    ->now.x);
        }
        QCOMPARE(places.size(), 20U);
    }

    void itsChecksFindASnakeWalledInAndFruitOutOfReach() {
        const std::string warnings = warningsOf(board({U"..>.#.p"}));
        QVERIFY(warnings.find("walled in") != std::string::npos &&
                warnings.find("cannot be reached") != std::string::npos);
        QCOMPARE(warningsOf(board({U"..>...p"}, {{"goal", 5}})), "");
    }
};

RAIDERS_TEST(SnakeTest)

} // namespace snake_test

#include "snake_test.moc"
