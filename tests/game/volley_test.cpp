#include "modes/volley/rules.h"
#include "support/table.h"
#include "support/test_list.h"

#include <QTest>

#include <cmath>
#include <set>

namespace volley_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::sim::volley;
using namespace pr::test;

namespace {

using Well = Table<Setup, State>;

/// Through the middle cell of a narrow row.
constexpr Point straightUp{320, 0};

Painting rows(std::vector<std::u32string> painted, Object settings = {}) {
    return {"volley",
            std::move(settings),
            std::move(painted),
            {{U'1', {"ship-1"}},
             {U'9', {"ship-1", {}, {{"points", 9}}}},
             {U'+', {"extra-ball"}},
             {U'*', {"star"}},
             {U'r', {"reverse"}},
             {U'h', {"heat-ray"}},
             {U'c', {"cloud"}},
             {U'w', {"wall-switch"}},
             {U'b', {"bomb"}},
             {U'#', {"obstacle"}}}};
}

void shoot(Well& board, Point at) {
    board.tap(fire.pointingAt(at, usualSceneSize));
}

void finishRound(Well& board) {
    board.runUntil([&] {
        return !board.state.isRunning() || board.state.phase == Phase::Aiming ||
               board.state.phase == Phase::Offering;
    });
}

void playRound(Well& board, Point at) {
    shoot(board, at);
    finishRound(board);
}

/// A well with one ship `S` of these properties, which balls that go straight up miss.
Painting wellWith(Object ship, Object settings = {}, std::vector<std::u32string> painted = {U"S"}) {
    Painting painting = rows(std::move(painted), std::move(settings));
    painting.legend[U'S'] = {"ship-1", {}, std::move(ship)};
    return painting;
}

Painting withUpgrade(Painting painting, const char* value, int by) {
    painting.settings = overlaid(painting.settings, {{"upgrades", List{"better"}}});
    painting.parts.push_back({"better", "upgrade", {{"change", value}, {"by", by}}});
    return painting;
}

void choose(Well& board) {
    board.runUntil([&] { return !board.state.offer.isOpen(); }, left);
}

template <class Event>
bool has(const Events& events) {
    return std::ranges::any_of(
        events, [](const sim::Event& event) { return std::holds_alternative<Event>(event); });
}

bool isClear(const State& state, Exact place) {
    const auto holds = [&](const Item& item) {
        return item.points > 0 && item.isSolid() && item.overlapsBallAt(place);
    };
    return place.x >= flightMin.x && place.x <= flightMax.x && place.y >= flightMin.y &&
           place.y <= flightMax.y && std::ranges::none_of(state.items, holds);
}

} // namespace

class VolleyTest : public QObject {
    Q_OBJECT

private slots:
    void ballsLeave114MillisecondsApartAndCrossTheWellIn1Point1Seconds() {
        Well board(rows({U"9"}, {{"balls", 11}}));
        shoot(board, straightUp);
        QVERIFY(std::abs(board.runUntil([&] { return board.state.toLaunch == 0; }) - 68) <= 1);
        QCOMPARE(std::lround(10.0 * well.h * beatsPerPixel /
                             beatsPerTick(board.setup.settings, board.state) / ticksPerSecond),
                 11);
    }

    void fireHurriesTheVolley1Point7TimesAndStacksWithoutChangingIt() {
        std::set<std::uint64_t> boards;
        for (const int presses : {0, 1, 2}) {
            Well board(rows({U"99c999", U"9.r.9", U"9.+..9"}, {{"balls", 20}}));
            shoot(board, {345, 200});
            for (int press = 0; press < presses; ++press) {
                board.tap(fire);
            }
            QCOMPARE(board.state.hurry, (std::array{100, 170, 289}[presses]));
            finishRound(board);
            board.state.ticks = board.state.hurry = 0;
            board.state.clock = 0;
            boards.insert(hashOf(board.state));
        }
        QCOMPARE(boards.size(), 1U);
    }

    void aHitTakesOnePointAndTheFirstBallToLandSetsTheLaunchPoint() {
        Well board(rows({U"", U"..9"}, {{"balls", 3}}));
        shoot(board, straightUp);
        board.runUntil([&] { return board.state.landing.has_value(); });
        const int first = *board.state.landing;
        finishRound(board);
        QVERIFY(board.state.items[0].points == 6 && board.state.score == 3);
        QVERIFY(board.state.launch.x == first && board.state.round == 2);
        QCOMPARE(board.state.items[0].at.y, entryLine + (2 * rowPitch));
        QCOMPARE(board.state.items[1].at.y, entryLine);
    }

