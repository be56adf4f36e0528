#pragma once

#include "player/fingers.h"

#include <map>

namespace pr::player {

/// Which game buttons are down. A press and its release between two ticks still count for one.
class Controls {
public:
    /// `source` tells one physical key or gamepad button from another.
    void press(int source, sim::Button button) {
        m_held[source] = button;
        m_latched = m_latched.with(button);
    }
    void release(int source) { m_held.erase(source); }
    void point(Point at, Size scene) { m_latched = m_latched.pointingAt(at, scene); }
    /// For when releases will go elsewhere.
    void releaseAll() { *this = {}; }
    Fingers& fingers() { return m_fingers; }

    /// The input for one tick.
    sim::Input take(const std::optional<Playfield>& field) {
        const sim::Input touched = field ? m_fingers.take(*field) : sim::Input{};
        sim::Input input = touched.pointer() ? touched : m_latched;
        input.buttons = touched.buttons | m_latched.buttons;
        m_latched = {};
        for (const auto& [source, button] : m_held) {
            input = input.with(button);
        }
        return input;
    }

private:
    std::map<int, sim::Button> m_held;
    sim::Input m_latched;
    Fingers m_fingers;
};

} // namespace pr::player
