#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <set>

namespace rules_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::sim::raiders;
using namespace pr::test;

namespace {

/// One alien that stands still, far from the cannon's line of fire.
Layout quiet(const Object& settings = {}) {
    return {.settings = overlaid({{"speed", 0}, {"speed_gain", 0}}, settings),
            .formationAt = {20, 40}};
}

/// The enemy's shots as they are fired. None is left to fly.
std::vector<std::pair<Ticks, Shot>> watchFire(Arena& arena, Ticks ticks) {
    std::vector<std::pair<Ticks, Shot>> fired;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        arena.run(1);
        for (const Shot& shot : arena.state.shots) {
            fired.emplace_back(arena.state.ticks, shot);
        }
        arena.state.shots = {};
    }
    return fired;
}

void shootSaucer(Arena& arena, SaucerColour colour) {
    arena.state.saucer = {true, colour, 1, fine(Point{318, 300}), {}, 1000};
    arena.shoot();
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void theCannonMovesAt205AndStaysOnTheField() {
        Arena arena(quiet());
        arena.run(60, right);
        QCOMPARE(arena.state.cannon.position.x, fine(320 + 205));
        arena.run(600, left);
        QCOMPARE(arena.setup.cannonBoxAt(arena.state.cannon.position).x, 0);
    }

    void oneShotFliesAtATimeAt410() {
        Arena arena(quiet());
        arena.run(1, fire);
        const int from = arena.state.shots.begin()->position.y;
        arena.run(30, fire);
        QCOMPARE(arena.state.shots.size(), 1);
        QCOMPARE(from - arena.state.shots.begin()->position.y, fine(410) / 2);
    }

    void heldFireRepeatsAtLeast128MillisecondsApart() {
        Arena arena(quiet({{"shot_speed", 30'000}}));
        arena.run(81, fire);
        QCOMPARE(arena.state.cannon.shotsFired, 11);
    }

    void theFormationStartsAt56Gains4AndDrops8AtEachWall() {
        Arena arena({.formation = {U"aa"}});
        Alien& alien = arena.state.aliens[1];
        const FinePoint start = alien.position;
        arena.run(60);
        QCOMPARE(alien.position.x - start.x, fine(56));
        hitAlien(arena.world(), arena.state.aliens[0], {});
        arena.run(60);
        QCOMPARE(alien.position.x - start.x, fine(56 + 60));
        QCOMPARE(arena.state.score, 10);

        arena.runUntil([&] { return alien.position.y != start.y; });
        QCOMPARE(alien.hitBox().right(), fine(632));
        QCOMPARE(alien.position.y - start.y, fine(8));
        arena.runUntil([&] { return alien.position.y != start.y + fine(8); });
        QCOMPARE(alien.hitBox().x, fine(8));
    }

    void theBeatQuickensWithTheFormation() {
        const auto beats = [](int speed) {
            Arena arena({.settings = {{"speed", speed}, {"drop", 0}}});
            arena.run(600);
            return arena.happened<event::Sound>().size();
        };
        QVERIFY(beats(56) > 10 && beats(224) >= (4 * beats(56)) - 2);
    }

    void bobRisesAndFallsOnceASecondAndJitterShakes() {
        const auto heights = [](const char* movement) {
            Arena arena({.settings = {{"movement", movement}}});
            std::vector<int> result;
            for (int tick = 0; tick < 120; ++tick) {
                arena.run(1);
                result.push_back(arena.state.aliens[0].position.y);
            }
            return result;
        };
        const auto repeats = [](const std::vector<int>& y) {
            return std::equal(y.begin(), y.begin() + 60, y.begin() + 60);
        };
        const auto range = [](const std::vector<int>& y) {
            return std::ranges::max(y) - std::ranges::min(y);
        };
        QCOMPARE(range(heights("glide")), 0);
        QVERIFY(repeats(heights("bob")) && range(heights("bob")) == fine(12));
        QVERIFY(!repeats(heights("jitter")) && range(heights("jitter")) > fine(3));
    }

    void theLastKillWinsAndReachingTheGroundLoses() {
        Arena won({.settings = {{"speed", 0}}});
        won.shoot();
        QVERIFY(won.state.outcome == sim::Outcome::Won);

        Arena lost({.settings = {{"speed", 1000}, {"drop", 100}}});
        lost.runUntil([&] { return lost.state.outcome != sim::Outcome::Running; });
        QVERIFY(lost.state.ending == Ending::Abducted &&
                lost.state.aliens[0].hitBox().bottom() > fine(336));
    }

    void anEndlessLevelSendsAFasterWave() {
        Arena arena({.settings = {{"endless", true}}});
        hitAlien(arena.world(), arena.state.aliens[0], {});
        arena.run(1);
        QVERIFY(arena.state.outcome == sim::Outcome::Running && arena.state.living == 1);
        QCOMPARE(formationSpeed(arena.setup.settings, arena.state), 56 + 12);
    }

    void aFormationWiderThanTheFieldDoesNotPlummet() {
        Arena arena({.formation = {std::u32string(50, U'a')}, .formationAt = {-80, 40}});
        arena.run(60);
        QVERIFY(arena.state.aliens[0].position.y < fine(80));
    }

    void aHitCostsALifeAndANewLevelGivesOneBack() {
        Arena arena(quiet());
        for (const int lives : {2, 1, 0}) {
            arena.drop({320, 300});
            arena.drop({320, 290});
            arena.run(70);
            QCOMPARE(arena.state.cannon.lives, lives);
        }
        QVERIFY(arena.state.ending == Ending::Shot);
        QCOMPARE(Arena(quiet(), {.carry = Carry{1, 500}}).state.cannon.lives, 2);
        QCOMPARE(Arena(quiet(), {.carry = Carry{3, 500}}).state.cannon.lives, 3);
        QCOMPARE(Arena(quiet(), {.carry = Carry{3, 500}}).state.score, 500);
    }

    void enemyFireFollowsItsFigures() {
        Layout layout = quiet({{"fire_rate", 10}, {"fire_creep", 0}});
        layout.formation = {U"aaa", U"a.a"};
        Arena arena(layout);
        const auto fired = watchFire(arena, 150'000);
        std::map<ShotType, double> share;
        std::set<std::pair<int, int>> muzzles;
        Ticks longestGap = 0;
        for (std::size_t index = 1; index < fired.size(); ++index) {
            const Shot& shot = fired[index].second;
            share[shot.type] += 100.0 / static_cast<double>(fired.size());
            longestGap = std::max(longestGap, fired[index].first - fired[index - 1].first);
            QVERIFY(shot.velocity.y >= perTick(120) && shot.velocity.y <= perTick(260));
            if (!shot.isFireball()) {
                muzzles.emplace(pixelOf(shot.before).x, pixelOf(shot.before).y);
            }
        }
        QCOMPARE(longestGap, 5 * 60 / 10);
        QVERIFY(muzzles == (std::set<std::pair<int, int>>{{28, 72}, {44, 56}, {60, 72}}));
        QVERIFY(std::abs(share[ShotType::Cross] - 70) < 2 &&
                std::abs(share[ShotType::Lightning] - 29) < 2);
        QVERIFY(share[ShotType::Fireball] > 0.5 && share[ShotType::Fireball] < 1.3);
    }

    void atMost16EnemyShotsFly() {
        Arena arena(quiet({{"fire_rate", 10},
                           {"slowest_shot", 10},
                           {"fastest_shot", 10},
                           {"fireball_chance", 0}}));
        arena.run(1200);
        QCOMPARE(arena.state.shots.size(), 16);
    }

    void theFireRateCreepsTo16AndHardStartsThere() {
        Arena arena(quiet({{"fire_rate", 3}}));
        QCOMPARE(fireRate(arena.setup, arena.state), 3);
        arena.state.ticks = 12 * 60;
        QCOMPARE(fireRate(arena.setup, arena.state), 4);
        arena.state.ticks = 100'000;
        QCOMPARE(fireRate(arena.setup, arena.state), 16);
        const Arena hard(quiet({{"fire_rate", 1}}), {.difficulty = Difficulty::Hard});
        QCOMPARE(fireRate(hard.setup, hard.state), 16);
    }

    void fireballsAreAnnouncedAndKeepComingSixSecondsApartEvenIfNoneLands() {
        Arena arena(quiet({{"fire_rate", 10}, {"fireball_chance", 100}}));
        auto fired = watchFire(arena, 3600);
        std::erase_if(fired, [](const auto& each) { return !each.second.isFireball(); });
        QVERIFY(fired.size() >= 9);
        for (std::size_t index = 1; index < fired.size(); ++index) {
            QVERIFY(fired[index].first - fired[index - 1].first >= 6 * 60);
            QVERIFY(fired[index].second.waitFor > 60 && fired[index].second.position.y < 0);
        }
    }

    void aFireballBurnsThroughBarrierAndShieldAndTakesAllLives() {
        Layout layout = quiet();
        layout.barrier = {U"#", U"#"};
        Arena arena(layout);
        arena.state.cannon.shieldFor = 600;
        arena.drop({320, 200}, 240, ShotType::Fireball);
        arena.run(60);
        QVERIFY(arena.state.strength == (std::vector{0, 0}));
        QVERIFY(arena.state.cannon.lives == 0 && arena.state.ending == Ending::Burnt);
    }

    void aShotOnTheGroundFlashesForUpToHalfASecondAndAFireballForTwo() {
        for (const auto& [type, length] : {std::pair(ShotType::Cross, 20),
                                           {ShotType::Lightning, 30},
                                           {ShotType::Fireball, 120}}) {
            Arena arena(quiet());
            arena.drop({100, 300}, 240, type);
            arena.run(30);
            QCOMPARE(arena.happened<event::Flash>().at(0).length, length);
        }
    }

    void aBlockTakesFourHitsFromEitherSideAndLooksWorseAfterEach() {
        Layout layout = quiet();
        layout.barrier = {U"#"};
        Arena arena(layout);
        std::set<ShapeId> looks;
        for (int strength = 3; strength >= 0; --strength) {
            looks.insert(
                arena.setup.stage->damaged(arena.setup.blocks[0].kind.shape, 3 - strength, 4));
            if (strength % 2 == 0) {
                arena.shoot();
            } else {
                arena.drop({320, 250});
                arena.run(20);
            }
            QCOMPARE(arena.state.strength[0], strength);
        }
        QCOMPARE(looks.size(), 4U);
        QCOMPARE(arena.state.cannon.lives, 3);
    }

    void erosionBitesRaggedHolesAndAliensEraseWhatTheyCross() {
        Layout layout = quiet({{"erode", true}});
        layout.barrier = {U"###", U"###", U"###"};
        layout.barrierAt = {308, 250};
        Arena arena(layout);
        const auto standing = [&] {
            return std::count(arena.state.pixels.begin(), arena.state.pixels.end(), true);
        };
        arena.shoot();
        QVERIFY(standing() < 576 - 15 && standing() > 576 - 50);
        for (int shots = 0; shots < 14; ++shots) {
            arena.shoot();
        }
        const auto afterTunnel = standing();
        arena.shoot();
        QVERIFY(standing() == afterTunnel && afterTunnel > 300);

        layout.settings = {{"erode", true}};
        layout.formationAt = {280, 238};
        Arena crossing(layout);
        crossing.run(90);
        QCOMPARE(std::count(crossing.state.pixels.begin(), crossing.state.pixels.end(), true),
                 576 - (24 * 4));
    }

    void noShotPassesThroughOnePixelAtAnySpeed() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const int speed =
                round % 2 == 0 ? random.between(10, 600) : random.between(600, 30'000);
            Layout layout = quiet({{"shot_speed", speed}, {"erode", round % 4 < 2}});
            layout.barrier = {U"-"};
            layout.barrierAt.y = random.between(100, 300);
            layout.formationAt = {312, 40};
            Arena rising(layout);
            Arena falling = rising;
            rising.shoot();
            falling.drop({320, random.between(60, 90)}, speed);
            falling.runUntil([&] { return falling.state.shots.size() == 0; });
            QCOMPARE(rising.state.living, 1);
            QCOMPARE(falling.state.cannon.lives, 3);
            QVERIFY(std::max(rising.state.strength[0], falling.state.strength[0]) <
                    rising.setup.blocks[0].strength);
        }
        // The control: looking only at where a fast shot ends up misses the obstacle.
        const FineRect shot = fine(Rect{0, 100, 3, 9});
        const FineRect thread = fine(Rect{0, 50, 64, 1});
        QVERIFY(!shot.moved({0, -fine(100)}).overlaps(thread) &&
                firstContact(shot, {0, -fine(100)}, thread));
    }

    void saucersComeEvery20To30SecondsFromEitherSideInTheirColours() {
        Arena arena(quiet({{"saucers", true}}));
        std::map<SaucerColour, int> colours;
        std::set<int> directions;
        for (int count = 0; count < 400; ++count) {
            const Ticks gap = arena.runUntil([&] { return arena.state.saucer.flying; });
            QVERIFY(gap >= 20 * 60 - 1 && gap <= 30 * 60);
            ++colours[arena.state.saucer.colour];
            directions.insert(arena.state.saucer.direction);
            arena.run(1);
            QCOMPARE(std::abs(arena.state.saucer.position.x - arena.state.saucer.before.x),
                     perTick(80));
            arena.state.saucer.flying = false;
        }
        QCOMPARE(directions.size(), 2U);
        for (const auto& [colour, count] : colours) {
            QVERIFY(std::abs(count - (colour == SaucerColour::Red ? 280 : 40)) < 22);
        }
        QCOMPARE(colours.size(), 4U);
    }

    void easyMakesEverySaucerWhite() {
        Arena arena(quiet({{"saucers", true}}), {.difficulty = Difficulty::Easy});
        for (int count = 0; count < 10; ++count) {
            arena.runUntil([&] { return std::exchange(arena.state.saucer.flying, false); });
            QVERIFY(arena.state.saucer.colour == SaucerColour::White);
        }
    }

    void aSaucerScoresByTheShotCountAndOnlyOnce() {
        const std::vector table{100, 50,  50,  100, 150, 100, 100, 50,
                                300, 100, 100, 100, 50,  150, 100};
        Arena arena(quiet());
        for (int shots = 1; shots <= 30; ++shots) {
            const int before = arena.state.score;
            // A second friendly shot arrives in the same tick.
            arena.state.shots.add({.hostile = false,
                                   .reflected = true,
                                   .position = fine(Point{320, 302}),
                                   .velocity = {0, -1}});
            arena.state.cannon.untilLoaded = 0;
            shootSaucer(arena, SaucerColour::Red);
            QCOMPARE(arena.state.score - before, table[shots % 15]);
            arena.state.shots = {};
        }
    }

    void eachSaucerGivesItsPowerForTenSeconds() {
        Arena red(quiet());
        shootSaucer(red, SaucerColour::Red);
        red.run(10, fire);
        QCOMPARE(red.state.shots.begin()->velocity.y, -perTick(820));
        QCOMPARE(red.runUntil([&] { return red.state.cannon.fastShotsFor == 0; }), 590);

        Arena yellow(quiet());
        shootSaucer(yellow, SaucerColour::Yellow);
        yellow.run(30, right);
        QCOMPARE(yellow.state.cannon.position.x, fine(320 + 205));

        Arena blue(quiet());
        shootSaucer(blue, SaucerColour::Blue);
        blue.drop({320, 300});
        blue.run(30);
        QCOMPARE(blue.state.cannon.lives, 3);

        Layout wave = quiet();
        wave.formation = {U"aaa"};
        Arena white(wave);
        shootSaucer(white, SaucerColour::White);
        QVERIFY(white.state.outcome == sim::Outcome::Won && white.state.score == 50 + 30);
    }
};

RAIDERS_TEST(RulesTest)

} // namespace rules_test

#include "rules_test.moc"
