#include "bot/solver.h"
#include "model/path_points.h"
#include "modes/raiders/drawing.h"
#include "run/run.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace boss_reach_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

const Object still{{"speed", 0}, {"speed_gain", 0}};
const Kind gun{"gun", "pattern", {{"gap", 200}, {"speed", 400}}};

bot::Solution solvedAs(Pack pack, int format) {
    pack.format = format;
    const auto stage = sim::stageOf(pack, "test");
    return bot::solve(*findMode(stage->mode)->start(stage, {}), bot::longestLevel, {}, {12'000});
}

} // namespace

/// What the shooters do otherwise in stages of the newest format. The older format is each test's
/// control.
class BossReachTest : public QObject {
    Q_OBJECT

private slots:
    void anAttachmentWithinItsBossCanBeHit() {
        const Kind inner{
            "inner", "attachment", {{"kind", "b"}, {"x", 3}, {"y", -2}, {"shields", true}}};
        const Object boss{{"hp", 3}, {"attachments", List{"inner"}}};
        std::vector<Pack> packs;
        for (const char* weapon : {"", "gun"}) {
            packs.push_back(packOf({.settings = overlaid(still, {{"weapon", weapon}}),
                                    .alien = boss,
                                    .second = {{"sprite", "block"}},
                                    .parts = {inner, gun}}));
            packs.push_back(packOfPainting(
                {.mode = "bee",
                 .settings = {{"weapon", weapon}},
                 .rows = {U"", U"", U"", U"", U"....................q"},
                 .legend = {{U'q', {"queen", {}, overlaid(boss, {{"fire_gap", 0}})}}},
                 .parts = {inner, gun, {"b", "wildlife", {{"sprite", "builtin:shots/orb"}}}}}));
        }
        for (const Pack& pack : packs) {
            QVERIFY_CONTAINS(solvedAs(pack, flightFormat).text(), "won in");
            QVERIFY_CONTAINS(solvedAs(pack, partsFormat).text(), "(never hit; it is shielded)");
        }
    }

    void aPatrolThatEndsOutOfReachStartsAgain() {
        const auto leading = [](Point to) {
            return Kind{
                "away", "path", {{"speed", 100}, {"points", writePathPoints({{{0, 0}}, {to}})}}};
        };
        const Object tough{{"hp", 30}, {"path", "away"}};
        for (const Pack& pack :
             {packOf({.settings = overlaid(still, {{"weapon", "gun"}}),
                      .formationAt = {312, 200},
                      .alien = tough,
                      .parts = {leading({0, -300}), gun}}),
              packOfPainting({.mode = "bee",
                              .rows = {U"", U"", U"", U"", U"....................q"},
                              .legend = {{U'q', {"queen", {}, overlaid(tough, {{"fire_gap", 0}})}}},
                              .parts = {leading({0, -400})}})}) {
            QVERIFY_CONTAINS(solvedAs(pack, flightFormat).text(), "won in");
            QVERIFY_CONTAINS(solvedAs(pack, partsFormat).text(), "it is off the screen");
        }
    }

    void aWeaponThatLastsUntilAHitGoesOnToTheNextLevel() {
        for (const auto& [format, time, shots] :
             {std::tuple(flightFormat, 0, 5), {flightFormat, 60'000, 1}, {partsFormat, 0, 1}}) {
            Pack pack = packOf(
                {.settings = still,
                 .formation = {U"b", U"a"},
                 .alien = {{"drop", "gift"}},
                 .second = {{"hp", 4}},
                 .parts = {
                     {"fan", "pattern", {{"count", 5}, {"spread", 2}}},
                     {"gift",
                      "pickup",
                      {{"effect", "weapon"}, {"weapon", "fan"}, {"time", time}, {"speed", 900}}}}});
            pack.format = format;
            (pack.project.levels["second"] = pack.project.levels.at("test")).legend[U'a'] = {"b"};
            Run run(std::make_shared<Pack>(pack), {{"test", "second"}});
            Events events;
            tickUntil([&] { run.step(fire, events); }, [&] { return run.hasNextLevel(); },
                      Caller::current());
            run.startNextLevel();
            run.step(fire, events);
            QCOMPARE(run.game().status().shotsFired, shots);
        }
    }

    void theLevelsOwnShotSpriteStandsInForAPatternsBuiltInOne() {
        for (const auto& [ofLevel, ofPattern, shown] :
             {std::tuple("block", "builtin:shots/orb", "block"),
              {"builtin:shot", "builtin:shots/orb", "builtin:shots/orb"},
              {"block", "thread", "thread"}}) {
            Arena arena({.settings = {{"weapon", "own"}, {"shot_sprite", ofLevel}},
                         .parts = {{"own", "pattern", {{"sprite", ofPattern}}}}});
            arena.run(2, fire);
            DrawList list;
            raiders::draw(arena.setup, arena.state, {}, list);
            const auto shot = std::ranges::find(
                list.items(), arena.state.combat.bullets.begin()->position, &DrawItem::now);
            QCOMPARE(arena.setup.shape(shot->shape).name, shown);
        }
    }
};

RAIDERS_TEST(BossReachTest)

} // namespace boss_reach_test

#include "boss_reach_test.moc"
