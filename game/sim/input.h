#pragma once

#include "model/geometry.h"

#include <cstdint>
#include <optional>

namespace pr::sim {

enum class Button : std::uint8_t {
    Left = 1,
    Right = 2,
    Up = 4,
    Down = 8,
    Fire = 16,
    Focus = 32,
    Bomb = 64
};

/// All that the player says in one tick.
struct Input {
    static constexpr int allButtons = 127;
    /// The directions and Fire.
    static constexpr int usualButtons = 31;

    std::uint8_t buttons = 0;
    /// Where in the scene the pointer has moved to; -1 in a tick in which it has not.
    std::int16_t x = -1;
    std::int16_t y = -1;

    constexpr bool holds(Button button) const { return (buttons & std::uint8_t(button)) != 0; }
    constexpr Input with(Button button) const {
        return {static_cast<std::uint8_t>(buttons | std::uint8_t(button)), x, y};
    }
    /// Only the buttons that were not down in `earlier`.
    constexpr Input since(Input earlier) const {
        return {static_cast<std::uint8_t>(buttons & ~earlier.buttons)};
    }
    /// -1, 0 or 1.
    constexpr int across() const { return int(holds(Button::Right)) - int(holds(Button::Left)); }
    constexpr int down() const { return int(holds(Button::Down)) - int(holds(Button::Up)); }

    constexpr std::optional<Point> pointer() const {
        return x < 0 ? std::nullopt : std::optional(Point{x, y});
    }
    constexpr Input pointingAt(Point at, Size scene) const {
        return {buttons, static_cast<std::int16_t>(std::clamp(at.x, 0, scene.w - 1)),
                static_cast<std::int16_t>(std::clamp(at.y, 0, scene.h - 1))};
    }

    bool operator==(const Input&) const = default;
};

/// The buttons that lead in a direction.
constexpr Input towards(int across, int down) {
    Input input;
    if (across != 0) {
        input = input.with(across < 0 ? Button::Left : Button::Right);
    }
    if (down != 0) {
        input = input.with(down < 0 ? Button::Up : Button::Down);
    }
    return input;
}

} // namespace pr::sim
