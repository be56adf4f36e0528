#include "player/player.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"
#include "portable/test_host.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

namespace touch_test {

using namespace pr;
using namespace pr::player;
using namespace pr::test;
using Phase = TouchControls::Phase;

class TouchTest : public QObject {
    Q_OBJECT

    static constexpr picture::DeviceSize phone{2532, 1170};
    const TouchLayout m_layout = TouchLayout::of(phone, 3);
    TestHost m_host;
    std::optional<Player> m_player;

    const Screen& top() { return m_player->context().screens().top(); }

    void tap(picture::DevicePoint at) {
        m_player->touch(9, Phase::Down, at);
        m_player->touch(9, Phase::Up, at);
    }

    void start(const std::string& level) {
        play(m_player.emplace(bundledPack(), PlayerOptions{.usesTouch = true}, m_host).context(),
             {"", level});
        picture::Picture picture;
        m_player->drawFrame(picture, phone, std::chrono::milliseconds(16), 3);
        tap(m_layout.scene.centre());
        QVERIFY(top().isPlaying());
    }

    sim::Input nextInput() {
        m_player->context().screens().tick();
        return m_player->context().runView()->run().record().segments[0].inputs.back();
    }

private slots:
    void theControlsAreOnTheScreenAndNeverOverTheScene() {
        Random random(15);
        for (int trial = 0; trial < 2000; ++trial) {
            const double density = random.between(4, 14) / 4.0;
            const picture::DeviceSize surface{int(random.between(320, 1400) * density),
                                              int(random.between(320, 1400) * density)};
            const TouchLayout layout = TouchLayout::of(surface, density);
            const std::array parts{layout.scene, layout.cross, layout.fire, layout.pause,
                                   layout.fullScreen};
            for (const picture::DeviceRect& part : parts) {
                QVERIFY(!part.empty() && picture::DeviceRect::at({}, surface).contains(part));
                QCOMPARE(
                    std::ranges::count_if(parts, [&](auto other) { return other.overlaps(part); }),
                    1);
            }
        }
    }

    void twoThumbsMoveAndFireAndOneMaySlide() {
        start("first-light");
        // Raiders has no up, so a thumb that is a little high still goes left.
        m_player->touch(1, Phase::Down, m_layout.cross.corner());
        m_player->touch(2, Phase::Down, m_layout.fire.centre());
        QVERIFY(nextInput() == fire.with(sim::Button::Left));
        m_player->touch(1, Phase::Move, m_layout.scene.centre());
        QVERIFY(nextInput() == fire.with(sim::Button::Right));
        m_player->touch(1, Phase::Cancel, {});
        m_player->touch(2, Phase::Up, {});
        QVERIFY(nextInput() == sim::Input{});
    }

    void theBeeFliesDiagonally() {
        start("the-queen");
        m_player->touch(1, Phase::Down, m_layout.cross.corner());
        QVERIFY(nextInput() == sim::towards(-1, -1));
    }

    void onlyItsButtonPauses() {
        start("first-light");
        tap(m_layout.scene.centre());
        QVERIFY(top().isPlaying());
        tap(m_layout.pause.centre());
        QVERIFY(!top().isPlaying());
        tap(m_layout.fire.centre());
        QVERIFY(top().isPlaying());
    }

    void inVolleyAFingerAimsAndLiftingItFires() {
        start("first-drop");
        m_player->touch(1, Phase::Down, m_layout.scene.centre());
        const sim::Input aiming = nextInput();
        QVERIFY(aiming.pointer() && aiming.buttons == 0);
        m_player->touch(1, Phase::Up, m_layout.scene.centre());
        QVERIFY(nextInput().holds(sim::Button::Fire));
    }
};

RAIDERS_TEST(TouchTest)

} // namespace touch_test

#include "touch_test.moc"
