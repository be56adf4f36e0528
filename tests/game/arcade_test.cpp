#include "modes/registry.h"
#include "run/run.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace arcade_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::sim::raiders;
using namespace pr::test;

namespace {

/// The arcade's own coordinates: x from the field's left edge, y upward from its bottom.
int arcadeX(int fineX) {
    return (fineX / finePerPixel) - 208;
}

int arcadeY(int fineY) {
    return 308 - (fineY / finePerPixel);
}

Arena wave(int number = 1, const Object& settings = {}) {
    Stage stage = *stageOf(*bundledPack(), "wave-" + std::to_string(number));
    stage.settings = overlaid(stage.settings, settings);
    return {std::make_shared<Stage>(stage), {}};
}

/// Without enemy fire, and with only so many aliens.
Arena peaceful(int aliens) {
    Arena arena = wave(1, {{"fire_rate", 0}});
    for (int index = aliens; index < 55; ++index) {
        arena.state.aliens[index].life = Enemy::Life::Gone;
    }
    arena.state.living = aliens;
    return arena;
}

/// The columns, from 1, of the first shots of one type. Other shots are taken away.
std::vector<int> columnsOf(Arena& arena, ShotType type, int count) {
    std::vector<int> columns;
    for (int tick = 0; tick < 600 && std::ssize(columns) < count; ++tick) {
        arena.run(1);
        for (const Shot& shot : arena.state.shots) {
            const auto gunner =
                std::ranges::find(arena.state.aliens, shot.position, &Enemy::muzzle);
            if (shot.type == type) {
                columns.push_back(gunner->column + 1);
            }
        }
        arena.state.shots = {};
    }
    return columns;
}

} // namespace

class ArcadeTest : public QObject {
    Q_OBJECT

private slots:
    void oneAlienMovesEachTickFromTheBottomLeft() {
        Arena arena = peaceful(55);
        for (int tick = 0; tick < 110; ++tick) {
            arena.run(1);
            for (int index = 0; index < 55; ++index) {
                const Alien& alien = arena.state.aliens[index];
                QCOMPARE(alien.position.x - alien.before.x, index == tick % 55 ? fine(2) : 0);
            }
        }
        const std::vector<Alien>& aliens = arena.setup.aliens;
        QVERIFY(aliens[1].slot - aliens[0].slot == fine(Point{16, 0}) &&
                aliens[11].slot - aliens[0].slot == fine(Point{0, -16}));
    }

    void theLastAlienMovesThreeRightAndTwoLeftAndTurnsAtTheWalls() {
        Arena arena = peaceful(1);
        const Alien& alien = arena.state.aliens[0];
        const auto dropped = [&] { return alien.position.y != alien.before.y; };
        arena.run(1);
        QCOMPARE(alien.position.x - alien.before.x, fine(3));
        arena.runUntil(dropped);
        QVERIFY(alien.position - alien.before == fine(Point{-2, 8}));
        QCOMPARE((arcadeX(alien.before.x + alien.box.right()) - 213) / 3, 0);
        arena.runUntil(dropped);
        QCOMPARE((9 - arcadeX(alien.before.x + alien.box.x)) / 2, 0);
        arena.runUntil([&] { return arena.state.outcome == sim::Outcome::Lost; });
        QCOMPARE(arcadeY(alien.hitBox().bottom()), 32);
    }

    void aKillFreezesTheRackFor16Ticks() {
        Arena arena = peaceful(55);
        hitAlien(arena.world(), arena.state.aliens[54], {});
        QCOMPARE(arena.runUntil([&] { return arena.state.aliens[0].steps > 0; }), 17);
    }

    void wavesStartAtTheirHeightsAndTheTenthIsTheSecond() {
        const std::vector heights{120, 96, 80, 72, 72, 72, 64, 64, 64};
        for (int number = 1; number <= 9; ++number) {
            QCOMPARE(arcadeY(wave(number).state.aliens[0].hitBox().bottom()), heights[number - 1]);
        }
        Plan plan = planOf(*bundledPack()->project.findCampaign("arcade"));
        plan.first = 8;
        Run run(bundledPack(), plan);
        run.startNextLevel();
        QCOMPARE(run.stage().name, "wave-2");
    }

    void theCannonMovesOneAndItsShotFour() {
        Arena arena = peaceful(55);
        arena.run(2, fire.with(Button::Left));
        QCOMPARE(arcadeY(arena.setup.cannonBoxAt(arena.state.cannon.position).bottom()), 32);
        QCOMPARE(arena.state.cannon.before.x - arena.state.cannon.position.x, fine(1));
        QCOMPARE(arena.state.shots.begin()->velocity.y, -fine(4));
    }

