#include "bot/analysis.h"
#include "game/visit.h"
#include "model/path_points.h"
#include "run/challenge.h"
#include "run/replay_file.h"
#include "run/verify.h"
#include "support/flight_table.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace flight_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

constexpr Input focus = Input{}.with(Button::Focus);
constexpr Input bomb = Input{}.with(Button::Bomb);
constexpr Point start{128, 345};
/// Keeps a level going for minutes.
const Grid farAway = cellsAt({8, -20'000}, {U"g"});

Kind gift(const char* effect, const Object& more = {}) {
    return {"gift", "pickup", overlaid({{"effect", effect}, {"speed", 200}}, more)};
}

void dropAt(Flight& flight, Point at) {
    flight.state.combat.drops.add({flight.setup.stage->findKind("gift"), fine(at), fine(at)});
}

std::string leftAliveIn(const Sky& sky) {
    const auto stage = sim::stageOf(packOfSky(sky), "test");
    return bot::solve(*findMode("flight")->start(stage, {}), bot::longestLevel, {}, {8000}).text();
}

} // namespace

class FlightTest : public QObject {
    Q_OBJECT

private slots:
    void theShipFliesInEightDirectionsAtOneSpeedAndSlowerInFocus() {
        for (int way = 0; way < 9; ++way) {
            const Input input = towards((way % 3) - 1, (way / 3) - 1);
            for (const auto& [keys, speed] :
                 {std::pair(input, 120), {input.with(Button::Focus), 30}}) {
                Flight flight({.settings = {{"ship_speed", 120}, {"focus_speed", 30}},
                               .onGround = {farAway}});
                const FinePoint from = flight.state.ship.position;
                flight.run(30, keys);
                const FinePoint gone = flight.state.ship.position - from;
                QVERIFY(std::abs(lengthOf(gone) - (way == 4 ? 0 : fine(speed) / 2)) < fine(1));
                QCOMPARE(towards(gone.x, gone.y), input);
            }
        }
    }

    void focusShowsTheHitBox() {
        Flight flight({.settings = {{"hit_box", 6}}, .onGround = {farAway}});
        const auto showsIt = [&](Input input) {
            flight.run(1, input);
            DrawList list;
            draw(flight.setup, flight.state, {}, list);
            return std::ranges::count(list.items(), Rect{-3, -3, 6, 6}, &DrawItem::area) == 1;
        };
        QVERIFY(showsIt(focus) && !showsIt({}));
    }

    void aShotMissesTheWingsThatCatchAPickup() {
        const Kind gun{"gun", "pattern", {{"gap", 500}, {"speed", 300}}};
        for (const int aside : {0, 10}) {
            Flight flight({.settings = {{"scroll_speed", 0}},
                           .ground = {{"patterns", List{"gun"}}, {"drop", "gift"}},
                           .onGround = {cellsAt({start.x + aside, 100}, {U"g"}), farAway},
                           .kinds = {gun, gift("points", {{"score", 70}})}});
            dropAt(flight, start + Point{18, -60});
            flight.run(150);
            QCOMPARE(flight.state.hitsTaken, aside == 0 ? 1 : 0);
            QCOMPARE(flight.state.score, 70);
        }
    }

    void aShotGrazesOnceAndOnlyIfTheLevelSaysSo() {
        for (const int reach : {0, 12}) {
            Flight flight({.settings = {{"scroll_speed", 0}, {"graze", reach}, {"graze_score", 7}},
                           .ground = {{"patterns", List{"gun"}}},
                           .onGround = {cellsAt({start.x + 12, 100}, {U"g"}), farAway},
                           .kinds = {{"gun", "pattern", {{"gap", 4000}, {"speed", 200}}}}});
            flight.runUntil([&] { return flight.shots(true) == 1; });
            flight.runUntil([&] { return flight.shots(true) == 0; });
            QCOMPARE(flight.state.score, reach > 0 ? 7 : 0);
        }
    }

    void aBombSpendsFromTheStockAndTurnsShotsIntoPoints() {
        Flight flight(
            {.settings =
                 {{"scroll_speed", 0}, {"bombs", 1}, {"bomb_damage", 30}, {"shot_score", 5}},
             .ground = {{"hp", 100}, {"patterns", List{"ring"}}},
             .onGround = {cellsAt({40, 100}, {U"g"}), farAway},
             .kinds = {{"ring", "pattern", {{"count", 12}, {"spread", 360}, {"gap", 9000}}}}});
        flight.runUntil([&] { return flight.shots(true) == 12; });
        flight.run(1, bomb);
        QVERIFY(flight.shots(true) == 0 && flight.state.score == 60 &&
                flight.state.ship.bombs == 0);
        flight.run(100);
        flight.run(1, bomb);
        QCOMPARE(flight.state.foes[0].hp, 70);
    }

    void aHeldBombKeySpendsOneBomb() {
        Flight flight({.settings = {{"bombs", 3}}, .onGround = {farAway}});
        flight.run(300, bomb);
        QCOMPARE(flight.state.ship.bombs, 2);
    }

    void powerRaisesTheGunThroughItsLevelsAndAHitTakesOne() {
        Flight flight(
            {.ground = {{"drop", "gift"}}, .onGround = {farAway}, .kinds = {gift("power")}});
        const auto volley = [&] {
            flight.run(120);
            flight.run(1, fire);
            return flight.shots(false);
        };
        std::vector<int> counts;
        for (int gifts = 0; gifts < 6; ++gifts) {
            counts.push_back(volley());
            dropAt(flight, start);
        }
        QCOMPARE(counts, (std::vector{2, 3, 4, 6, 6, 6}));
        flight.run(1);
        sim::flight::hurtShip({flight.setup, flight.setup.settings, flight.state, flight.events},
                              {});
        QCOMPARE(volley(), 4);
    }

    void aChainRaisesTheMultiplier() {
        Flight flight({.settings = {{"max_combo", 3}, {"combo_feats", 2}},
                       .flyer = {{"score", 10}, {"speed", 30}},
                       .air = {cellsAt({start.x, 20}, {7, U"f"})},
                       .onGround = {farAway}});
        flight.runUntil([&] { return flight.state.foes.empty(); }, fire);
        QCOMPARE(flight.state.score, 10 * (1 + 1 + 2 + 2 + 3 + 3 + 3));
    }

    void weaponPowerBombsAndLivesGoOnInARunAReplayAndALink() {
        const Object gives{{"when", "time"}, {"at", 0}};
        Pack pack = packOfSky(
            {.settings = {{"events", List{"arm", "raise", "stock"}}},
             .kinds = {{"wide", "pattern", {{"count", 5}, {"next_level", "wider"}}},
                       {"wider", "pattern", {{"count", 9}}},
                       gift("weapon", {{"weapon", "wide"}, {"time", 0}}),
                       {"power", "pickup", {{"effect", "power"}}},
                       {"spare", "pickup", {{"effect", "spare bomb"}}},
                       {"arm", "event", overlaid(gives, {{"give", "gift"}})},
                       {"raise", "event", overlaid(gives, {{"give", "power"}, {"delay", 100}})},
                       {"stock", "event", overlaid(gives, {{"give", "spare"}})}}});
        // The second level names none of these.
        setKey((pack.project.levels["second"] = pack.project.levels.at("test")).settings, "events",
               List{});
        pack.project.campaigns = {{"main", "", {"test", "second"}}};
        Run run(std::make_shared<Pack>(pack), {{"test", "second"}});
        Events events;
        while (!run.levelIsOver()) {
            run.step({}, events);
        }
        run.startNextLevel();
        run.step(fire.with(Button::Focus), events);
        const Status status = run.game().status();
        QVERIFY(status.shotsFired == 9 && status.bombs == 3 && status.lives == 3);
        while (!run.levelIsOver()) {
            run.step(bomb, events);
        }

        Run again(store::readReplay(store::writeReplay(run.record()), ""));
        again.seek(again.length());
        QCOMPARE(again.game().hash(), run.game().hash());
        QCOMPARE(whyNotVerified(again, pack), "");
        const store::Challenge link =
            store::readChallenge(store::writeChallenge({"", run.segment()}), pack);
        QVERIFY(link.run.start == run.start() && link.run.inputs == run.segment().inputs);

        Replay forged = run.record();
        ++forged.segments.back().start.carry->bombs;
        QVERIFY_CONTAINS(whyNotVerified(Run(forged), pack), "what the run had earned");
    }

    void groundEnemiesStandWhereTheyArePaintedOnEveryCourse() {
        for (const std::string& course : courseNames()) {
            const Scene scene = Scene{{256, 432}}.with({{"course", course}});
            const std::vector<Point> places{Point{40, 40} + scene.step(500),
                                            Point{200, 70} + scene.step(520),
                                            Point{90, 200} + scene.step(700)};
            Sky sky{.settings = {{"course", course}, {"scroll_speed", 93}}};
            std::ranges::transform(places, std::back_inserter(sky.onGround),
                                   [](Point at) { return cellsAt(at, {U"g"}); });
            Flight flight(sky);
            std::set<std::pair<int, int>> seen;
            flight.runUntil([&] {
                for (const flight::Foe& foe : flight.state.foes) {
                    const Point at = flight.setup.onCourse(foe.position, flight.state.travelled);
                    seen.emplace(at.x, at.y);
                }
                return !flight.state.isRunning();
            });
            QCOMPARE(flight.state.outcome, sim::Outcome::Won);
            QCOMPARE(seen.size(), places.size());
            QVERIFY(
                std::ranges::all_of(places, [&](Point at) { return seen.contains({at.x, at.y}); }));
        }
    }

    void theScrollSetsOffAWaveWhichKeepsItsShape() {
        Flight flight({.settings = {{"scroll_speed", 60}},
                       .air = {cellsAt({40, -348}, {U"f.f", U"...", U".f."})}});
        // Its nearest edge is 300 pixels from where things come on.
        QCOMPARE(flight.runUntil([&] { return !flight.state.foes.empty(); }) / 30, 10);
        flight.runUntil([&] { return flight.state.foes.size() == 3; });
        QCOMPARE(flight.state.foes[1].position - flight.state.foes[0].position,
                 fine(Point{-16, -32}));
        QCOMPARE(flight.state.foes[2].position - flight.state.foes[0].position,
                 fine(Point{16, -32}));
    }

    void aWaveOnAPathComesInAFileAndDropsOnlyIfNoneGotAway() {
        const Kind dive{"dive",
                        "path",
                        {{"points", writePathPoints({{{128, -20}}, {{128, 200}}, {{-40, 220}}})}}};
        for (const Input input : {fire, Input{}}) {
            Flight flight({.air = {cellsAt({40, -40}, {U"fff"},
                                           {{"path", "dive"}, {"spacing", 500}, {"drop", "gift"}})},
                           .onGround = {farAway},
                           .kinds = {dive, gift("points")}});
            flight.runUntil([&] { return flight.state.foes.size() == 1; });
            QCOMPARE(flight.runUntil([&] { return flight.state.foes.size() == 2; }), 30);
            flight.runUntil([&] { return flight.state.sorties.empty(); }, input);
            QCOMPARE(flight.state.combat.drops.size(), input == fire ? 1 : 0);
        }
    }

    void aBossHaltsTheScrollUntilItIsDestroyedOrGetsAway() {
        for (const bool flies : {true, false}) {
            for (const int speed : {40, 2000}) {
                for (const int stayTime : {0, 3000}) {
                    const Object boss{{"halts", true}, {"hp", 20}, {"stay_time", stayTime}};
                    Sky sky{.settings = {{"scroll_speed", speed}},
                            .flyer = boss,
                            .ground = boss,
                            .onGround = {cellsAt({8, -20'000}, {U"e"})},
                            .kinds = {{"end", "ground", {{"sprite", "square"}}}}};
                    (flies ? sky.air : sky.onGround)
                        .push_back(cellsAt({start.x, -300}, {flies ? U"f" : U"g"}));
                    Flight flight(sky);
                    flight.runUntil([&] {
                        return !flight.state.foes.empty() &&
                               flight.state.foes[0].leg == flight::Foe::Leg::Staying &&
                               flight.state.speed == 0;
                    });
                    const int scroll = flight.state.scroll;
                    QCOMPARE(pixelOf(flight.state.foes[0].position), (Point{start.x, 90}));
                    flight.run(300);
                    QCOMPARE(flight.state.scroll > scroll, stayTime > 0);
                    flight.run(300, fire);
                    QVERIFY(flight.state.scroll > scroll);
                }
            }
        }
    }

    void aPatrolThatLeavesTheScreenIsKeptWithinReach() {
        const Kind away{"away", "path", {{"points", writePathPoints({{{0, 0}}, {{900, 900}}})}}};
        QVERIFY_CONTAINS(
            leftAliveIn(
                {.flyer = {{"halts", true}, {"hp", 60}, {"path", "away"}, {"collides", false}},
                 .air = {cellsAt({60, -40}, {U"f"})},
                 .kinds = {away}}),
            "won in");
    }

    void aWallStopsTheShipAndShotsAndCrushesAtTheEdge() {
        const Grid wall = cellsAt({8, 200}, {std::u32string(16, U'#')});
        Flight still({.settings = {{"scroll_speed", 0}, {"ship_speed", 1000}},
                      .onGround = {cellsAt({start.x, 100}, {U"g"}), farAway},
                      .terrain = {wall}});
        still.run(200, fire.with(Button::Up));
        QVERIFY(still.ship().y >= 210 && still.ship().y < 230);
        QVERIFY(still.state.hitsTaken == 0 && still.state.foes[0].hp == 4);

        Flight pushed({.onGround = {farAway}, .terrain = {wall}});
        pushed.runUntil([&] { return pushed.state.hitsTaken > 0; });
        QVERIFY(pushed.ship().y > 420 && pushed.state.cause.text() == "a wall");

        Flight deadly({.settings = {{"walls", "hurt"}}, .onGround = {farAway}, .terrain = {wall}});
        deadly.runUntil([&] { return deadly.state.hitsTaken > 0; });
        QCOMPARE(deadly.ship(), start);
    }

    void aTurretOnAWallStillFires() {
        Flight flight({.ground = {{"patterns", List{"gun"}}},
                       .onGround = {cellsAt({start.x, 40}, {U"g"}), farAway},
                       .terrain = {cellsAt({start.x - 16, 24}, {4, U"###"})},
                       .kinds = {{"gun", "pattern", {{"speed", 20}, {"acceleration", 100}}}}});
        flight.runUntil([&] { return flight.state.hitsTaken > 0; });
        QCOMPARE(flight.state.cause.text(), "the shot pattern gun");
    }

    void aShipOfOnesOwnStaysItselfAndTurnsToSuitTheCourse() {
        Flight flight({.settings = {{"ship_sprite", "arrow"},
                                    {"ship_points", "right"},
                                    {"bank_sprite", "builtin:flight/ship_bank"},
                                    {"shadows", false}},
                       .onGround = {farAway},
                       .images = {{"arrow", Image({9, 5}, Colour::rgb(0xff0000))}}});
        flight.run(5, sim::Input{}.with(sim::Button::Left));
        sim::DrawList list;
        draw(flight.setup, flight.state, {}, list);
        const auto ship =
            std::ranges::find(list.items(), flight.setup.settings.ship, &sim::DrawItem::shape);
        QVERIFY(ship != list.items().end() && ship->transposed);
    }

    void whatStandsAtTheCoursesFarEdgeCanBeShot() {
        Flight flight({.ground = {{"hp", 1}}, .onGround = {cellsAt({start.x, -20}, {U"g"})}});
        flight.runUntil([&] { return !flight.state.isRunning(); },
                        sim::Input{}.with(sim::Button::Fire));
        QCOMPARE(flight.state.score, 100);
    }

    void theBotFindsTheGapsInWallsCollectsAndBombs() {
        Sky sky{.settings = {{"walls", "hurt"}, {"lives", 1}},
                .ground = {{"hp", 1}, {"drop", "gift"}},
                .onGround = {cellsAt({60, -900}, {U"g"})},
                .kinds = {gift("spare bomb", {{"speed", 60}})}};
        for (int wall = 0; wall < 4; ++wall) {
            sky.terrain.push_back(cellsAt(
                {8, -wall * 200}, {2, wall % 2 == 0 ? U"#...############" : U"###########...##"}));
        }
        const auto endOf = [](const Sky& level) {
            return playedOut(bot::replayOfBot(sim::stageOf(packOfSky(level), "test"), 3, 1)
                                 .segments.front())
                ->status();
        };
        const Status through = endOf(sky);

        QCOMPARE(through.outcome, sim::Outcome::Won);
        QCOMPARE(through.bombs, 3);

        const Kind curtain{
            "curtain", "pattern", {{"count", 64}, {"width", 280}, {"spread", 0}, {"gap", 2000}}};
        QVERIFY(endOf({.ground = {{"hp", 9999}, {"patterns", List{"curtain"}}},
                       .onGround = {cellsAt({start.x, -20}, {U"g"})},
                       .kinds = {curtain}})
                    .bombs < 2);
    }

    void withoutAWinTheSolverSaysWhatWasLeftAndWhetherShotsReachIt() {
        const Object boss{{"halts", true}, {"hp", 9}};
        QVERIFY_CONTAINS(leftAliveIn({.ground = boss,
                                      .onGround = {cellsAt({start.x, 90}, {U"g"})},
                                      .terrain = {cellsAt({start.x - 32, 58}, {5, U"#####"})}}),
                         "left alive: g (never hit; it is behind a wall)");
        QVERIFY_CONTAINS(
            leftAliveIn(
                {.flyer = overlaid(boss, {{"attachments", List{"far"}}}),
                 .air = {cellsAt({start.x, -40}, {U"f"})},
                 .kinds = {{"far", "attachment", {{"kind", "g"}, {"x", 400}, {"shields", true}}}}}),
            "left alive: g (never hit; it is off the screen), f (never hit; it is shielded)");
    }

    void anEndlessCourseComesRoundWithItsTerrain() {
        Flight flight({.settings = {{"endless", true}, {"scroll_speed", 500}},
                       .onGround = {cellsAt({40, 200}, {U"g"}), cellsAt({200, -600}, {U"g"})},
                       .terrain = {cellsAt({40, 200}, {U"#"}), cellsAt({200, -600}, {U"#"})}});
        std::set<int> seen;
        flight.runUntil([&] {
            for (const flight::Foe& foe : flight.state.foes) {
                seen.insert(flight.setup.terrain.isWall(
                                flight.setup.onCourse(foe.position, flight.state.travelled))
                                ? foe.id
                                : -1);
            }
            return flight.state.laps == 5;
        });
        QVERIFY(seen.size() == 10 && !seen.contains(-1) && flight.state.harshness > 150);
    }

    void moreEnemiesThanFitAtOnceAllComeInTheEnd() {
        Flight flight({.flyer = {{"collides", false}, {"speed", 40}},
                       .air = {cellsAt({8, -1000}, {60, std::u32string(16, U'f')})}});
        flight.runUntil([&] { return !flight.state.isRunning(); });
        QCOMPARE(flight.state.idsSoFar, 1 + (60 * 16));
    }

    void keysGamepadAndFingerGiveFocusAndBombs() {
        using enum player::PadEvent::Type;
        const auto pack = std::make_shared<Pack>(packOfSky({.onGround = {farAway}}));
        const auto buttonsAfter = [&](player::Device device,
                                      const std::function<void(Visit&)>& act) {
            Visit visit(pack, device);
            visit.start("test");
            visit.rest();
            act(visit);
            visit.frames(2);
            int buttons = 0;
            std::ranges::for_each(visit.inputs(), [&](Input input) { buttons |= input.buttons; });
            return Input{static_cast<std::uint8_t>(buttons)};
        };
        QCOMPARE(
            buttonsAfter(player::Device::Keyboard, [](Visit& visit) { visit.press(keys::shift); }),
            focus);
        QCOMPARE(buttonsAfter(player::Device::Keyboard, [](Visit& visit) { visit.press('X'); }),
                 bomb);
        QCOMPARE(buttonsAfter(player::Device::Keyboard,
                              [](Visit& visit) {
                                  visit.player.input().padChanged({Pressed, player::PadButton::B});
                              }),
                 bomb);
        QCOMPARE(buttonsAfter(player::Device::Keyboard,
                              [](Visit& visit) {
                                  visit.player.input().padChanged(
                                      {Pressed, player::PadButton::Other});
                              }),
                 focus);
        QCOMPARE(
            buttonsAfter(player::Device::Touch, [](Visit& visit) { visit.tap("bomb button"); }),
            bomb);
    }

    void storedKeysKeepTheirUseWhereTheBombWouldTakeOne() {
        TestHost host;
        host.storage()->write("settings.json",
                              R"({"format": 1, "keys": {"fire": 88, "pause": 90}})");
        player::Player player(bundledPack(), {}, host);
        const store::Preferences& chosen = *player.context().settings();
        QVERIFY(chosen.key(store::Action::Fire) == 'X' && chosen.key(store::Action::Pause) == 'Z');
        QCOMPARE(std::set(chosen.keys.begin(), chosen.keys.end()).size(), chosen.keys.size());
    }

    void theShipFollowsAFingerAndItsFieldFillsThreeQuartersOfAPhone() {
        Visit visit(std::make_shared<Pack>(packOfSky({.onGround = {farAway}})));
        visit.start("test");
        const picture::Anchor anchor = visit.top().playfield()->anchor;
        QVERIFY(4 * anchor.toDevice(Rect{0, 0, 256, 432}).size().area() >=
                3 * visit.surface.area());
        const Point way{-70, -110};
        visit.touch(Visit::Phase::Down, {700, 1900});
        for (int step = 1; step <= 30; ++step) {
            visit.touch(Visit::Phase::Move, {700 + anchor.zoom.edge(way.x * step / 30),
                                             1900 + anchor.zoom.edge(way.y * step / 30)});
            visit.frames(1);
        }
        visit.frames(40);
        const Point off = visit.top().playfield()->player - start - way;
        QVERIFY(std::max(std::abs(off.x), std::abs(off.y)) <= 3);
    }
};

RAIDERS_TEST(FlightTest)

} // namespace flight_test

#include "flight_test.moc"