    void theArrowsAndThePointerAimAndNeverLevel() {
        Well board(rows({U"9"}));
        board.run(400, left);
        QVERIFY(board.state.aim.x < -4000 && board.state.aim.y < -400);
        board.run(1, Input{}.pointingAt({420, 224}, usualSceneSize));
        QCOMPARE(board.state.aim.x, -board.state.aim.y);
    }

    void aLevelBallIsNudgedAtTheSides() {
        Well board(rows({U"9"}));
        shoot(board, straightUp);
        const Exact from = exact(well.centre());
        board.state.flying[0] = {from,
                                 {ballPace, 0},
                                 board.state.clock,
                                 nextContact(from, {ballPace, 0}, board.state.items)};
        QVERIFY(board.runUntil([&] { return board.state.landing.has_value(); }) < 400);
    }

    void aShipOnTheGroundLosesButAnObstacleThereIsHarmless() {
        for (const char32_t* row : {U"9", U"#"}) {
            Well board(rows({U"", U"", U"", U"", U"", U"", U"", row}));
            playRound(board, straightUp);
            QCOMPARE(board.state.isRunning(), row[0] == U'#');
        }
    }

    void reachingTheGoalRoundWins() {
        Well board(rows({U"9"}, {{"goal", 3}}));
        playRound(board, straightUp);
        QVERIFY(board.state.isRunning());
        playRound(board, straightUp);
        QVERIFY(board.state.outcome == sim::Outcome::Won);
    }

    void clearingTheBoardEarnsARowOfStars() {
        Well board(rows({U"", U"..1"}));
        playRound(board, straightUp);
        QVERIFY(board.state.items.size() >= 5 &&
                std::ranges::count(board.state.items, Effect::Star, &Item::effect) ==
                    board.state.items.size());
    }

    void eachItemWorksOnce() {
        const auto after = [](char32_t key, int balls) {
            Well board(rows({U"9", std::u32string(U"..") + key}, {{"balls", balls}}));
            playRound(board, straightUp);
            return board.state;
        };
        QCOMPARE(after(U'+', 3).balls, 4);
        QCOMPARE(after(U'*', 3).stars, 1);
        QCOMPARE(after(U'h', 3).balls, 2);
        QVERIFY(after(U'h', 1).outcome == sim::Outcome::Lost);
        QVERIFY(after(U'c', 1).launch.x != after(U'*', 1).launch.x);
        QVERIFY(after(U'#', 3).items[0].effect == Effect::Obstacle);
    }

    void aReverseTurnsEveryFlyingBallAround() {
        Well board(rows({U"9", U"..r"}, {{"balls", 4}}));
        shoot(board, straightUp);
        board.runUntil([&] { return board.state.items[0].points == 0; });
        QCOMPARE(
            std::ranges::count_if(board.state.flying,
                                  [](const Ball& ball) { return ball.velocity.y == ballPace; }),
            4);
    }

    void aWallSwitchWrapsTheSidesForOneVolley() {
        Well board(rows({U"", U"", U"", U"", U"", U"", U"....w"}));
        shoot(board, {372, 255});
        board.runUntil([&] { return board.state.flying[0].from.x == flightMin.x; });
        QVERIFY(board.state.wraps && board.state.flying[0].velocity.x > 0 &&
                board.state.flying[0].velocity.y < 0);
        finishRound(board);
        QVERIFY(!board.state.wraps);
    }

    void aBombClears1Point4RowsAroundIt() {
        Well board(rows({U"999999", U"99b99"}));
        shoot(board, straightUp);
        board.runUntil([&] { return board.state.score > 0; });
        QCOMPARE(std::ranges::count(board.state.items, 0, &Item::points), 5);
    }

    void starsBuyASecondChance() {
        for (const auto& [stars, answer, survives] :
             {std::tuple(9, up, false), std::tuple(10, down, false), std::tuple(10, up, true)}) {
            Well board(rows({U"", U"", U"", U"", U"", U"", U"", U"9"}), {.stars = stars});
            playRound(board, straightUp);
            // Hammering fire buys nothing.
            board.tap(fire);
            QCOMPARE(board.state.starsSpent, 0);
            board.tap(answer);
            QCOMPARE(board.state.isRunning(), survives);
            QCOMPARE(board.state.starsSpent, survives ? 10 : 0);
        }
    }

