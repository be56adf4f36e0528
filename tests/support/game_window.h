#pragma once

#include "desktop/image_file.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"
#include "qt/game_widget.h"
#include "support/scratch.h"

namespace pr::test {

/// The real widget, on a clock that only the test moves.
struct Window {
    explicit Window(const std::shared_ptr<const Pack>& pack)
        : widget(nullptr, [this] { return now; }) {
        widget.resize(640, 360);
        reopen(pack);
        widget.show();
        if (!QTest::qWaitForWindowExposed(&widget)) {
            qFatal("The window did not appear.");
        }
    }

    /// As after quitting and starting again.
    void reopen(const std::shared_ptr<const Pack>& pack) {
        widget.open(pack, {.seed = 1}, [this] { hasQuit = true; }, scratch.path("user"));
        gameContext().screens().show(titleScreen(gameContext()));
    }

    player::Context& gameContext() { return widget.gameContext(); }
    const sim::Run& run() { return gameContext().runView()->run(); }

    /// Through paintGL().
    Image frame(player::Time after = {}) {
        now += after;
        return io::fromQt(widget.glView()->grabFramebuffer());
    }
    void ticks(int count) {
        while (count-- > 0 && gameContext().screens().top().isAnimated()) {
            gameContext().screens().tick();
        }
    }
    void keys(std::initializer_list<Qt::Key> list) {
        for (const Qt::Key key : list) {
            rest();
            QTest::keyClick(&widget, key);
        }
    }
    /// In a menu, so that the next press is not taken for hammering.
    void rest() { now += std::chrono::seconds(gameContext().screens().top().playfield() ? 0 : 1); }
    /// On the box with this name.
    void click(const char* name) {
        frame();
        const ui::Layout layout = gameContext().layOut(gameContext().screens().top());
        const picture::DevicePoint at =
            gameContext().room().anchor.toDevice(layout.find(name)->area).centre();
        click(Point{at.x, at.y});
    }
    void click(Point at) {
        rest();
        frame();
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {at.x, at.y});
    }
    void start(const player::PlayRequest& playRequest) {
        play(gameContext(), playRequest);
        keys({Qt::Key_P});
        frame();
    }

    Scratch scratch;
    player::Time now = std::chrono::seconds(100);
    bool hasQuit = false;
    player::GameWidget widget;
};

} // namespace pr::test