    void oneExtraLifeComesAt1500() {
        Arena arena = wave();
        for (const auto& [points, lives] : {std::pair(1490, 3), {10, 4}, {1500, 4}}) {
            award(arena.world(), points);
            QCOMPARE(arena.state.cannon.lives, lives);
        }
    }

    void alienShotsMoveFourEveryThirdTickAndFiveWhenFewAreLeft() {
        for (const int living : {9, 8}) {
            Arena arena = wave();
            arena.state.living = living;
            arena.runUntil([&] { return arena.state.shots.size() > 0; });
            std::vector<int> moves;
            for (int tick = 0; tick < 6; ++tick) {
                arena.run(1);
                moves.push_back(
                    (arena.state.shots.begin()->position.y - arena.state.shots.begin()->before.y) /
                    finePerPixel);
            }
            const int step = living > 8 ? 4 : 5;
            QCOMPARE(moves, (std::vector{0, 0, step, 0, 0, step}));
        }
    }

    void twoShotsFollowTheirTablesAndOneAims() {
        Arena second = wave();
        QCOMPARE(columnsOf(second, ShotType::Lightning, 17),
                 (std::vector{1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 1}));
        Arena third = wave();
        QCOMPARE(columnsOf(third, ShotType::Fireball, 16),
                 (std::vector{11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10, 11}));
        Arena aimed = wave();
        aimed.state.cannon.position.x = aimed.state.aliens[2].position.x;
        QCOMPARE(columnsOf(aimed, ShotType::Cross, 1), std::vector{3});
        Arena last = wave();
        last.state.living = 1;
        QVERIFY(columnsOf(last, ShotType::Lightning, 1).empty());
    }

    void aNewShotWaitsForTheOthersByTheScore() {
        for (const auto& [score, steps] : {std::pair(0, 48),
                                           {299, 48},
                                           {300, 16},
                                           {1099, 16},
                                           {1100, 11},
                                           {2099, 11},
                                           {2100, 8},
                                           {3099, 8},
                                           {3100, 7}}) {
            QCOMPARE(arcadeReload(score), steps);
        }
        Arena arena = wave();
        arena.state.score = 3100;
        arena.runUntil([&] { return arena.state.shots.size() == 2; });
        QCOMPARE(arena.state.shots.begin()->moves, 8);
    }

    void theSaucerComesEvery1536TicksWhileEightLive() {
        for (const int shots : {4, 5}) {
            Arena arena = peaceful(55);
            arena.state.cannon.shotsFired = shots;
            QCOMPARE(arena.runUntil([&] { return arena.state.saucer.flying; }), 1536);
            QCOMPARE(arena.state.saucer.direction, shots % 2 == 0 ? -1 : 1);
            arena.state.saucer.flying = false;
            arena.state.living = shots == 4 ? 8 : 7;
            const auto flies = [&] { return arena.state.saucer.flying; };
            QVERIFY(shots == 4 ? arena.runUntil(flies) == 1536 : !arena.happensWithin(1600, flies));
        }
    }

    void fourShieldsErodeOnAPitchOf45() {
        const Arena arena = wave();
        QCOMPARE(arena.setup.blocks.size(), 4U);
        for (int index = 0; index < 4; ++index) {
            const Block& shield = arena.setup.blocks[index];
            QVERIFY(shield.erodes() &&
                    shield.box == (Rect{208 + 32 + (45 * index), 308 - 48 - 16, 22, 16}));
        }
    }

    void theMarchHasFourNotesAtTheTablesTempo() {
        const std::map<int, int> table{{50, 52}, {43, 46}, {36, 39}, {28, 34}, {22, 28}, {17, 24},
                                       {13, 21}, {10, 19}, {8, 16},  {7, 14},  {6, 13},  {5, 12},
                                       {4, 11},  {3, 9},   {2, 7},   {1, 5}};
        for (int living = 1; living <= 55; ++living) {
            Arena arena = peaceful(living);
            arena.run(1);
            std::vector<int> notes;
            for (int beat = 0; beat < 5; ++beat) {
                QCOMPARE(arena.runUntil([&] { return !arena.events.empty(); }),
                         std::prev(table.upper_bound(living))->second);
                notes.push_back(arena.happened<event::Sound>().at(0).semitones);
            }
            QCOMPARE(notes, (std::vector{-2, -4, -5, 0, -2}));
        }
    }
};

RAIDERS_TEST(ArcadeTest)

} // namespace arcade_test

#include "arcade_test.moc"
