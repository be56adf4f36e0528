#include "bot/analysis.h"
#include "modes/bee/rules.h"
#include "modes/racer/rules.h"
#include "modes/snake/rules.h"
#include "modes/volley/rules.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

#include <set>

namespace scoring_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

using Garden = Table<snake::Setup, snake::State>;
using Road = Table<racer::Setup, racer::State>;

Painting garden(std::vector<std::u32string> rows, Object settings = {}) {
    return {"snake",
            std::move(settings),
            std::move(rows),
            {{U'>', {"start", {}, {{"length", 2}}}},
             {U'p', {"plum", {}, {{"growth", 0}}}},
             {U'O', {"hedge", {}, {{"nature", "portal"}}}},
             {U'G', {"hedge", {}, {{"nature", "gate"}}}},
             {U'k', {"plum", {}, {{"key", 1}, {"growth", 0}}}},
             {U't', {"plum", {}, {{"every", 4000}, {"lasts", 1000}}}},
             {U'v', {"hedge", {}, {{"nature", "patrol down"}, {"pace", 1}}}}}};
}

/// Where the snake ends if it goes straight on, and why.
std::pair<int, std::string> endOf(const Painting& painting) {
    Garden table(painting);
    table.runUntil([&] { return !table.state.isRunning(); });
    return {table.state.segment(0), table.state.cause.text()};
}

/// The car is level with the row at y 240.
Painting road(std::u32string row, const Object& settings = {}, int y = 226) {
    return {"racer",
            overlaid({{"endless", true}}, settings),
            {std::move(row)},
            {{U'x', {"biplane", {}, {{"nature", "obstacle"}}}},
             {U'c', {"biplane", {}, {{"nature", "coin"}, {"score", 5}}}},
             {U'b', {"biplane", {}, {{"nature", "boost"}, {"score", 0}}}},
             {U's', {"biplane", {}, {{"nature", "slick"}}}},
             {U't', {"biplane", {}, {{"nature", "scenery"}}}}},
            Point{480, y}};
}

int scoreOn(const Painting& painting) {
    Road table(painting);
    table.run(900);
    return table.state.score;
}

} // namespace

/// What the modes have beyond their classic rules.
class ScoringTest : public QObject {
    Q_OBJECT

private slots:
    void aComboRisesWithEachFruitAndSinksWithTime() {
        const auto scoreWith = [](int time) {
            Garden table(garden(
                {U".>p.p.p."},
                {{"max_combo", 9}, {"combo_time", time}, {"fruit_score", 0}, {"step_gain", 0}}));
            table.state.fruit = 0;
            table.runUntil([&] { return !table.state.isRunning(); });
            return table.state.score;
        };
        QCOMPARE(scoreWith(2000), 5 + 10 + 15);
        QCOMPARE(scoreWith(500), 5 + 5 + 5);
    }

    void aPortalLeadsToItsTwinAndAGateNeedsAllItsKeys() {
        QCOMPARE(endOf(garden({U".>.O....", U"...O...."})).first, 15);
        QCOMPARE(endOf(garden({U".>.O....", U"........"})).first, 2);
        QCOMPARE(endOf(garden({U".>kG....", U"........"})).first, 7);
        QCOMPARE(endOf(garden({U".>kG....", U"k......."})).second, "a gate");
        QVERIFY_CONTAINS(warningsOf(garden({U".>.O.G.."})), "no twin");
        QVERIFY_CONTAINS(warningsOf(garden({U".>.O.G.."})), "no fruit has the key");
    }

    void theRoamingFruitIsNeverBehindALockedGate() {
        for (std::uint32_t seed = 1; seed <= 30; ++seed) {
            QVERIFY(Garden(garden({U".>k.G......"}), {seed}).state.fruit < 4);
        }
    }

    void aPatrolCatchesOnlyAHeadThatMeetsIt() {
        QCOMPARE(endOf(garden({U"...v..", U"......", U".>...."})).second, "a patrol");
        QCOMPARE(endOf(garden({U"....v.", U"......", U".>...."})).second, "a wall");
    }

    void timedFruitComesAndGoes() {
        Garden table(garden({U".>...................", U"t"}));
        const auto isThere = [&] { return snake::isRipe(table.setup, table.state, 0); };
        QCOMPARE(table.runUntil(isThere), 3 * ticksPerSecond);
        QCOMPARE(table.runUntil(std::not_fn(isThere)), ticksPerSecond);
    }

