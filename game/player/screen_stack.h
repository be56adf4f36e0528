#pragma once

#include "player/controls.h"
#include "player/press_guard.h"
#include "player/screen.h"

namespace pr::player {

/// The screens that are open, one over the other. It is never empty.
class ScreenStack {
public:
    /// `onChange` is called whenever a screen may have changed.
    ScreenStack(Controls& controls, Clock clock, std::function<void()> onChange);

    /// In place of all that is open.
    void show(ScreenPtr screen);
    void push(ScreenPtr screen);
    /// Closes a screen that was pushed.
    void close(const Screen& screen);
    /// Ends all presses, as each change of screen does. For a screen that now offers other things.
    void turnOver();
    /// Counts those changes. A press belongs to the turn in which it began.
    int turn() const { return m_turn; }
    PressGuard& guard() { return m_guard; }

    Screen& top() const { return *m_screens.back(); }
    /// The highest that has a scene.
    Screen& scene() const;
    /// That of the highest screen that has one.
    std::function<void()> retry() const;

    /// Keeps the top screen alive while it handles something.
    void dispatch(const std::function<void(Screen&)>& handle);
    void tick();
    /// For when the player's attention has gone elsewhere.
    void interrupt();

private:
    Controls& m_controls;
    Clock m_clock;
    std::function<void()> m_onChange;
    PressGuard m_guard;
    int m_turn = 0;
    bool m_wasPlaying = false;
    std::vector<ScreenPtr> m_screens{std::make_shared<Screen>()};
};

} // namespace pr::player
