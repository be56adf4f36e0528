#include "bot/bot.h"
#include "model/path_points.h"
#include "picture/raster.h"
#include "run/replay_file.h"
#include "run/run.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"
#include "support/wild_parts.h"

#include <cmath>
#include <numbers>

#include <set>

namespace parts_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

Pattern patternOf(const Object& values) {
    return read<Pattern>({}, values);
}

/// Turned clockwise by quarters.
Image turned(const Image& image, int quarters) {
    if (quarters == 0) {
        return image;
    }
    Image result(image.size().transposed(), Colour::rgb(0));
    for (int y = 0; y < image.size().h; ++y) {
        for (int x = 0; x < image.size().w; ++x) {
            result.at(image.size().h - 1 - y, x) = image.at(x, y);
        }
    }
    return turned(result, quarters - 1);
}

} // namespace

/// What paths, patterns and the other parts do in any mode.
class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void directionsAgreeWithTrigonometry() {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const Angle angle = random.between(-3 * fullTurn, 3 * fullTurn);
            const double radians = angle * 2 * std::numbers::pi / fullTurn;
            const sim::Direction direction = rightward.turned(angle);
            QVERIFY(std::hypot(direction.x - (std::cos(radians) * sim::Direction::unit),
                               direction.y - (std::sin(radians) * sim::Direction::unit)) < 12);

            const FinePoint way{random.between(-999'999, 999'999),
                                random.between(-999'999, 999'999)};
            QCOMPARE(lengthOf(way), static_cast<int>(std::hypot(way.x, way.y)));

