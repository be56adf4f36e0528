#pragma once

#include "model/colour.h"

namespace pr::packer {

/// In the order of their numbers in an .aseprite file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// The product of two fractions of 255. The first may be negative.
int times255ths(int a, int b);

/// `top` over `bottom`. The modes are those of the W3C's "Compositing and Blending"; how each step
/// is rounded, and how translucent pixels take part, is as in Aseprite.
Colour blend(BlendMode mode, Colour bottom, Colour top, int opacity);

} // namespace pr::packer