    void nearMissesFormAChain() {
        const Object chains{{"near_miss", 30}, {"max_combo", 9}};
        QCOMPARE(scoreOn(road(U"x..x..x", chains, 196)), 11 * (1 + 2 + 3));
        QCOMPARE(scoreOn(road(U"x..x..x", chains, 140)), 3);
    }

    void whatLiesOnTheRoadDoesWhatItsNatureSays() {
        QCOMPARE(scoreOn(road(U"tcc")), 10);
        QCOMPARE(scoreOn(road(U"b.cc")), 20);
        Road boosted(road(U"b"));
        boosted.run(900);
        QCOMPARE(boosted.state.scroll, fine(3 * 900) + (fine(3) / 2 * 149));

        Road skidding(road(U"s"));
        skidding.runUntil([&] { return skidding.state.skidFor > 0; });
        const int swerve = skidding.state.swerve;
        skidding.run(10, swerve > 0 ? up : down);
        QVERIFY(swerve != 0 && skidding.state.swerve == swerve);
        Road wrecked(road(U"x"));
        wrecked.run(900);
        QVERIFY(wrecked.state.outcome == sim::Outcome::Lost);
    }

    void onlyItsTargetsWinAVolleyLevelThatHasThem() {
        const auto after = [](const std::u32string& row) {
            Table<volley::Setup, volley::State> well(
                {"volley",
                 {{"goal", 2}, {"kill_score", 10}, {"target_bonus", 100}},
                 {row},
                 {{U'T', {"ship-1", {}, {{"target", true}}}}}});
            well.tap(fire.pointingAt({337, 75}, usualSceneSize));
            well.run(400);
            return std::pair(well.state.outcome, well.state.score);
        };
        QVERIFY(after(U"...T") == std::pair(sim::Outcome::Won, 1 + 10 + 800));
        QVERIFY(after(U"T..T").first == sim::Outcome::Running);
    }

    void theQueenComesBackInAnEndlessNight() {
        Table<bee::Setup, bee::State> park({"bee",
                                            {{"endless", true},
                                             {"generate", true},
                                             {"boss", "queen"},
                                             {"boss_gap", 1000},
                                             {"sink_time", 600'000}}});
        const auto queen = [&] {
            return std::ranges::find(park.state.things, bee::Nature::Boss,
                                     [](const bee::Thing& thing) { return thing.nature; });
        };
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(park.runUntil([&] { return queen() != park.state.things.end(); }),
                     ticksPerSecond);
            park.state.things.removeIf([](const bee::Thing&) { return true; });
        }
    }

    void eachBarrierTakesOneOfTheDesigns() {
        Pack pack = packOf({.settings = {{"random_barriers", true}}, .barrier = {U"#"}});
        std::vector<Grid>& grids = pack.project.levels["test"].layers["barrier"];
        grids.push_back({grids[0].cell, {{100, 272}}, {U"###"}});
        std::set<std::ptrdiff_t> counts;
        for (std::uint32_t seed = 1; seed <= 30; ++seed) {
            const Arena arena(sim::stageOf(pack, "test"), {seed});
            counts.insert(
                std::ranges::count_if(arena.state.strength, [](int left) { return left > 0; }));
        }
        QVERIFY(counts == (std::set<std::ptrdiff_t>{2, 4, 6}));
    }

    void aBonusStageHarmsNothingAndPaysForAllOfIt() {
        for (const bool fires : {false, true}) {
            Arena arena({.wave = {{"bonus", 500}}});
            arena.runUntil([&] { return !arena.state.isRunning(); }, fires ? fire : Input{});
            QVERIFY(arena.state.outcome == sim::Outcome::Won && arena.state.cannon.lives == 3);
            QCOMPARE(arena.state.score >= 500, fires);
        }
    }

    void analysisWarnsOfALevelThatIsWonBlind() {
        QVERIFY_CONTAINS(bot::analyse(sim::stageOf(packOf({.settings = {{"speed", 0}}}), "test"), 2)
                             .blindWarning(),
                         "standing and firing wins it on 10 of 10");
        QCOMPARE(
            bot::analyse(stageOf(garden({U".>......", U"........", U"........", U"........"})), 2)
                .blindWarning(),
            "");
    }
};

RAIDERS_TEST(ScoringTest)

} // namespace scoring_test

#include "scoring_test.moc"
