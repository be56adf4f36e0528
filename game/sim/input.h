#pragma once

#include <cstdint>

namespace pr::sim {

enum class Button : std::uint8_t { Left = 1, Right = 2, Up = 4, Down = 8, Fire = 16 };

/// All that the player says in one tick.
struct Input {
    static constexpr int allButtons = 31;
    std::uint8_t buttons = 0;

    constexpr bool holds(Button button) const { return (buttons & std::uint8_t(button)) != 0; }
    constexpr Input with(Button button) const {
        return {static_cast<std::uint8_t>(buttons | std::uint8_t(button))};
    }
    bool operator==(const Input&) const = default;
};

} // namespace pr::sim
