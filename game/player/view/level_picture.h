#pragma once

#include "picture/picture.h"

#include <string>

namespace pr {
struct Pack;
}

namespace pr::ui {

constexpr int heightOfLevelPicture(int width) {
    return std::max(1, width * 9 / 16);
}

/// A small picture of a level after some seconds of its pilot's play. `width` is in pixels.
picture::Texture pictureOfLevel(const Pack& pack, const std::string& level, int width);

} // namespace pr::ui
