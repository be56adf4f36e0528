#include "picture/raster.h"
#include "picture/stage_art.h"
#include "run/replay_file.h"
#include "support/flight_table.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/test_list.h"

namespace terrain_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

constexpr Colour sky = Colour::rgb(0xff00ff);

Image drawn(const Pack& pack, const Stage& stage, const DrawList& list, Size size,
            const picture::Anchor& anchor = {}, Moment moment = wholeTick) {
    picture::Picture picture;
    picture.reset({0, 0, size.w, size.h});
    picture::StageArt(stage, pack.assets.atlas).draw(list, anchor, moment, picture);
    Image image(size, sky);
    picture::rasterise(picture, image);
    return image;
}

/// An island of 3x3 tiles and a pond of 2x2, with a rim of two red pixels around green land.
Image edgedPatch() {
    Image image(Size{80, 48});
    const Rect island{0, 0, 48, 48};
    const Rect pond{62, 14, 4, 4};
    for (int y = 0; y < 48; ++y) {
        for (int x = 0; x < 80; ++x) {
            const bool isRim =
                x < 48 ? !island.grown(-2).contains(Point{x, y}) : pond.contains(Point{x, y});
            image.at(x, y) = Colour::rgb(isRim ? 0xff0000 : 0x00ff00);
        }
    }
    return image;
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void scrollingTilesLeaveNoSeamAtAnyZoom() {
        Random random(1);
        int controlSeams = 0;
        for (const std::string& course : courseNames()) {
            const Grid sea{.cell = {16, 16},
                           .at = {{-16, -16}},
                           .rows = {13, std::u32string(13, U'~')},
                           .look = {{"repeats", true}, {"parallax", random.between(30, 170)}}};
            const Sky level{.settings = {{"course", course},
                                         {"scene_width", 160},
                                         {"scene_height", 160},
                                         {"endless", true},
                                         {"scroll_speed", 47},
                                         {"sky_colour", "#ff00ff"}},
                            .terrain = {sea}};
            const Pack pack = packOfSky(level);
            Flight flight(level);
            for (int twentieths = 10; twentieths <= 90; ++twentieths) {
                const picture::Anchor anchor{{}, picture::Zoom::reduced(twentieths, 20)};
                const Size size{anchor.zoom.edge(160), anchor.zoom.edge(160)};
                const Moment moment = random.below(wholeTick);
                flight.run(random.between(1, 40));
                DrawList list;
                draw(flight.setup, flight.state, {}, list);
                QCOMPARE(
                    std::ranges::count(
                        drawn(pack, *flight.setup.stage, list, size, anchor, moment).pixels(), sky),
                    0);
                // The control: each tile moves by itself, as a sprite does.
                DrawList loose;
                for (DrawItem item : list.items()) {
                    item.now += fine(item.offset);
                    item.before += fine(std::exchange(item.offset, {}));
                    loose.add(item);
                }
                controlSeams +=
                    std::ranges::count(
                        drawn(pack, *flight.setup.stage, loose, size, anchor, moment).pixels(),
                        sky) > 0
                        ? 1
                        : 0;
            }
        }
        QVERIFY(controlSeams > 100);
    }

    void edgesShapeThemselvesAroundAnyPainting() {
        Random random(2);
        for (const bool hasEdges : {true, true, true, false}) {
            Grid land{.at = {{0, 0}}, .rows = {12, std::u32string(12, U'.')}};
            for (std::u32string& row : std::span(land.rows).subspan(1, 10)) {
                std::generate(row.begin() + 1, row.end() - 1,
                              [&] { return random.oneIn(3) ? U'.' : U'l'; });
            }
            const Sky level{.settings = {{"sky_colour", "#ff00ff"}},
                            .terrain = {land},
                            .kinds = {{"land", "tile", {{"sprite", "patch"}, {"edges", hasEdges}}}},
                            .images = {{"patch", edgedPatch()}}};
            const Flight flight(level);
            DrawList list;
            draw(flight.setup, flight.state, {}, list);
            const Image image = drawn(packOfSky(level), *flight.setup.stage, list, {192, 192});
            const auto isLand = [&](int x, int y) {
                return land.keyAt(land.cellAt({}, {x, y})) == U'l';
            };
            int wrong = 0;
            for (int y = 0; y < 192; ++y) {
                for (int x = 0; x < 192; ++x) {
                    const bool isInland = isLand(x - 2, y - 2) && isLand(x + 2, y - 2) &&
                                          isLand(x - 2, y + 2) && isLand(x + 2, y + 2);
                    wrong +=
                        image.at(x, y) !=
                                (!isLand(x, y) ? sky : Colour::rgb(isInland ? 0x00ff00 : 0xff0000))
                            ? 1
                            : 0;
                }
            }
            QCOMPARE(wrong == 0, hasEdges);
        }
    }

    void aWallIsWhereItsCellIs() {
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            Grid grid{.cell = {random.between(4, 1024), random.between(4, 1024)},
                      .at = {{random.between(-99, 99), -90'000}},
                      .rows = {80, std::u32string(9, U'.')}};
            for (std::u32string& row : grid.rows) {
                std::ranges::generate(row, [&] { return random.oneIn(2) ? U'#' : U'.'; });
            }
            const Flight flight({.terrain = {grid}});
            for (int probe = 0; probe < 500; ++probe) {
                // On either side of a cell's corner, in the grid and around it.
                const Cell cell{random.between(-2, 11), random.between(-2, 82)};
                const Point at =
                    grid.cellRect(grid.at.front(), cell).corner() - Point{probe % 2, probe / 2 % 2};
                QCOMPARE(flight.setup.terrain.isWall(at),
                         grid.keyAt(grid.cellAt(grid.at.front(), at)) == U'#');
            }
        }
    }

    void aLayerGoesByAtItsParallax() {
        for (const int parallax : {0, 50, 100, 300}) {
            Grid grid = cellsAt({100, 20}, {U"~"});
            grid.look = {{"parallax", parallax}};
            Flight flight({.settings = {{"scroll_speed", 60}},
                           .onGround = {cellsAt({8, -9000}, {U"g"})},
                           .terrain = {grid}});
            flight.run(100);
            DrawList list;
            draw(flight.setup, flight.state, {}, list);
            const DrawItem& tile = list.items().at(1);
            QCOMPARE(pixelOf(tile.now) + tile.offset, (Point{100, 20 + parallax}));
        }
    }

    void aFrameHoldsNoMoreOnALongerCourse() {
        const auto itemsWith = [](int rows) {
            Flight flight(
                {.onGround = {cellsAt({8, 432 - (16 * rows) + 8}, {std::size_t(rows), U"g"})},
                 .terrain = {cellsAt({8, 432 - (16 * rows) + 8},
                                     {std::size_t(rows), std::u32string(16, U'~')})}});
            flight.run(200);
            DrawList list;
            draw(flight.setup, flight.state, {}, list);
            return std::pair(list.items().size(), flight.state.foes.size());
        };
        QCOMPARE(itemsWith(4000), itemsWith(100));
    }

    void aReplayHoldsItsTiles() {
        Grid grid = cellsAt({8, 8}, {U"#~.", U".#"});
        grid.look = {{"name", "Rocks"}, {"opacity", 40}};
        const auto stage = sim::stageOf(packOfSky({.terrain = {grid}}), "test");
        QCOMPARE(stage->tileLayers.at(0).codes.size(), 6U);
        QVERIFY(*store::readReplay(store::writeReplay({.segments = {{stage}}}), "")
                     .segments.front()
                     .stage == *stage);
        auto broken = std::make_shared<Stage>(*stage);
        broken->tileLayers[0].codes[2] = 9999;
        QVERIFY_CONTAINS(errorOf([&] { store::writeReplay({.segments = {{broken}}}); }),
                         "expected a tile's number");
    }

    void layersPastALimitAreRefused() {
        const Grid vast = cellsAt({8, 8}, {1001, std::u32string(1000, U'.')});
        QVERIFY_CONTAINS(errorOf([&] { packOfSky({.terrain = {vast}}); }),
                         "the limit of 1000000 cells");
        QVERIFY_CONTAINS(errorOf([&] { packOfSky({.terrain = {65, cellsAt({8, 8}, {U"~"})}}); }),
                         "the limit of 64 grids");
        QVERIFY_CONTAINS(errorOf([&] { packOfSky({.terrain = {{{3, 16}, {{}}, {U"~"}}}}); }),
                         "at least 4 pixels a side");
    }
};

RAIDERS_TEST(TerrainTest)

} // namespace terrain_test

#include "terrain_test.moc"
