#include "codecs/palette.h"

#include <algorithm>
#include <climits>

namespace pr::io {
namespace {

std::vector<Palette::Shade> shadesOf(const std::vector<Colour>& colours) {
    std::vector<Palette::Shade> shades(colours.size());
    std::ranges::transform(colours, shades.begin(), Palette::shadeOf);
    return shades;
}

constexpr int ditherSteps = 16;

/// Bayer's matrix of 4x4.
int ditherThreshold(int x, int y) {
    const auto ofTwo = [](int column, int row) { return (2 * ((column ^ row) & 1)) + (row & 1); };
    return (4 * ofTwo(x, y)) + ofTwo(x >> 1, y >> 1);
}

/// What has been worked out for the colours that were met last.
template <class Result>
class RecentColours {
public:
    template <class Find>
    const Result& get(Colour colour, const Find& find) {
        Entry& entry =
            m_entries[(std::bit_cast<std::uint32_t>(colour) * 0x9e3779b1U) >> (32 - bits)];
        if (entry.colour != colour) {
            entry = {colour, find()};
        }
        return entry.result;
    }

private:
    struct Entry {
        Colour colour;
        Result result{};
    };
    static constexpr int bits = 11;
    std::array<Entry, 1 << bits> m_entries{};
};

} // namespace

Palette::Palette(std::vector<Colour> colours, std::vector<int> prices)
    : Palette(shadesOf(colours), std::move(prices)) {
    m_colours = std::move(colours);
}

Palette::Palette(std::vector<Shade> shades, std::vector<int> prices)
    : m_shades(std::move(shades)), m_prices(std::move(prices)) {
    m_prices.resize(m_shades.size());
    for (const Shade& from : m_shades) {
        for (std::uint32_t to = 0; to < m_shades.size(); ++to) {
            m_neighbours.push_back((static_cast<std::uint32_t>(distance(from, m_shades[to])) << 8) |
                                   to);
        }
        std::sort(m_neighbours.end() - std::ssize(m_shades), m_neighbours.end());
    }
}

Palette::Shade Palette::shadeOf(Colour colour) {
    const Colour shown = timesAlpha(colour);
    return {shown.r * perLevel, shown.g * perLevel, shown.b * perLevel, shown.a * perLevel};
}

Colour Palette::colourOf(const Shade& shade) {
    const int alpha = (shade[3] + (perLevel / 2)) / perLevel;
    const auto straight = [&](int channel) {
        const int whole = alpha * perLevel;
        return static_cast<std::uint8_t>(
            std::min(255, ((shade[channel] * 255) + (whole / 2)) / whole));
    };
    return alpha == 0
               ? Colour{}
               : Colour{straight(0), straight(1), straight(2), static_cast<std::uint8_t>(alpha)};
}

int Palette::indexOf(const Shade& shade, bool isOpaque, int guess) const {
    const int fromGuess = distance(shade, m_shades[guess]);
    int best = 0;
    int least = INT_MAX / 4;
    for (const std::uint32_t entry :
         std::span(m_neighbours).subspan(guess * m_shades.size(), m_shades.size())) {
        // By the triangle inequality, this one and all further ones are too far away.
        if (static_cast<int>(entry >> 8) > 2 * (fromGuess + least)) {
            break;
        }
        const int index = static_cast<int>(entry & 0xff);
        const int cost = distance(shade, m_shades[index]) + m_prices[index];
        if (std::pair(cost, index) < std::pair(least, best) &&
            (!isOpaque || m_shades[index][3] == 255 * perLevel)) {
            least = cost;
            best = index;
        }
    }
    return best;
}

int Palette::indexOf(Colour colour, int guess) const {
    return colour.a == 0 ? 0 : indexOf(shadeOf(colour), colour.a == 255, guess);
}

void Palette::apply(Image& image) const {
    RecentColours<int> recent;
    int index = 0;
    for (Colour& colour : image.pixels()) {
        index = recent.get(colour, [&] { return indexOf(colour, index); });
        colour = m_colours[index];
    }
}

void Palette::dither(Image& image, Point corner) const {
    // Each step makes up for the error of those before it, so that the mean of all is the colour.
    using Mix = std::array<std::uint8_t, ditherSteps>;
    int index = 0;
    const auto mixFor = [&](Colour colour) {
        const Shade wanted = shadeOf(colour);
        Shade aim = wanted;
        Mix mix{};
        for (std::uint8_t& step : mix) {
            index = colour.a == 0 ? 0 : indexOf(aim, colour.a == 255, index);
            step = static_cast<std::uint8_t>(index);
            for (std::size_t channel = 0; channel < aim.size(); ++channel) {
                // An error that no colour can make up for fades, and brings no stray dots.
                const int owed = (aim[channel] - m_shades[index][channel]) * 7 / 8;
                aim[channel] = std::clamp(wanted[channel] + owed, 0, 255 * perLevel);
            }
        }
        std::ranges::sort(mix, {}, [&](int each) {
            const Shade& shade = m_shades[each];
            return std::pair((3 * shade[0]) + (6 * shade[1]) + shade[2] + shade[3], each);
        });
        return mix;
    };
    RecentColours<Mix> recent;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            Colour& colour = image.at(x, y);
            const Mix& mix = recent.get(colour, [&] { return mixFor(colour); });
            colour = m_colours[mix[ditherThreshold(corner.x + x, corner.y + y)]];
        }
    }
}

} // namespace pr::io
