#include "bot/bot.h"
#include "export/project_folder.h"
#include "formats/project_json.h"
#include "model/builtin.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace modes_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

Painting wildPainting(const ModeSchema& schema, Random& random) {
    Painting painting{schema.name, wildValues(schema.settings, random)};
    char32_t end = U'a';
    const Pack table = packOfPainting({schema.name});
    for (const Kind& kind : table.project.kinds) {
        if (const auto role = std::ranges::find(schema.roles, kind.role, &Role::name);
            std::ranges::count(paintedLayerOf(schema).roles, kind.role) > 0) {
            painting.legend[end++] = {kind.name,
                                      {random.oneIn(2), random.oneIn(2)},
                                      wildValues(role->properties, random)};
        }
    }
    const int sparseness = random.between(1, 12);
    painting.rows.assign(random.between(1, 16), std::u32string(random.between(1, 60), emptyKey));
    for (std::u32string& row : painting.rows) {
        std::ranges::generate(row, [&] {
            return random.oneIn(sparseness) ? U'a' + random.below(static_cast<int>(end - U'a'))
                                            : emptyKey;
        });
    }
    if (random.oneIn(4)) {
        painting.at = Point{random.between(-900, 900), random.between(-900, 900)};
    }
    return painting;
}

} // namespace

class ModesTest : public QObject {
    Q_OBJECT

private slots:
    void everyModeHasATemplateThatPlaysAndDrawsItsOwnSprites() {
        const Scratch scratch;
        for (const ModeSchema* schema : schemas()) {
            const QString mode = io::qt(schema->name);
            QCOMPARE(scratch.run("raiders-editor --new " + mode + " --mode " + mode).status, 0);
            QCOMPARE(scratch.run("raiders-editor --export " + mode + " -o game.raiders").errors,
                     "");
            QCOMPARE(scratch.run("raiders game.raiders --list").out, "first\t" + mode + "\n");
            QVERIFY_CONTAINS(scratch.run("raiders game.raiders --headless --solve").out, "\"won\"");
            Problems none;
            for (const Kind& kind :
                 io::readProject(editor::readProjectFiles(scratch.path(mode)), none).kinds) {
                QVERIFY(schema->isPart(kind.role) || !findKey(kind.properties, "sprite")
                                                          ->as<std::string>()
                                                          .starts_with(builtinPrefix));
            }
        }
    }

    void everyFurtherModeHasACampaignAndAnEndlessLevel() {
        const Project& project = bundledPack()->project;
        for (const ModeSchema* schema : schemas().subspan(1)) {
            const auto isEndlessOne = [&](const auto& level) {
                return level.second.mode == schema->name && isEndless(level.second.settings);
            };
            QVERIFY(project.findCampaign(schema->name) &&
                    std::ranges::any_of(project.levels, isEndlessOne));
        }
    }

    void eightIdleSecondsCostNothingInACampaignsFirstLevel_data() {
        QTest::addColumn<QString>("level");
        for (const Campaign& campaign : bundledPack()->project.campaigns) {
            // The arcade keeps the rules of 1978, and is not tuned.
            if (campaign.name != "arcade") {
                QTest::newRow(campaign.name.c_str()) << io::qt(campaign.levels.front());
            }
        }
    }

    void eightIdleSecondsCostNothingInACampaignsFirstLevel() {
        QFETCH(QString, level);
        const auto stage = sim::stageOf(*bundledPack(), level.toStdString());
        for (const Difficulty difficulty :
             {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
            for (std::uint32_t seed = 1; seed <= 20; ++seed) {
                const auto game =
                    findMode(stage->mode)->start(stage, {.seed = seed, .difficulty = difficulty});
                Events events;
                for (Ticks tick = 0; tick < 8 * ticksPerSecond; ++tick) {
                    game->step({}, events);
                }
                QCOMPARE(game->status().outcome, sim::Outcome::Running);
                QCOMPARE(game->status().hitsTaken, 0);
            }
        }
    }

    void aRoleBelongsToOneMode() {
        for (const ModeSchema* schema : schemas()) {
            for (const Role& role : schema->roles) {
                QCOMPARE(findRole(schemas(), role.name), &role);
            }
        }
    }

    void withAnySettingsAndInputACopiedStateGoesOnToTheSameHash() {
        Random random(1);
        for (const ModeSchema* schema : schemas().subspan(1)) {
            int divergent = 0;
            for (std::uint32_t round = 0; round < 40; ++round) {
                const auto stage = stageOf(wildPainting(*schema, random));
                const auto game =
                    findMode(schema->name)
                        ->start(
                            stage,
                            {round, Difficulty(round % 3), random.below(3), {}, random.below(30)});
                findMode(schema->name)->check(*stage);
                const int copiedAt = random.below(60);
                std::unique_ptr<Game> copy;
                const std::unique_ptr<Game> idle = game->clone();
                BotState botState{bot::skillOf(1)};
                Events events;
                for (Input input : randomInputs(round, 900)) {
                    input = random.oneIn(20)
                                ? input.pointingAt({random.below(700), random.below(400)},
                                                   usualSceneSize)
                                : input;
                    input = round % 2 == 0 && game->status().outcome == sim::Outcome::Running
                                ? game->steer(*game, botState)
                                : input;
                    game->step(input, events);
                    idle->step({}, events);
                    if (copy) {
                        copy->step(input, events);
                    } else if (game->status().ticks >= copiedAt ||
                               game->status().outcome != sim::Outcome::Running) {
                        copy = game->clone();
                    }
                    if (DrawList list; random.oneIn(150)) {
                        game->draw(list, {random.oneIn(2), 0, random.below(600), random.oneIn(9),
                                          random.oneIn(3)});
                    }
                }
                QCOMPARE(copy->hash(), game->hash());
                divergent += idle->hash() != game->hash() ? 1 : 0;
            }
            // The control: with other input, a copy mostly goes on to another hash.
            QVERIFY2(divergent > 20, schema->name.c_str());
        }
    }

    void livesAreCarriedOnlyWithinAMode() {
        const Replay won = store::readReplay(bundledPack()->demos.at("the-lawn"), "");
        Run run(bundledPack(), {{"the-lawn", "first-light"}}, won);
        const int score = run.game().status().score;
        run.startNextLevel();
        QCOMPARE(run.game().status().score, score);
        QCOMPARE(run.game().status().lives,
                 Run(bundledPack(), {{"first-light"}}).game().status().lives);
    }
};

RAIDERS_TEST(ModesTest)

} // namespace modes_test

#include "modes_test.moc"
