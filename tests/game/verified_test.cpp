#include "export/exporter.h"
#include "run/replay_file.h"
#include "run/verify.h"
#include "sim/stage.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace verified_test {

using namespace pr;
using namespace pr::test;

namespace {

std::shared_ptr<Pack> twoLevels(const Object& alien = {}) {
    auto pack = std::make_shared<Pack>(packOf({.settings = {{"speed", 0}}, .alien = alien}));
    pack->project.levels["next"] = pack->project.levels["test"];
    pack->project.campaigns = {{.name = "main", .levels = {"test", "next"}}};
    return pack;
}

/// Three levels, so that the last begins a second lap.
sim::Replay honestRun(const std::shared_ptr<Pack>& pack) {
    sim::Plan plan = sim::planOf(pack->project.campaigns.front());
    plan.seed = 42;
    plan.difficulty = sim::Difficulty::Hard;
    sim::Run run(pack, plan);
    for (sim::Events events; run.tape().segments.size() < 3 || !run.levelIsOver(); events.clear()) {
        run.levelIsOver() ? run.startNextLevel() : run.step(fire, events);
    }
    return run.record();
}

} // namespace

class VerifiedTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<Pack> m_pack = twoLevels();

    QString whyNot(const std::function<void(std::vector<sim::Segment>&)>& forge) const {
        sim::Replay replay = honestRun(m_pack);
        forge(replay.segments);
        return io::qt(sim::whyNotVerified(
            sim::Run(store::readReplay(store::writeReplay(replay), "")), *m_pack));
    }

private slots:
    void anHonestRunIsVerifiedAlsoAfterANewTitle() {
        QCOMPARE(whyNot([](auto&) {}), "");
        const auto retitled = twoLevels();
        retitled->project.levels.at("next").title = "Another";
        QCOMPARE(sim::whyNotVerified(sim::Run(honestRun(m_pack)), *retitled), "");
    }

    void anEditedStartIsNot() {
        using Segments = std::vector<sim::Segment>;
        const std::vector<std::function<void(Segments&)>> forgeries{
            [](Segments& all) { all[0].start.carry = {0, 9000}; },
            [](Segments& all) { all[0].start.carry = {9, 0}; },
            [](Segments& all) { all[1].start.carry->score += 1; },
            [](Segments& all) { all[2].start.carry->lives += 1; },
            [](Segments& all) { all[2].start.stars += 1; },
            [](Segments& all) { all[2].start.seed += 1; },
            [](Segments& all) { all[1].inputs.pop_back(); },
            [](Segments& all) { all.erase(all.begin()); }};
        for (const auto& forge : forgeries) {
            QVERIFY_CONTAINS(whyNot(forge), "does not begin with what the run had earned");
        }
        QVERIFY_CONTAINS(whyNot([](Segments& all) { all[1].stage = all[0].stage; }),
                         "in that order");
    }

    void editedKindsAndAnotherGamesLevelAreNot() {
        QVERIFY_CONTAINS(
            sim::whyNotVerified(sim::Run(honestRun(twoLevels({{"score", 999}}))), *m_pack),
            "plays otherwise");
        QVERIFY_CONTAINS(sim::whyNotVerified(sim::Run(honestRun(m_pack)), *bundledPack()),
                         "does not have");
    }

    void theCommandLineSaysSoAndPlaysALongReplayToItsEnd() {
        const Scratch scratch;
        scratch.write("g.raiders", editor::packBytes(*m_pack));
        scratch.write("a.replay", store::writeReplay(honestRun(m_pack)));
        QVERIFY_CONTAINS(scratch.run("raiders g.raiders --replay a.replay --headless").out,
                         R"("seed": 42, "difficulty": "hard", "verified": true})");
        QVERIFY_CONTAINS(scratch.run("raiders --replay a.replay --headless").out,
                         R"("verified": false)");
        scratch.run("raiders g.raiders --headless --ticks 40000 --record long.replay");
        QVERIFY_CONTAINS(scratch.run("raiders g.raiders --replay long.replay --headless").out,
                         R"("ticks": 40000)");
    }
};

RAIDERS_TEST(VerifiedTest)

} // namespace verified_test

#include "verified_test.moc"
