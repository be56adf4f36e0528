#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace kinds_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::sim::raiders;
using namespace pr::test;

namespace {

/// Right above the cannon.
Layout standing(const Object& alien, const Object& settings = {}) {
    return {.settings = overlaid({{"speed", 0}, {"speed_gain", 0}}, settings), .alien = alien};
}

} // namespace

/// What kinds add to the original game.
class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void armourTakesItsHitPoints() {
        Arena arena(standing({{"hp", 3}, {"score", 70}}));
        for (const int score : {0, 0, 70}) {
            arena.shoot();
            QCOMPARE(arena.state.score, score);
        }
    }

    void aDiverHuntsTheCannon() {
        Layout layout = standing({{"dive_gap", 1000}});
        layout.formation = {U"a.........b"};
        layout.formationAt.x = 250;
        Arena arena(layout);
        QVERIFY(arena.runUntil([&] { return arena.state.cannon.lives == 2; }) > 0);
        QVERIFY(arena.state.living == 1 && arena.state.score == 0);
    }

    void aDiverThatMissesReturnsWithoutLanding() {
        Arena arena(standing({{"dive_gap", 9000}}, {{"cannon_speed", 1000}}));
        const Alien& alien = arena.state.aliens[0];
        const FinePoint home = alien.position;
        QVERIFY(arena.runUntil([&] { return alien.position.y > fine(250); }) > 0);
        QVERIFY(arena.runUntil([&] { return alien.is(Alien::Flight::InFormation); }, left) > 0);
        QVERIFY(alien.position == home && arena.state.outcome == sim::Outcome::Running);
    }

    void aDiverIsWorthDouble() {
        Arena arena(standing({{"dive_gap", 1000}}));
        arena.runUntil([&] { return arena.state.aliens[0].is(Alien::Flight::Diving); });
        hitAlien(arena.world(), arena.state.aliens[0], {});
        QCOMPARE(arena.state.score, 20);
    }

    void aSplitterLeavesChildrenThatMustBeShotToo() {
        Arena arena(standing({{"splits_into", "b"}, {"split_count", 3}}));
        arena.shoot();
        arena.run(60);
        QCOMPARE(arena.state.living, 3);
        QCOMPARE(arena.state.aliens[3].position.x - arena.state.aliens[1].position.x, fine(36));
    }

    void aKindThatSplitsIntoItselfEndsAfterTwoGenerations() {
        Arena arena(standing({{"splits_into", "a"}}));
        for (Alien& alien : arena.state.aliens) {
            hitAlien(arena.world(), alien, {});
        }
        QVERIFY(arena.state.living == 0 && arena.state.score == 70);
    }

    void anAimedShotFindsTheCannonWhereAPlainOneMisses() {
        for (const bool aims : {true, false}) {
            Layout layout = standing({{"aims", aims}, {"fire_gap", 3000}});
            layout.formationAt.x = 120;
            Arena arena(layout);
            QCOMPARE(arena.happensWithin(400, [&] { return arena.state.cannon.lives < 3; }), aims);
        }
    }

    void aBossWidensItsFanAndSpeedsUpInEachPhase() {
        Arena arena(standing({{"hp", 6}, {"phases", 3}, {"fire_gap", 2000}, {"fan", 2}}));
        for (const int phase : {0, 1, 2}) {
            arena.state.shots = {};
            arena.runUntil([&] { return arena.state.shots.size() > 0; });
            QCOMPARE(arena.state.shots.size(), 2 + (2 * phase));
            QCOMPARE(formationSpeed(arena.setup.settings, arena.state), 24 * phase);
            hitAlien(arena.world(), arena.state.aliens[0], {});
            hitAlien(arena.world(), arena.state.aliens[0], {});
        }
        QCOMPARE(arena.state.living, 0);
    }

    void aWhiteSaucerCostsABossOnePhase() {
        Arena arena(standing({{"hp", 30}, {"phases", 3}}));
        for (const int hp : {20, 10}) {
            destroyWave(arena.world());
            QCOMPARE(arena.state.aliens[0].hp, hp);
        }
        destroyWave(arena.world());
        QCOMPARE(arena.state.living, 0);
    }

    void anIndestructibleBlockStopsEveryShot() {
        Layout layout = standing({}, {{"erode", true}});
        layout.barrier = {U"#"};
        layout.block = {{"indestructible", true}};
        Arena arena(layout);
        arena.run(2000, fire);
        QVERIFY(arena.state.living == 1 && arena.state.strength[0] == 4);
    }

    void aMirrorTurnsShotsOnTheirOwners() {
        Layout layout = standing({});
        layout.barrier = {U"#"};
        layout.block = {{"reflects", true}};
        Arena own(layout);
        own.shoot();
        own.run(60);
        QCOMPARE(own.state.cannon.lives, 2);

        Arena theirs(layout);
        theirs.drop({320, 200});
        theirs.run(120);
        QVERIFY(theirs.state.outcome == sim::Outcome::Won);
    }

    void fiveHitsRaiseTheMultiplierAndAMissEndsIt() {
        Layout layout = standing({}, {{"max_multiplier", 3}});
        layout.formation = std::vector<std::u32string>(17, U"a");
        layout.formationAt.y = 20;
        Arena arena(layout);
        for (int shot = 0; shot < 16; ++shot) {
            arena.shoot();
        }
        QCOMPARE(arena.state.score, (5 * 10) + (5 * 20) + (6 * 30));
        arena.run(20, left);
        arena.shoot();
        QCOMPARE(multiplierOf(arena.setup.settings, arena.state), 1);
    }

    void aFormationThatDropsAwayFromItsOnlyDiverStillLands() {
        Arena arena(
            {.settings = {{"speed", 400}, {"drop", 100}, {"left_wall", 290}, {"right_wall", 350}},
             .alien = {{"dive_speed", 20}}});
        arena.state.aliens[0].flight = sim::raiders::Alien::Flight::Returning;
        arena.state.aliens[0].position.x = -sim::fine(5000);
        QVERIFY(
            arena.happensWithin(300, [&] { return arena.state.outcome == sim::Outcome::Lost; }));
    }
};

RAIDERS_TEST(KindsTest)

} // namespace kinds_test

#include "kinds_test.moc"
