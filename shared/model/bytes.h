#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pr {

/// The number that up to four bytes hold, the highest first.
constexpr std::uint32_t bigEndian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) {
        number = (number << 8) | static_cast<std::uint8_t>(byte);
    }
    return number;
}

/// The same, the lowest first.
constexpr std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (std::size_t index = bytes.size(); index > 0; --index) {
        number = (number << 8) | static_cast<std::uint8_t>(bytes[index - 1]);
    }
    return number;
}

/// The four bytes of a number, the lowest first.
inline std::string asLittleEndian(std::size_t number) {
    return {char(number), char(number >> 8), char(number >> 16), char(number >> 24)};
}

} // namespace pr
