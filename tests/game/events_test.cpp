#include "game/visit.h"
#include "model/path_points.h"
#include "support/flight_table.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace events_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

const Grid farAway = cellsAt({8, -20'000}, {U"e"});
const Kind prize{"prize", "pickup", {{"score", 100'000}}};

/// With one event, "it", and a prize that this may give.
Sky withEvent(const Object& event, Sky sky = {}) {
    setKey(sky.settings, "events", List{"it"});
    sky.kinds.insert(sky.kinds.end(),
                     {{"it", "event", event}, prize, {"end", "ground", {{"sprite", "square"}}}});
    sky.onGround.push_back(farAway);
    return sky;
}

/// At the tick in which the event shows its banner.
Flight whenItHappens(const Object& when, const Sky& sky = {}, Input input = {}) {
    Flight flight(withEvent(overlaid(when, {{"banner", "Now"}}), sky));
    flight.runUntil(
        [&] {
            return std::ranges::any_of(flight.events, [](const Event& each) {
                return std::holds_alternative<event::Banner>(each);
            });
        },
        input);
    return flight;
}

Presentation shownBy(const Flight& flight) {
    return withScript(flight.setup.parts, flight.state,
                      flight.state.presentation(flight.setup.settings.sounds));
}

std::string warningsFor(const Sky& sky) {
    std::string text;
    for (const LevelWarning& warning :
         findMode("flight")->check(*sim::stageOf(packOfSky(sky), "test"))) {
        text += warning.cause + "\n";
    }
    return text;
}

} // namespace

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void anEventWaitsForATimeOrAPlaceAndThenItsDelay() {
        QCOMPARE(whenItHappens({{"at", 3}}).state.ticks, 180);
        QCOMPARE(whenItHappens({{"at", 3}, {"delay", 500}}).state.ticks, 210);
        QCOMPARE(
            whenItHappens({{"when", "place"}, {"at", 90}}, {.settings = {{"scroll_speed", 30}}})
                .state.ticks,
            180);
    }

    void anEventWaitsForKillsOfAKindOrForANamedWave() {
        const Sky sky{.flyer = {{"score", 1}, {"speed", 20}},
                      .ground = {{"score", 1000}, {"hp", 1}},
                      .air = {cellsAt({128, 20}, {U"f", U"f", U"f"}, {{"name", "first"}}),
                              cellsAt({128, -100}, {U"f", U"f"}, {{"name", "second"}})},
                      .onGround = {cellsAt({128, 200}, {U"g"})}};
        QCOMPARE(whenItHappens({{"when", "kills"}, {"at", 2}}, sky, fire).state.score, 1001);
        QCOMPARE(
            whenItHappens({{"when", "kills"}, {"at", 2}, {"enemy", "f"}}, sky, fire).state.score,
            1002);
        QCOMPARE(whenItHappens({{"when", "wave cleared"}}, sky, fire).state.score, 1003);
        QCOMPARE(
            whenItHappens({{"when", "wave cleared"}, {"wave", "second"}}, sky, fire).state.score,
            1005);
    }

    void anEventWaitsForABossPhaseAPickupAHitOrGrazes() {
        const Sky boss{.flyer = {{"hp", 90},
                                 {"boss_phases", List{"phase", "phase", "phase"}},
                                 {"drop", "prize"}},
                       .air = {cellsAt({128, -100}, {U"f"})},
                       .kinds = {{"phase", "phase"}}};
        QCOMPARE(whenItHappens({{"when", "boss phase"}}, boss, fire).state.foes[0].hp, 90);
        QCOMPARE(
            (whenItHappens({{"when", "boss phase"}, {"at", 3}}, boss, fire).state.foes[0].hp + 1) /
                2,
            15);
        QVERIFY(whenItHappens({{"when", "pickup"}, {"pickup", "prize"}}, boss, fire).state.score >
                100'000);

        const auto underFire = [](int x) {
            return Sky{.settings = {{"scroll_speed", 0}, {"graze", 12}},
                       .ground = {{"patterns", List{"gun"}}},
                       .onGround = {cellsAt({x, 100}, {U"g"})},
                       .kinds = {{"gun", "pattern"}}};
        };
        QCOMPARE(whenItHappens({{"when", "hit"}, {"at", 2}}, underFire(128)).state.ship.lives, 1);
        QCOMPARE(whenItHappens({{"when", "grazes"}, {"at", 4}}, underFire(140)).state.score, 40);
    }

    void anEventChangesTheMusicTheScrollTheSkyAndAValue() {
        Flight flight(withEvent({{"music", "builtin:music/undertow"},
                                 {"change_scroll", true},
                                 {"scroll_speed", 200},
                                 {"sky_colour", "#ff0000"},
                                 {"light", "#808080"},
                                 {"change", "ship_speed"},
                                 {"to", 60},
                                 {"give", "prize"}}));
        QCOMPARE(shownBy(flight).sound.music, "builtin:music/tailwind");
        flight.run(300);
        flight.run(1, left);
        QCOMPARE(shownBy(flight).sound.music, "builtin:music/undertow");
        QVERIFY(flight.state.speed == perTick(200) &&
                flight.state.ship.motion().x == -perTick(60) && flight.state.score == 100'000);
        DrawList list;
        draw(flight.setup, flight.state, {}, list);
        QVERIFY(list.items().front().tint == Colour::rgb(0xff0000));
        QVERIFY(flight.state.combat.script.light(noTint) == Colour::rgb(0x808080));
    }

    void aWaveThatWaitsComesOnlyWhenItIsStarted() {
        const Sky sky{.air = {cellsAt({40, -9000}, {U"ff"}, {{"name", "help"}, {"waits", true}})}};
        Flight flight(withEvent({{"at", 5}, {"start_wave", "help"}}, sky));
        QCOMPARE(flight.runUntil([&] { return flight.state.foes.size() == 2; }), 300);
        QVERIFY(flight.state.foes[0].position.y < 0 && flight.state.foes[0].position.y > -fine(24));
    }

    void eventsThatSetThemselvesOffEndAtTheirCap() {
        Sky sky = withEvent({{"when", "pickup"}, {"give", "small"}, {"times", 1000}},
                            {.kinds = {{"small", "pickup", {{"score", 1}}},
                                       {"start", "event", {{"give", "small"}}}}});
        setKey(sky.settings, "events", List{"start", "it"});
        Flight flight(sky);
        flight.run(3000);
        QCOMPARE(flight.state.score, 1001);
        QVERIFY_CONTAINS(errorOf([] { packOfSky(withEvent({{"times", 1001}})); }),
                         "kinds.it.times");
    }

    void linesAreSaidOneAfterTheOtherAndStayText() {
        Sky sky = withEvent({{"say", "<b>{1} & co"}, {"say_time", 1000}, {"portrait", "square"}},
                            {.kinds = {{"next", "event", {{"say", "Second"}}}}});
        setKey(sky.settings, "events", List{"it", "next"});
        Visit visit(std::make_shared<Pack>(packOfSky(sky)));
        visit.start("test");
        const auto says = [&](const std::string& text) {
            const ui::Layout layout = visit.context().layOut(visit.top());
            return std::ranges::any_of(layout.items(), [&](const ui::Layout::Item& item) {
                return item.box->text == text;
            });
        };
        visit.frames(80);
        QVERIFY(says("<b>{1} & co") && !says("Second"));
        visit.frames(60);
        QVERIFY(says("Second"));
    }

    void talkStaysOutOfTheHashInEveryShooter() {
        for (const char* mode : {"raiders", "bee", "flight"}) {
            const auto played = [&](const List& events) {
                const auto stage =
                    stageOf({.mode = mode,
                             .settings = {{"events", events}, {"endless", true}},
                             .parts = {{"hello",
                                        "event",
                                        {{"at", 0}, {"say", "Hello"}, {"sky_colour", "#102030"}}},
                                       {"gift", "event", {{"at", 0}, {"give", "prize"}}},
                                       prize}});
                auto game = findMode(mode)->start(stage, {});
                Events unheard;
                game->step({}, unheard);
                return game;
            };
            QCOMPARE(played({"hello"})->hash(), played({})->hash());
            QVERIFY(played({"gift"})->hash() != played({})->hash());
        }
    }

    void raidersAndBeeHaveEventsToo() {
        Arena arena({.settings = {{"speed", 0}, {"events", List{"it"}}},
                     .parts = {{"it",
                                "event",
                                {{"when", "kills"},
                                 {"say", "Got it"},
                                 {"start_wave", "more"},
                                 {"give", "prize"}}},
                               prize},
                     .moreWaves = {{.at = {{100, 40}},
                                    .rows = {U"bb"},
                                    .wave = {{"name", "more"}, {"waits", true}}}}});
        arena.run(300);
        QCOMPARE(arena.state.living, 1);
        arena.shoot();
        arena.run(20);
        QCOMPARE(arena.state.living, 2);
        QCOMPARE(arena.state.score / 1000, 100);
        QCOMPARE(withScript(arena.setup.parts, arena.state, {}).hud.talk, "Got it");

        const auto stage =
            stageOf({.mode = "bee",
                     .settings = {{"events", List{"it"}}},
                     .parts = {{"it", "event", {{"when", "place"}, {"at", 5}, {"say", "Buzz"}}}}});
        const auto game = findMode("bee")->start(stage, {});
        Events unheard;
        tickUntil([&] { game->step({}, unheard); },
                  [&] { return game->presentation().hud.talk == "Buzz"; }, Caller::current());
    }

    void whatCannotWorkIsNamed() {
        const Sky sky{.air = {cellsAt({40, -90}, {U"f"}, {{"name", "scouts"}, {"waits", true}})}};
        QCOMPARE(warningsFor(withEvent({{"start_wave", "scouts"}}, sky)), "");
        QVERIFY_CONTAINS(warningsFor(withEvent({{"start_wave", "scuots"}}, sky)),
                         "did you mean \"scouts\"");
        QVERIFY_CONTAINS(warningsFor(withEvent({}, sky)), "wave 1 waits for an event");
        QVERIFY_CONTAINS(warningsFor(withEvent({{"change", "lives"}})),
                         "it can change scroll_speed");
        QVERIFY_CONTAINS(warningsFor(withEvent({{"change", "hit_box"}, {"to", 900}})),
                         "goes from 1 to 64");
        QVERIFY_CONTAINS(warningsFor(withEvent({}, {.settings = {{"scroll_speed", 0}}})),
                         "the course's end never comes");
        QVERIFY_CONTAINS(errorOf([] { packOfSky(withEvent({{"say", std::string(301, 'a')}})); }),
                         "the limit of 300 bytes");
        QVERIFY_CONTAINS(errorOf([] {
                             packOf({.settings = {{"events", List{"it"}}},
                                     .parts = {{"it", "event", {{"enemy", "jet"}}},
                                               {"jet", "flyer", {{"sprite", "alien"}}}}});
                         }),
                         "the mode raiders has no role flyer");
    }
};

RAIDERS_TEST(EventsTest)

} // namespace events_test

#include "events_test.moc"
