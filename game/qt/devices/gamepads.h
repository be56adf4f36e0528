#pragma once

#include "player/input_events.h"
#include "qt/devices/sdl_subsystem.h"

#include <bitset>
#include <map>
#include <vector>

namespace pr::devices {

using player::PadButton;
using player::PadEvent;

/// Every connected gamepad, as if they were one. They may come and go at any time.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// What has happened since the last call.
    std::vector<PadEvent> poll();
    bool isEmpty() const { return m_pads.empty(); }

private:
    using Buttons = std::bitset<8>;
    struct Pad {
        /// By SDL's numbers for buttons and axes.
        std::map<int, bool> buttons;
        std::map<int, int> axes;

        Buttons held() const;
    };

    void reportChanges(std::vector<PadEvent>& events);

    SdlSubsystem m_sdl;
    std::map<int, Pad> m_pads;
    Buttons m_held;
};

} // namespace pr::devices