    void eachLayoutHasItsRows() {
        const auto placesIn = [](const char* layout, int round) {
            Well board(rows({U"9"}, {{"layout", layout}}));
            std::set<int> places;
            std::set<int> radii;
            board.state.round = round;
            for (int row = 0; row < 300; ++row) {
                board.state.items = {};
                generateRow({board.setup, board.setup.settings, board.state, board.events});
                for (const Item& item : board.state.items) {
                    places.insert(item.at.x);
                    radii.insert(item.effect == Effect::Ship ? item.radius : itemRadius);
                }
            }
            return std::pair(static_cast<int>(places.size()), static_cast<int>(radii.size()));
        };
        QVERIFY(placesIn("hex", 2) == std::pair(5, 1) && placesIn("hex", 3) == std::pair(6, 1));
        QVERIFY(placesIn("square", 2) == std::pair(7, 1));
        QVERIFY(placesIn("scattered", 2).first >= 11 && placesIn("scattered", 2).second == 3);
    }

    void newRowsFollowTheOdds() {
        constexpr int count = 6000;
        for (const auto& [balls, round] : {std::pair(2, 4), std::pair(18, 30)}) {
            Well board(rows({U"9"}, {{"layout", "square"}, {"balls", balls}}));
            std::map<Effect, double> each;
            board.state.round = round;
            for (int row = 0; row < count; ++row) {
                board.state.items = {};
                generateRow({board.setup, board.setup.settings, board.state, board.events});
                const int sure = board.state.items[0].points;
                QVERIFY(sure == balls || sure == balls * 3 / 2 || sure == 2 * balls);
                for (const Item& item : board.state.items) {
                    each[item.effect] += 1.0 / count;
                    QVERIFY(item.effect != Effect::Ship ||
                            (item.points >= balls && item.points <= 2 * balls));
                }
            }
            const double q = 0.9 * std::pow(2.0 / 3, balls / 18.0);
            QVERIFY(std::abs(each[Effect::ExtraBall] - q) < 0.02 &&
                    std::abs(each[Effect::HeatRay] - ((1 - q) / 3)) < 0.02);
            QVERIFY(std::abs(each[Effect::Star] - 0.15) < 0.02);
            QVERIFY(std::abs(each[Effect::Ship] - 1 - (6 * std::min(0.4, std::sqrt(round) / 10))) <
                    0.08);
        }
    }

    void noBallLeavesTheWellEntersAShipOrBouncesForEver() {
        Random random(1);
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            Well board(rows({U"#9#w9#", U"9#c#9", U"#.9.r#", U"w#.#."},
                            {{"balls", 12},
                             {"endless", true},
                             {"special_chance", 100},
                             {"toughness", 300},
                             {"layout", std::array{"hex", "square", "scattered"}[seed % 3]}}),
                       {seed});
            while (board.state.isRunning() && board.state.round < 12 &&
                   board.state.phase == Phase::Aiming) {
                shoot(board, {random.below(usualSceneSize.w), random.below(usualSceneSize.h)});
                const World world{board.setup, board.setup.settings, board.state, board.events};
                for (int moves = 0; !flyBalls(world, random.between(1, 90)); ++moves) {
                    QVERIFY(moves < 50'000);
                    QVERIFY(std::ranges::all_of(board.state.flying, [&](const Ball& ball) {
                        return isClear(board.state, ball.placeAt(board.state.clock));
                    }));
                }
                finishRound(board);
            }
        }
        // The control: that check can fail.
        const Well board(rows({U"9"}));
        QVERIFY(!isClear(board.state, exact(board.state.items[0].at + Point{17, 0})) &&
                !isClear(board.state, exact({well.x + 5, 200})));
    }

    void aBallThatBouncesBetweenAnObstacleAndTheTopIsCalledHome() {
        Well board(rows({U"9", U"..#"}));
        shoot(board, straightUp);
        const Exact from = exact({320, 50});
        board.state.items[0].at.x = 320;
        board.state.flying[0] = {from,
                                 {0, ballPace},
                                 board.state.clock,
                                 nextContact(from, {0, ballPace}, board.state.items)};
        QVERIFY(board.runUntil([&] { return board.state.round == 2; }) > 100);
    }

    void eachBundledLevelNeedsMoreStarsThanTheLast() {
        const Project& project = bundledPack()->project;
        std::vector<int> stars;
        for (const std::string& level : project.findCampaign("volley")->levels) {
            stars.push_back(starsToUnlock(project.levels.at(level).settings));
        }
        QVERIFY(stars.front() == 0 &&
                std::ranges::adjacent_find(stars, std::greater_equal{}) == stars.end());
    }

