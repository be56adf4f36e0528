#include "bot/analysis.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "model/node.h"
#include "run/run.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace bot_test {

using namespace pr;
using namespace pr::test;

class BotTest : public QObject {
    Q_OBJECT

private slots:
    void everyBundledLevelWithAGoalIsSolvedAndItsReplayWinsInAFreshProcess() {
        const Scratch scratch;
        int solved = 0;
        for (const auto& [name, level] : bundledPack()->project.levels) {
            if (!sim::isEndless(level.settings)) {
                // The build has run the solver, to export these.
                QVERIFY2(bundledPack()->demos.contains(name), name.c_str());
                scratch.write("win.replay", bundledPack()->demos.at(name));
                QVERIFY_CONTAINS(
                    scratch
                        .run("raiders", {SOURCE_DIR "/tests/fixtures/format-1/game.raiders",
                                         "--replay", "win.replay", "--headless"})
                        .out,
                    "\"won\"");
                ++solved;
            }
        }
        QVERIFY(solved > 0);
        QCOMPARE(solved, std::ssize(bundledPack()->demos));
    }

    void aWallAcrossTheFieldGivesNoWinFoundAndOneGapIsEnough() {
        for (const bool hasGap : {false, true}) {
            std::u32string wall(80, U'#');
            wall.replace(61, 3, hasGap ? U"..." : U"###");
            const Scratch scratch;
            scratch.write("wall.raiders",
                          editor::packBytes(packOf({.settings = {{"fire_rate", 3}},
                                                    .formation = {U"aaaa", U"aaaa"},
                                                    .barrier = {wall},
                                                    .barrierAt = {0, 272},
                                                    .block = {{"indestructible", true}}})));
            const Outcome outcome =
                scratch.run("raiders wall.raiders --headless --solve --record proof.replay");
            QCOMPARE(outcome.status, 0);
            QVERIFY_CONTAINS(outcome.out,
                             hasGap ? "\"won in "
                                    : "\"no win found; the best attempt got 0% of the way");
            QCOMPARE(
                scratch.run("raiders --replay proof.replay --headless").out.contains("\"won\""),
                hasGap);
        }
    }

    void aPlainlyHarderLevelGivesALowerWinRateInEveryMode() {
        const std::vector<std::pair<std::string, Object>> harder{
            {"first-light", {{"fire_rate", 10}, {"speed", 140}, {"lives", 1}, {"saucers", false}}},
            {"first-drop", {{"toughness", 600}, {"balls", 1}}},
            {"the-lawn", {{"step", 70}, {"least_step", 70}, {"grace", 0}}},
            {"crop-dusters", {{"plane_pace", 400}}},
            {"moonrise", {{"lives", 1}, {"scroll_pace", 60}, {"generate", true}}}};
        for (const auto& [level, settings] : harder) {
            Pack pack = *bundledPack();
            const int before = bot::tryOut(sim::stageOf(pack, level), bot::middleSkill, 20).wins;
            pack.project.levels.at(level).settings =
                overlaid(pack.project.levels.at(level).settings, settings);
            const bot::Trials after = bot::tryOut(sim::stageOf(pack, level), bot::middleSkill, 20);
            QVERIFY2(
                before >= 16 && after.wins <= before - 8 &&
                    std::ssize(after.deaths) >= 20 - after.wins,
                qPrintable(
                    QString("%1: %2, then %3").arg(level.c_str()).arg(before).arg(after.wins)));
        }
    }

    void aHigherSkillWinsMoreOften() {
        for (const char* level :
             {"dry-thunder", "pinball", "stepping-stones", "night-slalom", "hornet-hour"}) {
            const auto stage = sim::stageOf(*bundledPack(), level);
            QVERIFY2(bot::tryOut(stage, 1, 16).wins < bot::tryOut(stage, 3, 16).wins, level);
        }
    }

    void theBotActsOnlyOnWhatItCouldHaveSeen() {
        // Two seeds give different enemy fire, but not before the first shot has been seen.
        const auto stage = sim::stageOf(packOf({.settings = {{"fire_rate", 10}, {"speed", 0}},
                                                .formation = {U"aaaaa"},
                                                .formationAt = {280, 200},
                                                .alien = {{"hp", 99}}}),
                                        "test");
        const auto inputsWith = [&](std::uint32_t seed) {
            const auto game = sim::modes().front()->start(stage, {seed});
            bot::Bot player(*game, bot::skillOf(1), 1);
            std::vector<sim::Input> inputs;
            for (sim::Events events; inputs.size() < 600;) {
                game->step(inputs.emplace_back(player.play(*game)), events);
            }
            return inputs;
        };
        const std::vector<sim::Input> first = inputsWith(1);
        const auto alikeFor = std::ranges::mismatch(first, inputsWith(2)).in1 - first.begin();
        QVERIFY(alikeFor >= sim::ticksPerSecond + bot::skillOf(1).delay && alikeFor < 600);
    }

