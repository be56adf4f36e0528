#pragma once

#include "sim/input.h"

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
    /// For a press that a menu has used.
    void forgetPresses() { m_latched = {}; }

    /// The input for one tick.
    sim::Input take() {
        sim::Input input = m_latched;
        m_latched = {};
        for (const auto& [source, button] : m_held) {
            input = input.with(button);
        }
        return input;
    }

private:
    std::map<int, sim::Button> m_held;
    sim::Input m_latched;
};

} // namespace pr::player
