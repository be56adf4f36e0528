#include "importers/blend_modes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pr::packer {
namespace {

constexpr int full = 255;

template <class Mix>
Colour eachChannel(Colour bottom, Colour top, int alpha, const Mix& mix) {
    const auto channel = [&](int under, int over) {
        return static_cast<std::uint8_t>(mix(under, over));
    };
    return {channel(bottom.r, top.r), channel(bottom.g, top.g), channel(bottom.b, top.b),
            static_cast<std::uint8_t>(alpha)};
}

Colour paintedOver(Colour bottom, Colour top, int opacity) {
    const int cover = times255ths(top.a, opacity);
    if (bottom.a == 0) {
        return top.withAlpha(cover);
    }
    const int alpha = cover + bottom.a - times255ths(bottom.a, cover);
    return eachChannel(bottom, top, alpha, [&](int under, int over) {
        return under + ((over - under) * cover / alpha);
    });
}

Colour fadedTo(Colour from, Colour to, int amount) {
    return eachChannel(from, to, from.a, [&](int start, int end) {
        return start + times255ths(end - start, amount);
    });
}

/// No more than 1, and 0 for 0 / 0.
int quotient(int top, int bottom) {
    return top == 0 ? 0 : top >= bottom ? full : ((top * full) + (bottom / 2)) / bottom;
}

int screened(int a, int b) {
    return a + b - times255ths(a, b);
}

int hardLit(int lit, int light) {
    return 2 * light <= full ? times255ths(lit, 2 * light) : screened(lit, (2 * light) - full);
}

int softLit(double lit, double light) {
    const double brightest = lit <= 0.25 ? ((((16 * lit) - 12) * lit) + 4) * lit : std::sqrt(lit);
    const double result = light <= 0.5 ? lit - ((1 - (2 * light)) * lit * (1 - lit))
                                       : lit + (((2 * light) - 1) * (brightest - lit));
    return static_cast<int>(std::lround(result * full));
}

int blendChannel(BlendMode mode, int under, int over) {
    switch (mode) {
    case BlendMode::Multiply:
        return times255ths(under, over);
    case BlendMode::Screen:
        return screened(under, over);
    case BlendMode::Overlay:
        return hardLit(over, under);
    case BlendMode::Darken:
        return std::min(under, over);
    case BlendMode::Lighten:
        return std::max(under, over);
    case BlendMode::ColourDodge:
        return quotient(under, full - over);
    case BlendMode::ColourBurn:
        return full - quotient(full - under, over);
    case BlendMode::HardLight:
        return hardLit(under, over);
    case BlendMode::SoftLight:
        return softLit(under / 255.0, over / 255.0);
    case BlendMode::Difference:
        return std::abs(under - over);
    case BlendMode::Exclusion:
        return under + over - (2 * times255ths(under, over));
    case BlendMode::Addition:
        return std::min(under + over, full);
    case BlendMode::Subtract:
        return std::max(under - over, 0);
    case BlendMode::Divide:
        return quotient(under, over);
    default:
        return over;
    }
}

using Fractions = std::array<double, 3>;

double luminosityOf(const Fractions& colour) {
    return (0.3 * colour[0]) + (0.59 * colour[1]) + (0.11 * colour[2]);
}

double saturationOf(const Fractions& colour) {
    return std::ranges::max(colour) - std::ranges::min(colour);
}

Fractions withLuminosity(Fractions colour, double wanted) {
    const double lift = wanted - luminosityOf(colour);
    std::ranges::for_each(colour, [&](double& channel) { channel += lift; });
    const double grey = luminosityOf(colour);
    const auto [least, most] = std::ranges::minmax(colour);
    for (double& channel : colour) {
        channel = least < 0 ? grey + ((channel - grey) * grey / (grey - least)) : channel;
        channel = most > 1 ? grey + ((channel - grey) * (1 - grey) / (most - grey)) : channel;
    }
    return colour;
}

Fractions withSaturation(Fractions colour, double wanted) {
    const Fractions before = colour;
    const auto [least, most] = std::ranges::minmax(colour);
    for (double& channel : colour) {
        channel = most == least ? 0 : (channel - least) * wanted / (most - least);
    }
    colour[before[2] == most ? 2 : before[1] == most ? 1 : 0] = most == least ? 0 : wanted;
    // Where green ties for the lowest, Aseprite 1.2 leaves the first of the two as it was.
    if (before[1] == least && (before[0] == least || before[2] == least)) {
        const int first = before[0] == least ? 0 : 1;
        colour[first] = before[first];
    }
    return colour;
}

Colour blendWhole(BlendMode mode, Colour bottom, Colour top) {
    const Fractions under{bottom.r / 255.0, bottom.g / 255.0, bottom.b / 255.0};
    const Fractions over{top.r / 255.0, top.g / 255.0, top.b / 255.0};
    const Fractions tinted = mode == BlendMode::Hue ? withSaturation(over, saturationOf(under))
                             : mode == BlendMode::Saturation
                                 ? withSaturation(under, saturationOf(over))
                             : mode == BlendMode::Colour ? over
                                                         : under;
    const Fractions result =
        withLuminosity(tinted, luminosityOf(mode == BlendMode::Luminosity ? over : under));
    const auto channel = [&](int index) {
        return static_cast<std::uint8_t>(result[index] > 0 ? std::min(result[index], 1.0) * full
                                                           : 0);
    };
    return {channel(0), channel(1), channel(2), top.a};
}

} // namespace

int times255ths(int a, int b) {
    const int product = (a * b) + 128;
    return (product + (product >> 8)) >> 8;
}

Colour blend(BlendMode mode, Colour bottom, Colour top, int opacity) {
    const Colour plain = paintedOver(bottom, top, opacity);
    if (mode == BlendMode::Normal || bottom.a == 0) {
        return plain;
    }
    const Colour mix = mode >= BlendMode::Hue && mode <= BlendMode::Luminosity
                           ? blendWhole(mode, bottom, top)
                           : eachChannel(bottom, top, top.a, [&](int under, int over) {
                                 return blendChannel(mode, under, over);
                             });
    // The mode only counts as far as there is something to blend with.
    const Colour blended = paintedOver(bottom, mix, opacity);
    return fadedTo(fadedTo(plain, blended, bottom.a), blended,
                   times255ths(bottom.a, times255ths(top.a, opacity)));
}

} // namespace pr::packer