            const int count = random.between(1, 32);
            const int step = random.below(count);
            QCOMPARE(upward.nearestOf(count, upward.turned(step * fullTurn / count).times(999)),
                     step);
        }
    }

    void aPathGoesThroughItsPointsAtItsSpeedAndWaitsAtItsPauses() {
        const Path path({{{{0, 0}}, {{120, 0}, {}, 500, 240}, {{240, 0}}}, 120});
        QVERIFY(std::abs(path.length() - (60 + 30 + 30)) <= 1);
        QVERIFY(std::abs(path.at(30).x - fine(60)) < fine(1));
        QVERIFY(path.at(62) == fine(Point{120, 0}) && path.at(88) == fine(Point{120, 0}));
        QVERIFY(path.at(9999) == fine(Point{240, 0}));
        QVERIFY(path.shiftAt(70, {.x = true}) == fine(Point{-120, 0}));
    }

    void noPathMovesFasterThanItsSpeedAndALoopComesRound() {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            PathDesign design{PathPoints(random.between(2, 8)), random.between(10, 600),
                              random.oneIn(2)};
            for (PathPoint& point : design.points) {
                point.at = {random.below(640), random.below(360)};
            }
            const Path path(design);
            for (int look = 0; look < 200; ++look) {
                const Ticks age = random.below(2 * path.length());
                QVERIFY(lengthOf(path.at(age + 1) - path.at(age)) <=
                        (perTick(design.speed) * 21 / 20) + 2);
            }
            QVERIFY(path.at(path.length()) ==
                    fine((design.loops ? design.points.front() : design.points.back()).at));
        }
    }

    void aPatternWarnsBurstsSpinsAndSpreads() {
        const Pattern pattern = patternOf({{"count", 3},
                                           {"spread", 40},
                                           {"spin", 10},
                                           {"bursts", 2},
                                           {"burst_gap", 100},
                                           {"warning", 500},
                                           {"gap", 1000}});
        std::vector<Ticks> volleys;
        for (Ticks age = -5; age < 200; ++age) {
            if (const auto volley = pattern.volleyAt(age)) {
                QCOMPARE(*volley, std::ssize(volleys));
                volleys.push_back(age);
            }
        }
        QCOMPARE(volleys, (std::vector{30, 36, 126, 132}));
        QVERIFY(pattern.warnsAt(29) && !pattern.warnsAt(30) && pattern.warnsAt(96));
        QCOMPARE(pattern.angleOf(0, 0), -20 * degree);
        QCOMPARE(pattern.angleOf(3, 2), 50 * degree);
        QCOMPARE(patternOf({{"count", 4}, {"spread", 360}}).angleOf(0, 3), 270 * degree);

        const Pattern slowing =
            patternOf({{"speed", 200}, {"acceleration", 100}, {"final_speed", 50}});
        QCOMPARE(slowing.speedAt(60), perTick(100));
        QCOMPARE(slowing.speedAt(600), perTick(50));
    }

    void quarterTurnsShowTheSamePixelsAsATurnedPicture() {
        Random random(3);
        Image art({6, 4}, Colour{});
        std::ranges::generate(art.pixels(), [&] { return Colour::rgb(random.below(1 << 24)); });
        const auto drawn = [](const picture::Cut& cut, const DrawItem& item, int zoom) {
            picture::Picture picture;
            picture.reset({0, 0, 10 * zoom, 10 * zoom});
            picture.draw({{}, {zoom, 1}}, {5, 5}, cut, {item.flip, noTint, {}, item.transposed});
            Image image({10 * zoom, 10 * zoom}, Colour::rgb(0));
            picture::rasterise(picture, image);
            return image;
        };
        const Frame upright{.rect = art.rect(), .sourceSize = art.size()};
        Frame onItsSide = upright;
        onItsSide.rotated = true;
        for (const picture::Cut& cut :
             {picture::Cut{std::make_shared<Image>(art), upright, {3, 2}},
              picture::Cut{std::make_shared<Image>(turned(art, 1)), onItsSide, {3, 2}}}) {
            for (int quarters = 0; quarters < 4; ++quarters) {
                DrawItem item;
                face(item, Facing::Turns, {}, upward,
                     upward.turned(quarters * 90 * degree).times(100));
                QVERIFY(drawn(cut, item, 3) == turned(drawn(cut, {}, 3), quarters));
                // The control.
                QVERIFY(drawn(cut, item, 3) != turned(drawn(cut, {}, 3), (quarters + 1) % 4));
            }
        }
    }

    void withAnyPartsACopyAndAStoredReplayGoOnToTheSameHash() {
        Random random(4);
        for (const ModeSchema* schema : schemas()) {
            const bool hasEnemies = std::ranges::count(schema->roles.front().properties, "patterns",
                                                       &Property::key) > 0;
            std::set<std::uint64_t> hashes;
            for (std::uint32_t round = 0; round < (hasEnemies ? 40 : 3); ++round) {
                const auto stage = sim::stageOf(wildPackWithParts(*schema, random), "test");
                findMode(schema->name)->check(*stage);
                const auto game = findMode(schema->name)->start(stage, {round});
                std::unique_ptr<Game> copy = game->clone();
                BotState botState{bot::skillOf(3)};
                Segment played{stage, {round}};
                Events events;
                for (Input input : randomInputs(round, 1200)) {
                    if (game->status().outcome != sim::Outcome::Running) {
                        break;
                    }
                    copy = random.oneIn(300) ? game->clone() : std::move(copy);
                    input.buttons |= random.oneIn(50) ? random.below(Input::allButtons + 1) : 0;
                    input = round % 3 == 0 ? input : game->steer(*game, botState);
                    events.clear();
                    game->step(played.inputs.emplace_back(input), events);
                    copy->step(input, events);
                    if (DrawList list; random.oneIn(200)) {
                        game->draw(list, {random.oneIn(2), 0, random.below(600), random.oneIn(9),
                                          random.oneIn(3)});
                    }
                }
                QCOMPARE(copy->hash(), game->hash());
                Run again(store::readReplay(store::writeReplay({.segments = {played}}), ""));
                again.seek(again.length());
                QCOMPARE(again.game().hash(), game->hash());
                hashes.insert(game->hash());
            }
            QCOMPARE(hashes.size(), hasEnemies ? 40U : 3U);
        }
    }

    void aBackdropIsDrawnInEveryModeAndStaysOutOfTheHash() {
        for (const ModeSchema* schema : schemas()) {
            const auto played = [&](const Object& settings) {
                const std::vector<Kind> parts{
                    {"stars", "backdrop", {{"speed_y", 30}, {"brightness", 50}}}};
                const Pack pack =
                    schema == schemas().front()
                        ? packOf({.settings = settings, .parts = parts})
                        : packOfPainting(
                              {.mode = schema->name, .settings = settings, .parts = parts});
                auto game = findMode(schema->name)->start(sim::stageOf(pack, "test"), {});
                Events events;
                for (const Input input : randomInputs(1, 30)) {
                    game->step(input, events);
                }
                return game;
            };
            const auto game = played({{"backdrops", List{"stars"}}, {"sky_colour", "#123456"}});
            QCOMPARE(game->hash(), played({})->hash());

            DrawList list;
            game->draw(list, {});
            QVERIFY(list.items().front().tint == Colour::rgb(0x123456));
            QVERIFY(std::ranges::count(list.items(), Colour::rgb(0x7f7f7f), &DrawItem::tint) >=
                    4 * 3);
        }
    }

    void aWaspFliesItsPathFiresItsPatternAndDropsAWeapon() {
        Painting painting{"bee",
                          {{"endless", true}, {"sink_time", 600'000}, {"lives", 9}},
                          {U"....................w"},
                          {{U'w', {"gunner"}}}};
        painting.parts = {
            {"gunner",
             "wildlife",
             {{"sprite", "builtin:bee/wasp"},
              {"path", "down"},
              {"patterns", List{"aimed"}},
              {"drop", "gift"},
              {"hp", 12}}},
            {"down", "path", {{"points", writePathPoints({{{0, 0}}, {{0, 108}, {}, 60'000}})}}},
            {"aimed", "pattern", {{"aims", true}, {"gap", 500}, {"speed", 900}}},
            {"gift", "pickup", {{"effect", "weapon"}, {"weapon", "aimed"}, {"speed", 300}}}};
        const auto game = findMode("bee")->start(stageOf(painting), {});
        Events events;
        for (int tick = 0; tick < 600; ++tick) {
            game->step(fire, events);
        }
        QCOMPARE(game->status().cause.text(), "the shot pattern aimed");
        QCOMPARE(game->status().score, 20 + 50);
    }

    void aPlanesBeamWarnsAndThenWrecksTheCar() {
        Painting painting{"racer", {{"endless", true}}, {U"p"}, {{U'p', {"gunner"}}}};
        painting.parts = {
            {"gunner",
             "plane",
             {{"sprite", "builtin:racer/jet"}, {"path", "wait"}, {"patterns", List{"ray"}}}},
            {"wait", "path", {{"points", writePathPoints({{{0, 0}, {}, 60'000}, {{0, 1}}})}}},
            {"ray", "pattern", {{"aims", true}, {"warning", 1000}, {"beam", 500}, {"gap", 16}}}};
        for (const bool dodges : {false, true}) {
            const auto game = findMode("racer")->start(stageOf(painting), {});
            Events events;
            for (int tick = 0; tick < 90; ++tick) {
                game->step(dodges && tick > 20 ? down : Input{}, events);
            }
            QCOMPARE(game->status().cause.text(), dodges ? "" : "the shot pattern ray");
            QVERIFY(game->status().ticks > 60);
        }
    }

    void wrongPartsAreNamedWithTheirPlace() {
        const auto errorWith = [](const Layout& layout) {
            return errorOf([&] { packOf(layout); });
        };
        QVERIFY_CONTAINS(errorWith({.alien = {{"path", "lop"}}, .parts = {{"loop", "path"}}}),
                         "kinds.a.path: there is no path \"lop\"; did you mean \"loop\"");
        QVERIFY_CONTAINS(
            errorWith({.alien = {{"patterns", List{"loop"}}}, .parts = {{"loop", "path"}}}),
            "has the role path, not pattern");
        QVERIFY_CONTAINS(errorWith({.parts = {{"dot", "path", {{"points", List{Point{1, 2}}}}}}}),
                         "kinds.dot.points: a path needs at least two points");
        QVERIFY_CONTAINS(errorWith({.wave = {{"after", 1}}}),
                         "wave.after: this is wave 1, and it can only wait for a wave before it");
        QVERIFY_CONTAINS(errorWith({.settings = {{"sky_colour", "blue"}}}),
                         "settings.sky_colour: expected a colour");
        QVERIFY_CONTAINS(errorWith({.alien = {{"attachments", List{"arm"}}},
                                    .parts = {{"arm", "attachment", {{"kind", "block"}}}}}),
                         "brings \"block\", which has the role block, not alien");
    }
};

RAIDERS_TEST(PartsTest)

} // namespace parts_test

#include "parts_test.moc"
