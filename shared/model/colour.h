#pragma once

#include <bit>
#include <cstdint>

namespace pr {

/// Straight alpha, never premultiplied.
struct alignas(4) Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    static constexpr Colour rgb(std::uint32_t hex, int alpha = 255) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex), static_cast<std::uint8_t>(alpha)};
    }
    constexpr std::uint32_t hex() const {
        return (std::uint32_t{r} << 16) | (std::uint32_t{g} << 8) | b;
    }
    constexpr Colour withAlpha(int alpha) const { return rgb(hex(), alpha); }
    constexpr bool operator==(const Colour& other) const {
        return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
    }
};

/// `from` at amount 0, `to` at amount 255.
constexpr Colour mixed(Colour from, Colour to, int amount) {
    const auto mix = [amount](int a, int b) {
        return static_cast<std::uint8_t>(((a * (255 - amount)) + (b * amount) + 127) / 255);
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

} // namespace pr