    void everyLostLifeHasACauseAndEveryLossPlaysAgain() {
        for (const char* level :
             {"eclipse", "pinball", "stepping-stones", "night-slalom", "hornet-hour"}) {
            const auto stage = sim::stageOf(*bundledPack(), level);
            const bot::Trials trials = bot::tryOut(stage, 1, 8);
            int counted = 0;
            for (const auto& [cause, count] : trials.causes) {
                counted += cause.empty() ? 0 : count;
            }
            QVERIFY2(counted > 0 && counted == std::ssize(trials.deaths), level);

            const bot::Attempt& loss =
                *std::ranges::find(trials.attempts, false, &bot::Attempt::isWon);
            sim::Run run(bot::replayOfBot(stage, 1, loss.seed));
            run.seek(run.length());
            QCOMPARE(run.ticks(), loss.ticks);
            QCOMPARE(run.game().status().cause.text(), loss.cause);
        }
    }

    void aWinOnAnotherSeedIsAProofAndItsLuckIsNamed() {
        Problems warnings;
        const auto stage = sim::stageOf(
            editor::assembleFolder(SOURCE_DIR "/tests/cases/lucky-snake", warnings), "first");
        QVERIFY(!bot::solveLevel(stage).first.isWon);

        const bot::Analysis analysis = bot::analyse(stage, 20);
        sim::Run proof(analysis.replay);
        proof.seek(proof.length());
        QVERIFY(proof.game().status().outcome == sim::Outcome::Won && analysis.seed() > 1);
        QVERIFY_CONTAINS(analysis.verdict(), "with seed");
        QVERIFY_CONTAINS(analysis.luck, "only luck wins it");
    }

    void aLevelThatOnlyAWhiteSaucerWinsSaysSo() {
        const auto luckWith = [](int hp) {
            const Layout layout{.settings = {{"saucers", true},
                                             {"saucer_min_gap", 100},
                                             {"saucer_max_gap", 100},
                                             {"saucer_y", 300},
                                             {"saucer_speed", 300},
                                             {"speed", 200}},
                                .alien = {{"hp", hp}}};
            const bot::Analysis analysis = bot::analyse(sim::stageOf(packOf(layout), "test"), 6);
            return analysis.solution->isWon ? analysis.luck : "not won";
        };
        QVERIFY_CONTAINS(luckWith(1000), "a white saucer");
        QCOMPARE(luckWith(1), "");
    }

    void theMarginIsTheWilsonIntervalsFurtherEnd() {
        QCOMPARE((bot::Trials{100, 50}.margin()), 10);
        QCOMPARE((bot::Trials{100, 100}.margin()), 4);
        QCOMPARE((bot::Trials{100, 95}.margin()), 6);
    }

    void analysePrintsTheSameAsATableOrAsJson() {
        const Scratch scratch;
        scratch.newProject("mine");
        const Value json = scratch.run("raiders-editor --analyse mine --seeds 6 --json").json();
        const Node level = Node(json, "")["levels"].items().at(0);
        const Node middle = level["bot"].items().at(1);
        QVERIFY(level["solver"]["won"].flag() && middle["runs"].integer(0, 99) == 6);
        QCOMPARE(level["solver"]["seeds_solved"].integer(0, 99), 6);
        QCOMPARE(middle["causes"].members().empty(), middle["deaths"].items().empty());
        const QString table =
            scratch.run("raiders-editor --analyse mine --seeds 6 --level first").out;
        QVERIFY_CONTAINS(table, QString("%1% ±%2")
                                    .arg(middle["win_percent"].integer(0, 100))
                                    .arg(middle["margin"].integer(0, 100)));
        QVERIFY_CONTAINS(table, "The bot's");
        QVERIFY_CONTAINS(scratch.run("raiders-editor --analyse mine --level frist").errors,
                         "did you mean \"first\"");
    }

    void theBotsOptionsAreChecked() {
        const Scratch scratch;
        for (const char* wrong : {"--bot", "--headless --skill 2", "--headless --bot --skill 4",
                                  "--headless --bot --solve"}) {
            QCOMPARE(scratch.run(QString("raiders ") + wrong).status, 2);
        }
        QCOMPARE(scratch.run("raiders --headless --bot --skill 3 --seed 5").out,
                 scratch.run("raiders --headless --bot --skill 3 --seed 5").out);
    }
};

RAIDERS_TEST(BotTest)

} // namespace bot_test

#include "bot_test.moc"
