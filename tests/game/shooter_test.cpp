#include "bot/analysis.h"
#include "codecs/compression.h"
#include "codecs/zip_archive.h"
#include "model/path_points.h"
#include "run/replay_file.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace shooter_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

using raiders::Alien;
using Flight = Alien::Flight;

const Object still{{"speed", 0}, {"speed_gain", 0}};
const Kind entry{"entry", "path", {{"points", writePathPoints({{{100, -20}}, {{200, 150}}})}}};

Grid waveOf(const std::u32string& row, const Object& wave, Point at = {296, 80}) {
    return {.cell = {16, 16}, .at = {at}, .rows = {row}, .wave = wave};
}

/// The cannon stands under an alien that drops this. Another keeps the level going.
Arena afterCatching(const Object& pickup, std::vector<Kind> parts = {}) {
    parts.push_back({"gift", "pickup", overlaid({{"speed", 600}}, pickup)});
    Arena arena({.settings = still,
                 .formation = {U"a.......b"},
                 .alien = {{"drop", "gift"}},
                 .second = {{"hp", 9}},
                 .parts = parts});
    arena.shoot();
    arena.runUntil([&] { return arena.state.combat.drops.size() == 0; });
    return arena;
}

} // namespace

/// Waves, weapons, pickups and bosses in raiders.
class ShooterTest : public QObject {
    Q_OBJECT

private slots:
    void wavesStartAtOnceAfterATimeOrWhenAnotherIsCleared() {
        Arena arena({.settings = still,
                     .moreWaves = {waveOf(U"b", {{"delay", 1000}}, {100, 80}),
                                   waveOf(U"b", {{"after", 1}, {"delay", 500}}, {500, 80})}});
        QCOMPARE(arena.state.living, 1);
        QCOMPARE(arena.runUntil([&] { return arena.state.living == 2; }), 60);
        arena.run(600);
        QCOMPARE(arena.state.living, 2);
        arena.shoot();
        QCOMPARE(arena.runUntil([&] { return arena.state.aliens[2].alive(); }), 31);
    }

    void aLevelIsWonOnlyWhenItsLastWaveIsCleared() {
        Arena arena({.settings = still,
                     .moreWaves = {waveOf(U"b", {{"after", 1}, {"delay", 2000}}, {312, 80})}});
        arena.shoot();
        QVERIFY(arena.state.living == 0 && arena.state.isRunning());
        arena.runUntil([&] { return !arena.state.isRunning(); }, fire);
        QVERIFY(arena.state.outcome == sim::Outcome::Won && arena.state.score == 20);
    }

    void aliensFlyInByTurnsOnBothSidesAndTakeTheirPaintedPlaces() {
        Arena arena({.settings = still,
                     .formation = {U"aaaa"},
                     .formationAt = {288, 40},
                     .parts = {entry},
                     .wave = {{"path", "entry"},
                              {"mirror", "right half"},
                              {"order", "middle out"},
                              {"spacing", 500}}});
        arena.run(20);
        const std::vector<Alien>& aliens = arena.state.aliens;
        QVERIFY(!aliens[0].alive() && aliens[1].is(Flight::Led) && !aliens[3].alive());
        QCOMPARE(aliens[1].position.x + aliens[2].position.x, fine(usualSceneSize.w));
        arena.run(300);
        for (int index = 0; index < 4; ++index) {
            QVERIFY(aliens[index].is(Flight::InFormation) &&
                    aliens[index].position == fine(Point{296 + (16 * index), 48}));
        }
    }

