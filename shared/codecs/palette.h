#pragma once

#include "codecs/colour_counts.h"
#include "model/image.h"

namespace pr::io {

/// A few colours that stand for many. Transparent is always the first. Only whole numbers are used,
/// so every system gives the same result.
class Palette {
public:
    /// Premultiplied red, green, blue and alpha, in eighths of a level.
    using Shade = std::array<int, 4>;

    /// `prices` are added to the squared distances from the colours, in the units of a Shade.
    explicit Palette(std::vector<Colour> colours, std::vector<int> prices = {});
    /// For a palette in the making, whose shades lie between the colours.
    Palette(std::vector<Shade> shades, std::vector<int> prices);

    const std::vector<Colour>& colours() const { return m_colours; }

    /// Transparent stays so, and opaque does. A `guess` that is near only makes it quicker.
    int indexOf(Colour colour, int guess = 0) const;
    int indexOf(const Shade& shade, bool isOpaque, int guess) const;

    /// Each pixel depends on its own colour alone.
    void apply(Image& image) const;
    /// Each pixel depends on its colour and its place, which for the first one is `corner`. So what
    /// stands still in an animation does not shimmer, as it would if errors were diffused.
    void dither(Image& image, Point corner) const;

    static constexpr int perLevel = 8;
    static Shade shadeOf(Colour colour);
    static Colour colourOf(const Shade& shade);
    static int distance(const Shade& a, const Shade& b) {
        const auto square = [&](int channel) {
            return (a[channel] - b[channel]) * (a[channel] - b[channel]);
        };
        return square(0) + square(1) + square(2) + square(3);
    }

private:
    std::vector<Shade> m_shades;
    std::vector<Colour> m_colours;
    std::vector<int> m_prices;
    /// For each entry a row of all entries, nearest first: the distance times 256, plus the index.
    std::vector<std::uint32_t> m_neighbours;
};

} // namespace pr::io
