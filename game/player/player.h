#pragma once

#include "player/frame_times.h"
#include "player/input_router.h"
#include "player/touch_controls.h"

namespace pr::player {

/// The whole game but for its window and devices. A host gives it input, asks it for frames, and
/// plays its mixer.
class Player {
public:
    /// It has no screen yet. `host` outlives it.
    Player(std::shared_ptr<const Pack> pack, PlayerOptions options, Host& host);

    Context& context() { return m_context; }
    InputRouter& input() { return m_input; }

    void touch(int finger, TouchControls::Phase phase, picture::DevicePoint at) {
        m_touch.touch(finger, phase, at, toScene(at));
    }

    /// Runs the ticks that are due by the host's clock, and draws. `period` is the display's, and
    /// `density` is as for a TouchLayout.
    void drawFrame(picture::Picture& picture, picture::DeviceSize surface, Time period,
                   double density = 1);
    /// Whether the last frame wants a next one. If not, the host may sleep until there is input.
    bool isRunning() const { return m_isRunning; }
    /// By where the last frame lay: in the level while that takes the input, and else in the menus.
    Point toScene(picture::DevicePoint point) const { return m_pointedAt.toScene(point); }
    const FrameTimes& frameTimes() const { return m_frameTimes; }

    /// Ends what is being played, so that its score or its place is kept. For a host that may be
    /// ended without destroying the player, as a browser's tab is.
    void close();

private:
    void runTicks(Time period);

    Context m_context;
    InputRouter m_input{m_context};
    TouchControls m_touch{m_context, m_input};
    FixedStep m_step;
    bool m_isRunning = false;
    Time m_lastFrame{};
    FrameTimes m_frameTimes;
    picture::Anchor m_pointedAt;
};

} // namespace pr::player