    void aWaveThatFliesThroughDropsItsPickupOnlyIfNoneGotAway() {
        const Kind across{
            "across",
            "path",
            {{"speed", 30}, {"points", writePathPoints({{{320, 100}, {}, 2000}, {{320, -40}}})}}};
        for (const bool shoots : {false, true}) {
            Arena arena({.settings = still,
                         .parts = {across, {"gift", "pickup"}},
                         .wave = {{"path", "across"}, {"leaves", true}, {"drop", "gift"}},
                         .moreWaves = {waveOf(U"b", {{"delay", 600'000}})}});
            QVERIFY(
                arena.runUntil([&] { return arena.state.waves[0].stage == Wave::Stage::Cleared; },
                               shoots ? fire : Input{}) > 0);
            QCOMPARE(arena.state.combat.drops.size(), shoots ? 1 : 0);
        }
    }

    void aDiveFollowsItsPathMirroredTowardsTheCannon() {
        const Kind slant{"slant", "path", {{"points", writePathPoints({{{0, 0}}, {{60, 60}}})}}};
        for (const int x : {100, 500}) {
            Arena arena({.settings = still,
                         .formationAt = {x, 40},
                         .alien = {{"dive_gap", 1000}, {"dive_path", "slant"}},
                         .parts = {slant}});
            const Alien& alien = arena.state.aliens[0];
            arena.runUntil([&] { return alien.is(Flight::Returning); });
            QVERIFY(alien.position == fine(Point{x + 8 + (x < 320 ? 60 : -60), 108}));
        }
    }

    void aWeaponDamagesPiercesAndBlasts() {
        const auto hpAfterOneShot = [](const Object& weapon) {
            Arena arena({.settings = overlaid(still, {{"weapon", "gun"}}),
                         .formation = {U"a.", U"a.", U"aa"},
                         .alien = {{"hp", 9}},
                         .parts = {{"gun", "pattern", overlaid({{"speed", 300}}, weapon)}}});
            arena.run(1, fire);
            arena.run(120);
            std::vector<int> left;
            std::ranges::transform(arena.state.aliens, std::back_inserter(left), &Alien::hp);
            return left;
        };
        QCOMPARE(hpAfterOneShot({{"damage", 4}}), (std::vector{5, 9, 9, 9}));
        QCOMPARE(hpAfterOneShot({{"pierce", 1}}), (std::vector{8, 9, 8, 9}));
        QCOMPARE(hpAfterOneShot({{"pierce", 1}, {"speed", 2000}}), (std::vector{8, 9, 8, 9}));
        QCOMPARE(hpAfterOneShot({{"blast", 12}}), (std::vector{8, 8, 9, 9}));
        QCOMPARE(hpAfterOneShot({{"beam", 300}, {"pierce", 2}}), (std::vector{6, 9, 6, 6}));
    }

    void aBarrierStopsAPatternsShots() {
        for (const bool hasBarrier : {false, true}) {
            Arena arena({.settings = still,
                         .alien = {{"patterns", List{"gun"}}},
                         .barrier = {hasBarrier ? U"#" : U"."},
                         .block = {{"indestructible", true}},
                         .parts = {{"gun", "pattern"}}});
            arena.run(300);
            QCOMPARE(arena.state.cannon.lives == 3, hasBarrier);
        }
    }

    void pickupsGiveWhatTheySay() {
        QCOMPARE(afterCatching({{"effect", "life"}}).state.cannon.lives, 4);
        QCOMPARE(afterCatching({{"effect", "points"}, {"score", 700}}).state.score, 710);
        QCOMPARE(afterCatching({{"effect", "bomb"}, {"damage", 4}}).state.aliens[1].hp, 5);

        Arena quick = afterCatching({{"effect", "speed"}, {"time", 1000}});
        quick.run(1, left);
        QCOMPARE(quick.state.cannon.before.x - quick.state.cannon.position.x, perTick(205) * 3 / 2);
        QCOMPARE(quick.runUntil([&] { return !quick.state.cannon.speed; }), 59);

        Arena shielded = afterCatching({{"effect", "shield"}, {"time", 0}});
        for (const int lives : {3, 2}) {
            shielded.drop({320, 300});
            shielded.run(120);
            QCOMPARE(shielded.state.cannon.lives, lives);
        }

        Arena armed = afterCatching({{"effect", "weapon"}, {"weapon", "wide"}, {"time", 0}},
                                    {{"wide", "pattern", {{"count", 5}}}});
        armed.run(1, fire);
        QVERIFY(armed.state.combat.bullets.size() == 5 && armed.state.shots.size() == 0);
        armed.drop({320, 300});
        armed.run(60);
        QVERIFY(!armed.state.cannon.weapon);
    }

    void aBossIsShieldedByItsPartsChangesPhaseAndTakesItsSummonsAlong() {
        Arena arena(
            {.settings = overlaid(still, {{"lives", 9}}),
             .alien = {{"hp", 4},
                       {"hit_score", 100},
                       {"boss_phases", List{"calm", "wild"}},
                       {"attachments", List{"arms"}}},
             .second = {{"dive_speed", 20}},
             .parts = {
                 {"calm", "phase"},
                 {"wild",
                  "phase",
                  {{"patterns", List{"gun"}}, {"summons", "b"}, {"summon_gap", 100}}},
                 {"gun", "pattern", {{"angle", 90}}},
                 {"arms", "attachment", {{"kind", "b"}, {"pair", true}, {"shields", true}}}}});
        std::vector<Alien>& aliens = arena.state.aliens;
        arena.shoot();
        QVERIFY(aliens[0].hp == 4 && aliens[1].position.x == fine(360) &&
                aliens[2].position.x == fine(280));
        hitAlien(arena.world(), aliens[1], {});
        hitAlien(arena.world(), aliens[2], {});
        arena.shoot();
        QVERIFY(arena.state.score == 120 && arena.state.combat.bulletsSoFar == 0);

        arena.shoot();
        arena.run(240);
        QCOMPARE(arena.state.living, 1 + mostSummons);
        QVERIFY(arena.state.combat.bulletsSoFar > 0);
        hitAlien(arena.world(), aliens[0], {}, 99);
        QVERIFY(arena.state.living == 0 && arena.state.score == 430);
    }

    void runawayFireStopsAtItsCapAndLeavesThePlayerRoom() {
        Arena arena({.settings = overlaid(still, {{"weapon", "flood"}}),
                     .formation = {U"aaaaaaaa"},
                     .alien = {{"patterns", List{"flood"}}},
                     .parts = {{"flood", "pattern", {{"count", 64}, {"gap", 16}, {"speed", 10}}}}});
        arena.run(120);
        QCOMPARE(arena.state.combat.bullets.size(), mostEnemyBullets);
        arena.run(1, fire);
        QCOMPARE(arena.state.combat.bullets.size(), mostEnemyBullets + 64);
    }

    void partsThatWillNotDoWhatTheySeemToGetAWarning() {
        const auto warningOf = [](const Layout& layout) {
            const LevelWarning warning =
                raiders::check(*sim::stageOf(packOf(layout), "test")).at(0);
            return warning.kind + ": " + warning.cause;
        };
        QVERIFY_CONTAINS(warningOf({.alien = {{"boss_phases", List{"echo"}}},
                                    .parts = {{"echo", "phase", {{"summons", "a"}}}}}),
                         "echo: it brings \"a\" without its own attachments and summons");
        QVERIFY_CONTAINS(warningOf({.alien = {{"boss_phases", List{"one", "one"}}},
                                    .parts = {{"one", "phase"}}}),
                         "a: a boss has fewer hit points than phases");
        QVERIFY_CONTAINS(
            warningOf({.formationAt = {600, 40}, .alien = {{"path", "entry"}}, .parts = {entry}}),
            "from there it leaves the screen");
        QVERIFY_CONTAINS(warningsOf({"bee",
                                     {{"endless", true}},
                                     {U"............w"},
                                     {{U'w', {"wasp", {}, {{"path", "entry"}}}}},
                                     {},
                                     {entry}}),
                         "leads the player's way");
    }

    void theBotDodgesPatternsAndCollectsPickups() {
        const auto stage =
            sim::stageOf(packOf({.settings = still,
                                 .formation = {U"a.a.a.b"},
                                 .alien = {{"drop", "gift"}},
                                 .second = {{"hp", 12}, {"patterns", List{"gun"}}},
                                 .parts = {{"gift", "pickup", {{"score", 1000}}},
                                           {"gun", "pattern", {{"aims", true}, {"gap", 900}}}}}),
                         "test");
        const bot::Trials trials = bot::tryOut(stage, 3, 10);
        QVERIFY(trials.wins >= 8 && trials.score > 2000);
        // The control: a cannon that stands still is shot.
        Arena idle(stage, {});
        idle.run(trials.ticks);
        QVERIFY(idle.state.outcome == sim::Outcome::Lost);
    }

    void theSwarmTemplateIsSoundAndEachLevelIsWon() {
        const Scratch scratch;
        QCOMPARE(scratch.run("raiders-editor --new mine --template swarm").status, 0);
        QCOMPARE(scratch.run("raiders-editor --export mine --demos -o mine.raiders").errors, "");
        QCOMPARE(scratch.run("raiders mine.raiders --list").out.count('\n'), 3);
        QCOMPARE(scratch.run("raiders-editor --new other --template swarm --mode bee").status, 2);
    }

    void aBadValueIsAnErrorAlsoUnderAKeyThatFormatOneDidNotKnow() {
        const Scratch scratch;
        scratch.newProject("old");
        const auto replace = [&](const QString& file, const QString& from, const QString& to) {
            scratch.write(file, io::qt(scratch.read(file)).replace(from, to).toStdString());
        };
        replace("old/project.json", R"("format": 2)", R"("format": 1)");
        replace("old/project.json", R"("music_as_recorded": true,)", "");
        replace("old/kinds.json", R"("score": 10)",
                R"("score": 10, "path": [1, 2], "drop": "gun")");
        replace("old/levels/first.json", R"("cell": [24, 24])", R"("cell": [24, 24], "wave": 2)");
        const test::Outcome outcome = scratch.run("raiders-editor --export old -o old.raiders");
        QCOMPARE(outcome.status, 1);
        QVERIFY_CONTAINS(outcome.errors, "kinds.grub.path: expected text");
        QVERIFY_CONTAINS(outcome.errors, "wave: warning: this key has no effect");
    }

    void whatIsWrittenSaysTheNewestFormat() {
        const Scratch scratch;
        const QString old = SOURCE_DIR "/tests/fixtures/format-1/";
        scratch.run("raiders-editor", {"--export", old + "project", "-o", "new.raiders"});
        scratch.run("raiders",
                    {old + "game.raiders", "--headless", "--ticks", "9", "--record", "run.replay"});
        const io::FileSet pack = io::readZip(scratch.read("new.raiders"), "");
        for (const std::string& json :
             {pack.at("pack.json"), pack.at("kinds.json"), pack.at("levels/first.json"),
              io::decompress(scratch.read("run.replay"), "")}) {
            QVERIFY_CONTAINS(json.substr(0, 30), "\"format\": " + QString::number(formatVersion));
        }
        QCOMPARE(store::readReplay(scratch.read("run.replay"), "").segments[0].stage->format,
                 firstFormat);
    }
};

RAIDERS_TEST(ShooterTest)

} // namespace shooter_test

#include "shooter_test.moc"
