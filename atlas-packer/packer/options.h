#pragma once

#include "codecs/png_codec.h"
#include "model/limits.h"
#include "model/node.h"

#include <functional>

namespace pr::packer {

using io::Effort;
const Names& effortNames();

inline constexpr int widestMargin = 256;

struct Options {
    /// How far each frame's edge pixels are repeated around it.
    int extrude = 1;
    /// Empty pixels between the gutters of neighbours.
    int padding = 0;
    /// Frames start at multiples of this.
    int align = 1;
    int maxSize = 4096;
    bool trim = true;
    bool rotate = false;
    /// Gives transparent pixels the colour of the nearest visible ones.
    bool bleed = false;
    bool powerOfTwo = false;
    Effort effort = Effort::Default;
    /// 0 for one on each core. The result does not depend on it.
    int threads = 0;
    /// Of all untrimmed images together.
    std::int64_t mostPixels = limits::atlasPixels;

    /// Told of long work, from any thread.
    std::function<void(std::string_view stage, std::size_t done, std::size_t total)> onProgress;
    void report(std::string_view stage, std::size_t done, std::size_t total) const;
};

/// From the "atlas" object of a project.
Options readOptions(const Node& node, Problems& warnings);

} // namespace pr::packer
