#pragma once

#include "player/frame_times.h"
#include "player/input_router.h"
#include "player/pointer_router.h"

namespace pr::player {

/// The whole game but for its window and devices. A host gives it input, asks it for frames, and
/// plays its mixer.
class Player {
public:
    /// It has no screen yet. `host` outlives it.
    Player(std::shared_ptr<const Pack> pack, PlayerOptions options, Host& host);

    Context& context() { return m_context; }
    InputRouter& input() { return m_input; }
    PointerRouter& pointer() { return m_pointer; }

    /// Runs the ticks that are due by the host's clock, and draws. `period` is the display's, and
    /// `density` is as a Viewing has it.
    void drawFrame(picture::Picture& picture, picture::DeviceSize surface, Time period,
                   double density = 1);
    /// Whether the last frame wants a next one. If not, the host may sleep until there is input.
    bool isRunning() const { return m_isRunning; }
    const FrameTimes& frameTimes() const { return m_frameTimes; }

    /// Ends what is being played, so that its score or its place is kept. For a host that may be
    /// ended without destroying the player, as a browser's tab is.
    void close();

private:
    void runTicks(Time period);
    void drawRemark(ui::Pen& pen, const ui::Room& room);

    Context m_context;
    InputRouter m_input{m_context};
    PointerRouter m_pointer{m_context};
    FixedStep m_step;
    bool m_isRunning = false;
    Time m_lastFrame{};
    FrameTimes m_frameTimes;
    int m_lastTurn = 0;
    std::optional<bool> m_wasUpright;
};

} // namespace pr::player
