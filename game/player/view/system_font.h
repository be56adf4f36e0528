#pragma once

#include "model/image.h"

#include <string>

namespace pr::ui {

/// The host's own font, for text that the pixel font lacks.
class SystemFont {
public:
    virtual ~SystemFont() = default;

    /// How wide the line is, in multiples of the font's size.
    virtual double widthOf(const std::string& line) const = 0;
    /// White on transparent. The font's size and the baseline's row are in the image's pixels.
    virtual Image draw(const std::string& line, Size image, double fontSize,
                       int baseline) const = 0;
};

} // namespace pr::ui
