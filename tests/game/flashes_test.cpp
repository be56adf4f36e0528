#include "modes/registry.h"
#include "picture/raster.h"
#include "player/view/run_view.h"
#include "qt/desktop_font.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <set>

namespace flashes_test {

using namespace pr;
using namespace pr::sim;
using namespace pr::test;

namespace {

/// The most times that the light comes on within any second.
int mostFlashesInASecond(const std::vector<int>& light) {
    std::vector<int> onsets;
    std::ptrdiff_t most = 0;
    for (int tick = 1; tick < std::ssize(light); ++tick) {
        if (light[tick] > light[tick - 1]) {
            onsets.push_back(tick);
            most = std::max(most,
                            onsets.end() - std::ranges::lower_bound(onsets, tick - ticksPerSecond));
        }
    }
    return static_cast<int>(most);
}

/// As much fire as the rules allow, of which none comes near the cannon.
std::shared_ptr<const Pack> storm() {
    return std::make_shared<Pack>(packOf({.settings = {{"speed", 0},
                                                       {"fire_rate", 10},
                                                       {"max_shots", 48},
                                                       {"fireball_chance", 0},
                                                       {"lives", 9}},
                                          .formation = {U"aaaaaaaa"},
                                          .formationAt = {20, 200},
                                          .alien = {{"fire_gap", 100}, {"shot", "lightning"}}}));
}

struct Filmed {
    /// The brightness of a patch of sky.
    std::vector<int> light;
    /// Of the first life's icon, which only shaking moves.
    std::set<std::pair<int, int>> places;
    std::vector<int> requests;
};

Filmed film(bool flashes) {
    const auto pack = storm();
    ui::RunView runView(pack, {pack, {{"test"}}});
    const ui::DesktopFont font;
    ui::Look look(*pack, font);
    Filmed filmed;
    for (int tick = 0; tick < 1200; ++tick) {
        const auto isFlash = [](const Event& event) {
            return std::holds_alternative<event::Flash>(event);
        };
        filmed.requests.push_back(std::ranges::any_of(runView.step({}), isFlash) ? 1 : 0);
        picture::Picture picture;
        picture.reset({0, 0, usualSceneSize.w, usualSceneSize.h});
        ui::Pen pen(picture, {}, look, wholeTick);
        runView.draw(pen, {}, {flashes});
        const auto ground = std::ranges::find_if(picture.quads(), [](const picture::Quad& quad) {
            return quad.texture >= 0 && quad.rect.y > 320 && quad.rect.x > 8;
        });
        filmed.places.emplace(ground->rect.x, ground->rect.y);

        // The darkest of a few pixels, since stars and shaking pass over each one.
        picture.reset({600, 42, 8, 1});
        runView.draw(pen, {}, {flashes});
        Image image({608, 43}, Colour::rgb(0));
        picture::rasterise(picture, image);
        filmed.light.push_back(std::ranges::min(image.row(42).last(8), {}, &Colour::b).b);
    }
    return filmed;
}

} // namespace

class FlashesTest : public QObject {
    Q_OBJECT

private slots:
    void theSkyNeverFlashesMoreThanThreeTimesASecondWhateverIsAskedOfIt() {
        Random random(1);
        for (int eagerness = 1; eagerness < 40; ++eagerness) {
            SkyLight sky;
            std::vector<int> light;
            for (int tick = 0; tick < 3000; ++tick) {
                sky.step();
                if (random.oneIn(eagerness)) {
                    sky.request({random.between(1, eagerness % 2 == 0 ? 120 : 10), 3});
                }
                light.push_back(sky.level());
            }
            QVERIFY(mostFlashesInASecond(light) >= 1 && mostFlashesInASecond(light) <= 3);
        }
    }

    void theWorstStormOnScreenStaysWithinThree() {
        const Filmed filmed = film(true);
        QCOMPARE(mostFlashesInASecond(filmed.light), 3);
        QVERIFY(filmed.places.size() > 4);
        // The control: a sky that did as it was asked.
        QVERIFY(mostFlashesInASecond(filmed.requests) > 10);
    }

    void withFlashesOffTheSkyIsASteadyGreyAndNothingShakes() {
        const Filmed filmed = film(false);
        QVERIFY(std::ranges::min(filmed.light) == std::ranges::max(filmed.light) &&
                filmed.light[0] > 40);
        QCOMPARE(filmed.places.size(), 1U);
    }

    void noTintSurvivesTurningFlashesOff() {
        const auto game =
            modes().front()->start(stageOf(packOf({.settings = {{"speed", 0}, {"lives", 9}},
                                                   .alien = {{"hp", 99}, {"fire_gap", 700}}}),
                                           "test"),
                                   {});
        std::array<int, 2> tinted{};
        for (Events events; game->status().ticks < 400; game->step(fire, events)) {
            for (const bool flashes : {false, true}) {
                DrawList list;
                game->draw(list, {.flashes = flashes, .light = flashes ? 255 : 0});
                tinted[flashes] += std::ranges::count_if(list.items(), [](const DrawItem& item) {
                    // Black is the rim of an enemy's shot.
                    return item.shape >= 0 && item.tint != noTint && item.tint != Colour::rgb(0);
                });
            }
        }
        QVERIFY(tinted[0] == 0 && tinted[1] > 60);
    }

    void aShadowShowsOnlyAgainstALitOrGreySky() {
        const Pack pack = packOf({.formationAt = {312, 100}, .alien = {{"shadow", true}}});
        const auto stage = stageOf(pack, "test");
        const auto shows = [&](const View& view) {
            DrawList list;
            modes().front()->start(stage, {})->draw(list, view);
            picture::Picture picture;
            picture.reset({0, 0, usualSceneSize.w, usualSceneSize.h});
            picture::StageArt(*stage, pack.assets.atlas).draw(list, {}, wholeTick, picture);
            Image image(usualSceneSize, Colour::rgb(0));
            picture::rasterise(picture, image);
            return image.at(311, 108) != image.at(312, 108);
        };
        QVERIFY(!shows({}) && shows({.light = 200}) && shows({.flashes = false}));
    }
};

RAIDERS_TEST(FlashesTest)

} // namespace flashes_test

#include "flashes_test.moc"
