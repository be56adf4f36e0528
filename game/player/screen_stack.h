#pragma once

#include "player/controls.h"
#include "player/screen.h"

namespace pr::player {

/// The screens that are open, one over the other. It is never empty.
class ScreenStack {
public:
    /// `onChange` is called whenever a screen may have changed.
    ScreenStack(Controls& controls, std::function<void()> onChange);

    /// In place of all that is open.
    void show(ScreenPtr screen);
    void push(ScreenPtr screen);
    /// Closes a screen that was pushed. The press that did so goes no further.
    void close(const Screen& screen);

    Screen& top() const { return *m_screens.back(); }
    /// The highest that has a scene.
    Screen& scene() const;

    /// Keeps the top screen alive while it handles something.
    void dispatch(const std::function<void(Screen&)>& handle);
    void tick();
    void command(Command command);
    /// For when the player's attention has gone elsewhere.
    void interrupt();

private:
    Controls& m_controls;
    std::function<void()> m_onChange;
    std::vector<ScreenPtr> m_screens{std::make_shared<Screen>()};
};

} // namespace pr::player
