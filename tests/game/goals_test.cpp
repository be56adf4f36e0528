#include "game/visit.h"
#include "player/run_recorder.h"
#include "player/title/shelf.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

/// What the screens make of upgrades, stops, medals and best scores.
#include <set>

namespace goals_test {

using namespace pr;
using namespace pr::player;
using namespace pr::test;

namespace {

std::shared_ptr<const Pack> withUpgrades() {
    Layout layout{.settings = {{"speed", 0},
                               {"endless", true},
                               {"upgrade_every", 1},
                               {"upgrades", List{"one", "two", "three"}}}};
    for (const char* name : {"one", "two", "three"}) {
        layout.parts.push_back({name,
                                "upgrade",
                                {{"title", name},
                                 {"note", "It makes the cannon a good deal faster."},
                                 {"change", "ship_speed"}}});
    }
    return std::make_shared<Pack>(packOf(layout));
}

bool isOffering(Visit& visit) {
    return visit.run().game().presentation().hud.offer.size() > 0;
}

void waitFor(Visit& visit, const std::function<bool()>& isDone, Caller caller = Caller::current()) {
    tickUntil([&] { visit.frames(1); }, isDone, caller);
}

} // namespace

class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAFreshPressTakesAnUpgrade() {
        Visit visit(withUpgrades(), Device::Keyboard);
        visit.start("test");
        visit.hold(keys::space);
        waitFor(visit, [&] { return visit.run().game().status().score > 0; });
        visit.hold(keys::left);
        waitFor(visit, [&] { return isOffering(visit); });
        visit.frames(100);
        QVERIFY(isOffering(visit));
        visit.press(keys::right);
        visit.frames(1);
        QVERIFY(!isOffering(visit));
    }

    void anUpgradeIsTappedOnAPhone() {
        for (const picture::DeviceSize surface :
             {picture::DeviceSize{1170, 2532}, {2532, 1170}, {960, 1704}}) {
            Visit visit(withUpgrades());
            visit.surface = surface;
            visit.start("test");
            visit.touch(Visit::Phase::Down, {500, 900});
            waitFor(visit, [&] { return isOffering(visit); });
            visit.touch(Visit::Phase::Up, {500, 900});
            visit.frames(1);
            for (const char* name : {"upgrade 0", "upgrade 1", "upgrade 2"}) {
                QVERIFY(visit.areaOf(name).h >= 44 * 3 &&
                        picture::DeviceRect::at({}, surface).contains(visit.areaOf(name)));
            }
            QVERIFY(isOffering(visit));
            visit.tap("upgrade 2");
            visit.frames(1);
            QVERIFY(!isOffering(visit) && std::ranges::count(visit.inputs(), right) == 1);
        }
    }

    void aStopTakesNoTickAndLosesNoTap() {
        Visit visit(std::make_shared<Pack>(packOf({.settings = {{"speed", 0}, {"speed_gain", 0}},
                                                   .formation = {U"a....a"},
                                                   .alien = {{"hp", 3}}})),
                    Device::Keyboard);
        visit.start("test");
        visit.hold(keys::space);
        waitFor(visit, [&] { return visit.run().game().status().score > 0; });
        const sim::Ticks atTheKill = visit.run().ticks();
        visit.hold(keys::left);
        visit.frames(1);
        visit.player.input().keyReleased(keys::left);
        visit.frames(2);
        QCOMPARE(visit.run().ticks(), atTheKill);
        visit.frames(1);
        QVERIFY(visit.run().ticks() == atTheKill + 1 &&
                visit.inputs().back().holds(sim::Button::Left));
    }

    void medalsUnlockALevel() {
        Pack pack = packOf({.settings = {{"speed", 0}}});
        Level extra = pack.project.levels.at("test");
        extra.settings = overlaid(extra.settings, {{"endless", true}, {"unlock_medals", 2}});
        pack.project.levels["extra"] = extra;
        Visit visit(std::make_shared<Pack>(pack), Device::Keyboard);
        const auto shelved = [&] {
            for (const ShelvedGame& game : shelfOf(pack.project, visit.context().saves())) {
                for (const ShelvedLevel& level : game.levels) {
                    if (level.request.level == "extra") {
                        return std::pair(level.isLocked, level.medalsLacking);
                    }
                }
            }
            return std::pair(false, -1);
        };
        QVERIFY(shelved() == std::pair(true, 2));
        QCOMPARE(PlayRequest::daily(pack.project, {}).level, "test");
        visit.start("test");
        visit.hold(keys::space);
        waitFor(visit, [&] { return visit.run().levelIsOver(); });
        QVERIFY_CONTAINS(visit.context().notices().remark, "Your medals have unlocked");
        QVERIFY(shelved() == std::pair(false, 0));
    }

    void theBestScoreOutlivesANewGame() {
        for (const char* level : {"first-light", "first-drop"}) {
            Visit visit(bundledPack(), Device::Keyboard);
            visit.start(level);
            tickUntil(
                [&] {
                    visit.press(keys::space);
                    visit.frames(20);
                },
                [&] { return visit.run().game().status().score > 0; }, Caller::current());
            visit.press(keys::escape);
            const int score = visit.run().game().status().score;
            play(visit.context(), {"", level});
            const PlayRequest request{"", level};
            const RunRecorder next(visit.context().saves(), visit.run(),
                                   request.board(bundledPack()->project), level);
            QCOMPARE(next.bestScore(), score);
        }
    }

    void noTwoEndlessLevelsShareATitle() {
        std::set<std::string> titles;
        for (const auto& [name, level] : bundledPack()->project.levels) {
            QVERIFY2(!isEndless(bundledPack()->project, name) || titles.insert(level.title).second,
                     name.c_str());
        }
        QVERIFY(titles.size() > 5);
    }
};

RAIDERS_TEST(GoalsTest)

} // namespace goals_test

#include "goals_test.moc"