    void aSecondChanceThrowsALandedTargetBackAndWinsNothing() {
        for (const int format : {partsFormat, flightFormat}) {
            Well board(wellWith({{"target", true}, {"points", 99}}, {}, {U"S", U"", U"", U"1"}),
                       {.stars = 10});
            auto stage = std::make_shared<Stage>(*board.setup.stage);
            stage->format = format;
            board.setup.stage = stage;
            board.state.items[1].at.y = well.bottom() - 45;
            playRound(board, straightUp);
            QVERIFY(board.state.phase == Phase::Offering);
            board.tap(up);
            QVERIFY(board.state.outcome ==
                    (format == flightFormat ? sim::Outcome::Running : sim::Outcome::Won));
            if (format == flightFormat) {
                QCOMPARE(board.state.items[1].at.y, well.bottom() - 15 - (3 * rowPitch));
                QVERIFY(board.state.items[1].points == 99 && board.state.phase == Phase::Aiming);
            }
        }
    }

    void anUpgradeIsChosenAsTheLevelOpensAndCannotBeTakenBack() {
        Well board(withUpgrade(rows({U"9"}, {{"upgrade_every", 2}}), "extra_balls", 4));
        board.run(100, fire);
        QVERIFY(board.state.offer.isOpen() && board.state.phase == Phase::Aiming);
        const Exact aim = board.state.aim;
        choose(board);
        QVERIFY(board.state.balls == 5 && board.state.aim == aim);
        QVERIFY(has<event::Commitment>(board.events));
        for (const bool isDue : {false, true}) {
            playRound(board, straightUp);
            QCOMPARE(board.state.offer.isOpen(), isDue);
        }
    }

    void theFirstBallsOfAVolleyAreHeavy() {
        Well board(withUpgrade(rows({U"", U"..9"}, {{"balls", 3}}), "heavy_balls", 2));
        choose(board);
        playRound(board, straightUp);
        QCOMPARE(board.state.items[0].points, 9 - (3 + 3 + 1));
    }

    void theFloorSendsABallUpAgainOnceForEachRebound() {
        const auto flight = [](int rebounds) {
            Well board(withUpgrade(rows({U"9"}), "rebounds", rebounds));
            choose(board);
            shoot(board, straightUp);
            return board.runUntil([&] { return board.state.round == 2; });
        };
        QCOMPARE(std::lround(10.0 * flight(2) / flight(0)), 30);
    }

    void aSplashRunsOnThroughWeakNeighbours() {
        Well board(withUpgrade(rows({U"", U"9.119"}), "splash", 2));
        choose(board);
        playRound(board, straightUp);
        QVERIFY(board.state.items[0].points == 9 && board.state.items[1].points == 7);
        QCOMPARE(board.state.score, 4);
    }

    void aBountyPaysForEachShip() {
        Well board(withUpgrade(rows({U"", U"9.1"}), "bounty", 50));
        choose(board);
        playRound(board, straightUp);
        QCOMPARE(board.state.score, 51);
    }

    void aLongerGuideFollowsBounces() {
        const auto drawn = [](int bounces) {
            Well board(withUpgrade(rows({U"9"}), "guide_bounces", bounces));
            choose(board);
            DrawList list;
            draw(board.setup, board.state, {}, list);
            return list.items().size();
        };
        QVERIFY(drawn(2) > drawn(0) + 10);
    }

    void itsChecksFindAnUpgradeOfAnotherMode() {
        QVERIFY(warningsOf(withUpgrade(rows({U"9"}), "gun_speed", 1)).find("cannot change") !=
                std::string::npos);
        QCOMPARE(warningsOf(withUpgrade(rows({U"9"}), "splash", 1)), "");
    }

    void aShipHoversAndStrafesBetweenTheWalls() {
        Well board(wellWith({{"target", true}, {"points", 999}, {"hovers", 2}, {"strafe", -70}}));
        const Point start = board.state.items[0].at;
        for (const Point way : {Point{70, 0}, Point{140, 0}, Point{70, rowPitch}}) {
            playRound(board, straightUp);
            QVERIFY(std::ranges::find_if(board.state.items, &Item::isTarget)->at == start + way);
        }
    }

    void aShipLaunchesOthersAndAHurtBossDoesSoInEveryRound() {
        for (const int points : {100, 50}) {
            Painting painting = wellWith({{"points", 100},
                                          {"boss", true},
                                          {"launches", List{"fighter"}},
                                          {"drops", List{"obstacle"}}});
            painting.parts = {
                {"fighter",
                 "ship",
                 {{"sprite", "builtin:volley/ship"}, {"points", 77}, {"target", true}}}};
            Well board(painting);
            board.state.items[0].points = points;
            const auto fighters = [&] {
                return std::ranges::count_if(board.state.items, [](const Item& item) {
                    return item.points > 60 && !item.kind && !item.isTarget;
                });
            };
            playRound(board, straightUp);
            QCOMPARE(fighters(), points == 50 ? 1 : 0);
            playRound(board, straightUp);
            QCOMPARE(fighters(), points == 50 ? 2 : 1);
            QCOMPARE(std::ranges::count(board.state.items, Effect::Obstacle, &Item::effect),
                     fighters());
        }
    }

