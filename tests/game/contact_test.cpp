#include "bot/bot.h"
#include "document/preview.h"
#include "picture/raster.h"
#include "run/run.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace contact_test {

using namespace pr;
using namespace pr::picture;
using namespace pr::test;

namespace {

/// The first five are those at which a sprite's own anchor lifts the cannon off the ground.
const std::vector<Zoom> awkwardZooms{{1, 2},  {37, 40}, {3, 2},  {77, 40},   {5, 2},
                                     {7, 10}, {4, 3},   {13, 4}, {683, 320}, {139, 72}};

/// Where each item lands; an empty rectangle for one that does not show.
std::vector<DeviceRect> placesOf(const sim::DrawList& list, const StageArt& art, Zoom zoom) {
    constexpr int distant = 100'000'000;
    std::vector<DeviceRect> places;
    for (const sim::DrawItem& item : list.items()) {
        sim::DrawList alone;
        alone.fill({}, {}) = item;
        Picture picture;
        picture.reset({-distant, -distant, 2 * distant, 2 * distant});
        art.draw(alone, {{5, 3}, zoom}, sim::wholeTick, picture);
        places.push_back(picture.quads().empty() ? DeviceRect{} : picture.quads().front().rect);
    }
    return places;
}

/// Counts the edges that lie on one line in the scene, and on two on the screen. At a zoom of
/// finePerPixel nothing is rounded, so that gives the scene.
int countBrokenContacts(const sim::DrawList& list, const std::vector<DeviceRect>& inScene,
                        const std::vector<DeviceRect>& onScreen) {
    std::map<int, int> columns;
    std::map<int, int> rows;
    int broken = 0;
    const auto meet = [&](std::map<int, int>& lines, int scene, int screen) {
        broken += lines.try_emplace(scene, screen).first->second != screen ? 1 : 0;
    };
    for (std::size_t index = 0; index < inScene.size(); ++index) {
        const sim::DrawItem& item = list.items()[index];
        const DeviceRect scene = inScene[index];
        const DeviceRect screen = onScreen[index];
        if (!screen.empty() && item.now.x == item.before.x) {
            meet(columns, scene.x, screen.x);
            meet(columns, scene.right(), screen.right());
        }
        if (!screen.empty() && item.now.y == item.before.y) {
            meet(rows, scene.y, screen.y);
            meet(rows, scene.bottom(), screen.bottom());
        }
    }
    return broken;
}

/// The same list, with each item too slightly in motion for its place to change.
sim::DrawList withOwnAnchors(const sim::DrawList& list) {
    sim::DrawList result;
    for (sim::DrawItem item : list.items()) {
        item.before = item.now - sim::FinePoint{1, 1};
        result.fill({}, {}) = item;
    }
    return result;
}

/// The rows of sky that lie between a green cannon and a green ground, through the scene's middle.
int gapUnderCannon(const std::function<void(const Anchor&, Picture&)>& draw, Zoom zoom) {
    Image image({zoom.edge(usualSceneSize.w), zoom.edge(usualSceneSize.h)}, Colour::rgb(0));
    Picture picture;
    picture.reset({0, 0, image.width(), image.height()});
    draw({{}, zoom}, picture);
    rasterise(picture, image);
    std::string column;
    for (int y = zoom.edge(usualSceneSize.h * 3 / 4); y < image.height(); ++y) {
        column += image.at(image.width() / 2, y) == Colour::rgb(0x00ff00) ? '#' : '.';
    }
    const QString solid =
        io::qt(column.substr(column.find('#'), column.rfind('#') - column.find('#')));
    return static_cast<int>(solid.count('.'));
}

} // namespace

/// What touches in the scene touches on the screen, unless it is moving along that axis.
class ContactTest : public QObject {
    Q_OBJECT

private slots:
    void inEveryModeAndItsPreview_data() {
        QTest::addColumn<QString>("level");
        for (const char* level :
             {"first-light", "wave-1", "pinball", "the-maze", "scramble", "the-queen"}) {
            QTest::newRow(level) << level;
        }
    }

    void inEveryModeAndItsPreview() {
        QFETCH(const QString, level);
        sim::Run run(bundledPack(), {{level.toStdString()}});
        const StageArt art(run.stage(), bundledPack()->assets.atlas);
        bot::Bot player(run.game(), bot::skillOf(3), 1);
        int brokenWithOwnAnchors = 0;
        for (int look = 0; look < 5; ++look) {
            sim::DrawList list;
            run.game().draw(list, {.wholeCourse = look == 0});
            const auto inScene = placesOf(list, art, {sim::finePerPixel, 1});
            for (const Zoom zoom : awkwardZooms) {
                QCOMPARE(countBrokenContacts(list, inScene, placesOf(list, art, zoom)), 0);
                brokenWithOwnAnchors +=
                    countBrokenContacts(list, inScene, placesOf(withOwnAnchors(list), art, zoom));
            }
            sim::Events events;
            for (int tick = 0; tick < 97; ++tick) {
                run.step(player.play(run.game()), events);
            }
        }
        QVERIFY(brokenWithOwnAnchors > 0);
    }

    void theCannonStandsOnTheGroundInTheGameAndTheEditor() {
        Pack pack = packOf({});
        Atlas& atlas = pack.assets.atlas;
        for (const auto& [name, size] : {std::pair("gun", Size{26, 14}), {"turf", Size{64, 8}}}) {
            atlas.frames[name] = {.page = static_cast<int>(atlas.pages.size()),
                                  .rect = Rect::at({}, size),
                                  .sourceSize = size};
            atlas.pages.push_back(Image(size, Colour::rgb(0x00ff00)));
        }
        Level& level = pack.project.levels.at("test");
        level.settings =
            overlaid(level.settings, {{"cannon_sprite", "gun"}, {"ground_sprite", "turf"}});

        const editor::Preview preview(pack.project, level, std::make_shared<Assets>(pack.assets));
        sim::Run run(std::make_shared<Pack>(pack), {{"test"}});
        sim::Events events;
        run.step(right, events);
        sim::DrawList list;
        run.game().draw(list, {});
        const StageArt art(run.stage(), atlas);
        const auto drawing = [&](const sim::DrawList& items) {
            return [&art, items](const Anchor& scene, Picture& picture) {
                art.draw(items, scene, sim::wholeTick, picture);
            };
        };
        int gapsWithOwnAnchors = 0;
        for (const Zoom zoom : awkwardZooms) {
            QCOMPARE(gapUnderCannon(drawing(list), zoom), 0);
            QCOMPARE(
                gapUnderCannon([&](const Anchor& scene,
                                   Picture& picture) { preview.draw(scene, 0, false, picture); },
                               zoom),
                0);
            gapsWithOwnAnchors += gapUnderCannon(drawing(withOwnAnchors(list)), zoom);
        }
        QVERIFY(gapsWithOwnAnchors > 0);
    }
};

RAIDERS_TEST(ContactTest)

} // namespace contact_test

#include "contact_test.moc"
