#pragma once

#include "player/player.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"
#include "portable/test_host.h"

namespace pr::test {

/// Someone at a game without a window, on a clock that only they move. It starts on a phone.
struct Visit {
    using Phase = player::PointerEvent::Phase;
    static constexpr std::chrono::microseconds tick{16'667};

    explicit Visit(std::shared_ptr<const Pack> pack, player::Device device = player::Device::Touch)
        : player(std::move(pack), {.seed = 1, .device = device}, host) {
        host.time = std::chrono::seconds(100);
        context().screens().show(titleScreen(context()));
        frames(1);
    }

    player::Context& context() { return player.context(); }
    player::Screen& top() { return context().screens().top(); }
    const sim::Run& run() { return context().runView()->run(); }
    std::vector<sim::Input> inputs() { return run().record().segments.back().inputs; }

    void frames(int count) {
        while (count-- > 0) {
            host.time += tick;
            player.drawFrame(picture, surface, tick, density);
        }
    }
    /// Long enough for the next press not to be taken for hammering.
    void rest() { frames(40); }

    bool shows(const std::string& name) { return context().layOut(top()).find(name) != nullptr; }
    picture::DeviceRect areaOf(const std::string& name) {
        const ui::Layout layout = context().layOut(top());
        const ui::Layout::Item* item = layout.find(name);
        return item ? context().room().anchor.toDevice(layout.seen(*item, top().cursor().scroll))
                    : picture::DeviceRect{};
    }

    void touch(Phase phase, picture::DevicePoint at, int finger = 1) {
        player.pointer().handle({phase, at, finger});
    }
    void tap(picture::DevicePoint at, int finger = 1) {
        touch(Phase::Down, at, finger);
        touch(Phase::Up, at, finger);
        frames(1);
    }
    void tap(const std::string& name) {
        rest();
        tap(areaOf(name).centre());
    }
    void hold(int key, bool isRepeat = false) {
        player.input().keyPressed({.key = key, .source = key, .isRepeat = isRepeat});
    }
    void press(int key) {
        hold(key);
        player.input().keyReleased(key);
        frames(1);
    }
    /// Past the level's card, by the device in use.
    void start(const std::string& level) {
        play(context(), {"", level});
        rest();
        context().device() == player::Device::Touch ? tap("start") : press(keys::enter);
    }

    TestHost host;
    picture::DeviceSize surface{1170, 2532};
    double density = 3;
    picture::Picture picture;
    player::Player player;
};

} // namespace pr::test
