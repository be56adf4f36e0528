#pragma once

#include "player/fixed_step.h"

#include <map>
#include <optional>

namespace pr::player {

/// Keeps what was held or hammered on one screen from acting on the next. A *source* is a key, a
/// button of a gamepad, or the pointer.
class PressGuard {
public:
    /// All fingers and the mouse.
    static constexpr int pointer = INT32_MIN;
    /// A press that comes sooner than this after the last one is part of the same burst.
    static constexpr Time rest = std::chrono::milliseconds(300);
    /// The longer limit for a source that was in use on a screen that ended by itself, since the
    /// player may still be tapping it slowly.
    static constexpr Time longRest = 2 * rest;

    /// Which presses the screen in front accepts from a burst that began on an earlier screen.
    enum class Care {
        /// A second press, but no hammering.
        Menu,
        /// All, since the player of a running level must not be left helpless.
        Action,
        /// Nothing, since each press is a shot that cannot be taken back.
        Shot,
    };

    /// Says whether this press counts.
    bool press(int source, Time now, Care care);
    /// Whether its latest press counted, and was on the screen that is still in front.
    bool isLive(int source) const;
    void release(int source, Time now);
    /// The press that is being acted on, if any.
    void setCause(std::optional<int> source) { m_cause = source; }
    /// Another screen is in front. `wasPlaying` is whether the last one was a running level.
    void noteChange(Time now, bool wasPlaying);

private:
    enum class Carried { No, Recent, Hammered };

    struct Source {
        Time lastActive{};
        Time restNeeded = rest;
        /// On the screen in front.
        int pressesInBurst = 0;
        bool isLive = false;
        bool isHeld = false;
        Carried carried = Carried::No;
    };

    std::map<int, Source> m_sources;
    std::optional<int> m_cause;
};

} // namespace pr::player
