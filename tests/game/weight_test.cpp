#include "bot/pace.h"
#include "modes/registry.h"
#include "run/run.h"
#include "sim/effects.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

/// Stops, break-ups, chains, overlapping waves, upgrades, and the measure of a level's pace.
#include <set>

namespace weight_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

const Kind gun{"gun", "pattern", {{"gap", 100}, {"speed", 600}}};
const Kind slowRing{
    "ring", "pattern", {{"count", 12}, {"spread", 360}, {"speed", 10}, {"gap", 100}}};
const Kind phase{"phase", "phase"};

/// One above the other, over the cannon.
Layout columnOf(const std::u32string& aliens, const Object& settings = {}) {
    Layout layout{.settings = overlaid({{"speed", 0}, {"speed_gain", 0}}, settings),
                  .formation = {}};
    for (const char32_t alien : aliens) {
        layout.formation.emplace_back(1, alien);
    }
    return layout;
}

Layout bossWith(const Object& settings) {
    Layout layout = columnOf(U"a", settings);
    layout.alien = {
        {"hp", 3}, {"score", 100}, {"boss_phases", List{"phase"}}, {"patterns", List{"ring"}}};
    layout.parts = {phase, slowRing};
    return layout;
}

Ticks stoppedFor(Effects& effects, const Events& events) {
    effects.step(events);
    Ticks length = 0;
    while (effects.takeStop()) {
        ++length;
    }
    return length;
}

} // namespace

class WeightTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAnArmouredKillStopsThePicture() {
        for (const int hp : {1, 3}) {
            Layout layout = columnOf(U"aa");
            layout.alien = {{"hp", hp}};
            Arena arena(layout);
            for (int shot = 1; shot <= hp; ++shot) {
                arena.runUntil([&] { return arena.state.shotsOnTarget == shot; }, fire);
                QCOMPARE(arena.happened<event::Stop>().size(), shot == 3 ? 1U : 0U);
            }
        }
    }

    void smallStopsDoNotFollowEachOther() {
        const Arena arena({});
        Effects effects(*arena.setup.stage);
        QCOMPARE(stoppedFor(effects, {event::Stop{3}}), 3);
        QCOMPARE(stoppedFor(effects, {event::Stop{3}}), 0);
        QCOMPARE(stoppedFor(effects, {event::Stop{14}}), 14);
    }

    void aBossBreaksUpForTwoSecondsOrMore() {
        Arena arena(bossWith({}));
        arena.runUntil([&] { return !arena.state.isRunning(); }, fire);
        Effects effects(*arena.setup.stage);
        effects.step(arena.events);
        Ticks shown = 0;
        for (DrawList list; effects.hasWreckage(); effects.step({}), list.clear()) {
            effects.draw(list);
            shown += std::ranges::count(list.items(), arena.setup.aliens.front().kind->shape,
                                        &DrawItem::shape) > 0
                         ? 1
                         : 0;
        }
        QVERIFY(shown >= 2 * ticksPerSecond);
    }

    void atAWinShotsTurnIntoPointsIfTheLevelGivesAny() {
        Arena plain(bossWith({}));
        plain.runUntil([&] { return !plain.state.isRunning(); }, fire);
        const int shots = plain.state.combat.bullets.size();
        QVERIFY(shots > 10 && plain.state.score == 100);

        Arena paying(bossWith({{"shot_score", 7}}));
        paying.runUntil([&] { return !paying.state.isRunning(); }, fire);
        QCOMPARE(paying.state.score, 100 + (7 * shots));
        QVERIFY(paying.state.combat.bullets.size() == 0 && !paying.happened<event::Coin>().empty());
    }

    void leftoversNeedNotBeHuntedDown() {
        Arena arena(columnOf(U"aaaaa", {{"leftovers", 2}}));
        arena.runUntil([&] { return !arena.state.isRunning(); }, fire);
        QVERIFY(arena.state.outcome == sim::Outcome::Won && arena.state.shotsOnTarget == 3);
        QCOMPARE(arena.state.score, 5 * arena.setup.aliens.front().kind->score);
    }

    void aWaveComesWhenAFewAreLeft() {
        for (const int left : {0, 2}) {
            Layout layout = columnOf(U"aaaa");
            layout.moreWaves = {{.cell = {16, 16},
                                 .at = {{100, 40}},
                                 .rows = {U"a"},
                                 .wave = {{"after", 1}, {"after_left", left}}}};
            Arena arena(layout);
            arena.runUntil([&] { return arena.state.waves[1].stage != Wave::Stage::Waiting; },
                           fire);
            QCOMPARE(arena.state.shotsOnTarget, 4 - left);
        }
    }

    void aChainOfAlikeKillsMustBePlanned() {
        const auto multiplierAfter = [](const std::u32string& aliens) {
            Layout layout = columnOf(aliens, {{"max_combo", 9},
                                              {"combo_feats", 3},
                                              {"combo_alike", true},
                                              {"combo_time", 60'000}});
            layout.second = {{"sprite", "builtin:pickups/bomb"}};
            Arena arena(layout);
            arena.runUntil([&] { return !arena.state.isRunning(); }, fire);
            return arena.state.combo.multiplier;
        };
        QCOMPARE(multiplierAfter(U"aaabbb"), 3);
        QCOMPARE(multiplierAfter(U"aabbab"), 1);
    }

    void eachStepOfAChainMayTakeMore() {
        const ComboRules rules{.top = 4, .time = 9, .feats = 2, .growth = 1};
        Combo combo;
        std::vector<int> steps;
        for (int feat = 1; feat <= 20; ++feat) {
            if (combo.raise(rules)) {
                steps.push_back(feat);
            }
        }
        QCOMPARE(steps, (std::vector{2, 5, 9}));
    }

    void pointsThatWouldOverprintAreAddedUp() {
        const Arena arena({});
        Effects effects(*arena.setup.stage);
        effects.step({event::Notice{.at = fine(Point{100, 100}), .points = 20},
                      event::Notice{.at = fine(Point{110, 102}), .points = 30},
                      event::Notice{.at = fine(Point{300, 100}), .points = 5},
                      event::Notice{fine(Point{300, 100}), "x2"}});
        QCOMPARE(effects.notices().size(), 3U);
        QVERIFY(effects.notices()[0].text == "50" && effects.notices()[2].at.y > 110);
    }

    void anUpgradeIsChosenAfterEveryFewWaves() {
        Layout layout = columnOf(U"a", {{"endless", true},
                                        {"lap_speed", 0},
                                        {"weapon", "gun"},
                                        {"upgrade_every", 2},
                                        {"upgrades", List{"quick", "heavy"}}});
        layout.parts = {
            gun,
            {"quick",
             "upgrade",
             {{"title", "Quick"}, {"change", "gun_speed"}, {"by", 100}, {"times", 1}}},
            {"heavy", "upgrade", {{"title", "Heavy"}, {"change", "shot_damage"}, {"times", 1}}}};
        Arena arena(layout);
        const auto shotsInASecond = [&] {
            Arena copy = arena;
            copy.run(ticksPerSecond, fire);
            return copy.state.shotsFired - arena.state.shotsFired;
        };
        const int usual = shotsInASecond();
        const auto offered = [&] {
            Hud hud;
            arena.state.offer.show(arena.setup.settings.upgrades, hud);
            return hud.offer;
        };
        for (const int choices : {2, 1}) {
            arena.runUntil([&] { return offered().size() > 0; }, fire);
            QVERIFY(arena.state.wavesCleared == 6 - (2 * choices) && offered().size() == choices);
            const FinePoint before = arena.state.aliens.front().position;
            arena.run(100, right);
            QVERIFY(arena.state.offer.isOpen() && arena.state.aliens.front().position == before);
            arena.run(1, left);
        }
        QCOMPARE(arena.state.cannon.dials[raiders::ShotDamage], 1);
        QVERIFY(std::abs(shotsInASecond() - (2 * usual)) <= 1);
        arena.runUntil([&] { return arena.state.wavesCleared == 7; }, fire);
    }

    void anOfferHoldsDifferentUpgradesAndEachComesUp() {
        const Upgrades upgrades{
            {{.title = "a"}, {.title = "b"}, {.title = "c"}, {.title = "d"}, {.title = "e"}}};
        Random random(1);
        std::set<std::string_view> seen;
        for (int round = 0; round < 50; ++round) {
            Offer offer;
            offer.open(upgrades, random);
            Hud hud;
            for (; hud.offer.size() == 0; offer.show(upgrades, hud)) {
                QVERIFY(!offer.step(upgrades, left));
            }
            const std::set titles{hud.offer[0].title, hud.offer[1].title, hud.offer[2].title};
            QCOMPARE(titles.size(), 3U);
            QVERIFY(offer.step(upgrades, right)->title == hud.offer[2].title && !offer.isOpen());
            seen.insert(titles.begin(), titles.end());
        }
        QCOMPARE(seen.size(), 5U);
    }

    void thePaceShowsTargetsAndLulls() {
        const auto paceWith = [](int delay) {
            Layout layout = columnOf(U"aaaaaa");
            layout.moreWaves = {{.cell = {16, 16},
                                 .at = {{312, 200}},
                                 .rows = {U"a"},
                                 .wave = {{"after", 1}, {"delay", delay}}}};
            return bot::measurePace(stageOf(packOf(layout), "test"), 2);
        };
        const bot::Pace brisk = paceWith(0);
        QVERIFY(brisk.curve.front().targets == 6 && brisk.lulls.empty() &&
                brisk.medianTargets >= 3);
        const bot::Pace slack = paceWith(20'000);
        QVERIFY(slack.lulls.size() == 1 &&
                slack.lulls.front().to - slack.lulls.front().from >= 20 * ticksPerSecond);
        QVERIFY(slack.medianTargets == 0 && slack.sparsePercent > 70);
    }
};

RAIDERS_TEST(WeightTest)

} // namespace weight_test

#include "weight_test.moc"