    void aRayDestroysBallsUnlessItsShipIsHitEnough() {
        for (const auto& [needed, ballsLeft] : {std::pair(5, 5), {6, 2}}) {
            // The painted row above holds generated ones back.
            Painting painting = wellWith({{"points", 99}, {"ray_every", 1}, {"ray_break", needed}},
                                         {{"balls", 5}}, {U"#", U"", U"", U"", U"", U"..S"});
            painting.at = Point{well.x, well.y - (3 * rowPitch)};
            Well board(painting);
            playRound(board, straightUp);
            QCOMPARE(board.state.items[0].charge, needed);
            playRound(board, straightUp);
            QCOMPARE(board.state.balls, ballsLeft);
            QCOMPARE(board.state.hitsTaken, ballsLeft < 5 ? 1 : 0);
            playRound(board, straightUp);
            QVERIFY(board.state.balls >= 1);
        }
    }

    void aTargetPaysForTheRoundsThatItWouldStillHover() {
        Well board(
            wellWith({{"target", true}, {"hovers", 3}}, {{"target_bonus", 100}}, {U"", U"..S"}));
        playRound(board, straightUp);
        QCOMPARE(board.state.score, 1 + ((7 + 3) * 100));
    }

    void aWinUnderParPaysForEachRoundSaved() {
        for (const auto& [par, saved] : {std::pair(0, 0), {1, 0}, {5, 4}}) {
            Well board(
                wellWith({{"target", true}}, {{"target_bonus", 100}, {"par", par}}, {U"", U"..S"}));
            playRound(board, straightUp);
            QCOMPARE(board.state.score, 1 + ((7 + saved) * 100));
        }
    }

    void aBossBreaksUp() {
        Well board(wellWith({{"boss", true}}, {}, {U"", U"..S"}));
        shoot(board, straightUp);
        board.runUntil([&] { return board.state.score > 0; });
        QVERIFY(has<event::BreakUp>(board.events) && has<event::Stop>(board.events));
    }

    void atAWinShipsTurnIntoPointsIfTheLevelGivesAny() {
        for (const int each : {0, 100}) {
            Well board(wellWith({{"target", true}}, {{"leftover_score", each}}, {U"", U"9.S.9"}));
            playRound(board, straightUp);
            QCOMPARE(board.state.score, 1 + (2 * each));
            QCOMPARE(has<event::Coin>(board.events), each > 0);
        }
    }

    void aRowHasAtLeastItsSureShips() {
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            const Well board(rows({}, {{"row_ships", 4}, {"layout", "square"}}), {seed});
            QVERIFY(std::ranges::count(board.state.items, Effect::Ship, &Item::effect) >= 4);
        }
    }

    void aNearlyEmptyWellRefillsButNotDownToTheLowestRows() {
        for (const auto& [least, rowsDown] : {std::pair(0, 1), {2, 1}, {50, 3}}) {
            Well board(rows({U"", U"9"}, {{"refill", least}}));
            playRound(board, straightUp);
            QCOMPARE(board.state.items[0].at.y, entryLine + ((1 + rowsDown) * rowPitch));
            QCOMPARE(board.state.round, 2);
        }
    }

    void theCampaignsFirstLevelWaitsForThePlayerAndOnlyLaterOnesOfferUpgrades() {
        const Names& levels = bundledPack()->project.findCampaign("volley")->levels;
        for (const std::string& level : levels) {
            const auto game = findMode("volley")->start(sim::stageOf(*bundledPack(), level), {});
            Events events;
            for (Ticks tick = 0; tick < 8 * ticksPerSecond; ++tick) {
                game->step({}, events);
            }
            QVERIFY(events.empty() && game->status().outcome == sim::Outcome::Running);
            QCOMPARE(game->presentation().hud.offer.size(), level == levels.front() ? 0 : 3);
        }
    }

    void itsChecksFindWhatLiesOutsideTheWell() {
        QCOMPARE(warningsOf(rows({U"", U".....9"})), "this reaches out of the well\n");
        QCOMPARE(warningsOf(rows({U".....9"})), "");
    }
};

RAIDERS_TEST(VolleyTest)

} // namespace volley_test

#include "volley_test.moc"
