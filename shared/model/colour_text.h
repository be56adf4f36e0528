#pragma once

#include "model/colour.h"

#include <charconv>
#include <optional>
#include <string_view>

namespace pr {

/// Of "#rrggbb".
inline std::optional<Colour> colourNamed(std::string_view text) {
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    return Colour::rgb(hex);
}

} // namespace pr
