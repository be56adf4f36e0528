#pragma once

#include "player/input_events.h"
#include "sim/mode.h"

#include <array>
#include <deque>

namespace pr::player {

/// A level that takes the player's input, as it lies on the screen.
struct Playfield {
    const sim::Mode* mode = nullptr;
    /// Of the level's own pixels.
    picture::Anchor anchor;
    Size size;
    Point player;
    /// As a Viewing has it.
    double density = 1;
    /// Whether the mode's screen buttons are there.
    bool hasButtons = false;
};

/// Where the touch buttons lie. Both are empty for a player who uses gestures.
struct TouchButtons {
    picture::DeviceRect cross;
    picture::DeviceRect fire;
    /// This one is there with gestures too, in a mode that has bombs.
    picture::DeviceRect bomb;
};

/// Turns what fingers do in a level into its buttons. So a replay knows nothing of gestures.
class Fingers {
public:
    void touch(const PointerEvent& event, const Playfield& field, const TouchButtons& buttons);
    /// The input for one tick.
    sim::Input take(const Playfield& field);

    /// On the touch buttons.
    sim::Input held() const;
    bool isAiming() const;
    /// Whether lifting the finger that aims would now fire nothing.
    bool isCallingOff() const { return m_isCallingOff; }

private:
    /// What a finger came down as. It stays that until it is lifted.
    enum class Use { Cross, Fire, Bomb, Drag, Swipe, Aim, Nothing };

    struct Finger {
        Use use = Use::Nothing;
        picture::DevicePoint from;
        sim::Input holds;
    };

    /// One axis of a drag.
    struct Pull {
        /// How far the player has yet to go, and which way the finger has asked for.
        int owed = 0;
        int way = 0;
        sim::Ticks stuckFor = 0;

        void add(int distance);
        /// -1, 0 or 1. `moved` is how far the player has come since the last tick.
        int next(int moved, int slack);
    };

    Use useAt(picture::DevicePoint at, const Playfield& field, const TouchButtons& buttons) const;
    bool hasOne(Use use) const;
    void drag(Finger& finger, picture::DevicePoint to, const Playfield& field);
    void swipe(Finger& finger, picture::DevicePoint to, const Playfield& field);
    void aim(const PointerEvent& event, const Playfield& field);

    std::map<int, Finger> m_fingers;
    /// What has happened since the last tick.
    sim::Input m_latched;
    std::deque<sim::Input> m_swipes;
    std::array<Pull, 2> m_pulls;
    Point m_player;
    bool m_isCallingOff = false;
};

} // namespace pr::player
