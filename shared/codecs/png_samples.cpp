#include "codecs/png_samples.h"

#include <array>

namespace pr::io {
namespace {

constexpr std::size_t mostPaletteColours = 256;

/// A small hash table of colours' indices. The standard one would take most of a small sheet's
/// time.
class ColourIndices {
public:
    /// -1 for a colour that has none yet.
    int& operator[](Colour colour) {
        std::size_t slot = (std::bit_cast<std::uint32_t>(colour) * 0x9e3779b1U) >> (32 - slotBits);
        while (m_slots[slot].index >= 0 && m_slots[slot].colour != colour) {
            slot = (slot + 1) % m_slots.size();
        }
        m_slots[slot].colour = colour;
        return m_slots[slot].index;
    }

private:
    struct Slot {
        Colour colour;
        int index = -1;
    };
    static constexpr int slotBits = 11;
    std::array<Slot, 1 << slotBits> m_slots;
};

} // namespace

PngSamples::PngSamples(const Image& image)
    : m_image(image), m_rowBytes(image.width() * sizeof(Colour)) {
    if (!tryPalette()) {
        dropChannels(
            std::ranges::all_of(image.pixels(), [](Colour c) { return c.r == c.g && c.g == c.b; }),
            std::ranges::all_of(image.pixels(), [](Colour c) { return c.a == 255; }));
    }
}

const std::uint8_t* PngSamples::row(int y) const {
    return m_type == Type::Rgba ? reinterpret_cast<const std::uint8_t*>(m_image.row(y).data())
                                : &m_narrowed[y * m_rowBytes];
}

bool PngSamples::tryPalette() {
    ColourIndices indices;
    std::vector<Colour> colours;
    for (const Colour colour : m_image.pixels()) {
        if (int& index = indices[colour]; index < 0) {
            if (colours.size() == mostPaletteColours) {
                return false;
            }
            index = 0;
            colours.push_back(colour);
        }
    }
    // Near colours get near indices, which the row filters gain from.
    std::ranges::stable_sort(colours, {},
                             [](Colour c) { return std::pair(c.a, (3 * c.r) + (6 * c.g) + c.b); });
    for (std::size_t index = 0; index < colours.size(); ++index) {
        indices[colours[index]] = static_cast<int>(index);
    }
    m_type = Type::Palette;
    m_palette = std::move(colours);
    for (m_bits = 1; (std::size_t{1} << m_bits) < m_palette.size();) {
        m_bits *= 2;
    }
    m_pixelBytes = 1;
    m_rowBytes = ((static_cast<std::size_t>(m_image.width()) * m_bits) + 7) / 8;
    m_narrowed.resize(m_rowBytes * height());
    for (int y = 0; y < height(); ++y) {
        std::uint8_t* const out = &m_narrowed[y * m_rowBytes];
        std::size_t bit = 0;
        for (const Colour colour : m_image.row(y)) {
            out[bit / 8] |= indices[colour] << (8 - m_bits - (bit % 8));
            bit += m_bits;
        }
    }
    return true;
}

void PngSamples::dropChannels(bool isGrey, bool isOpaque) {
    if (!isGrey && !isOpaque) {
        return;
    }
    m_type = !isGrey ? Type::Rgb : isOpaque ? Type::Grey : Type::GreyAlpha;
    m_pixelBytes = (isGrey ? 1 : 3) + (isOpaque ? 0 : 1);
    m_rowBytes = m_image.width() * m_pixelBytes;
    m_narrowed.resize(m_rowBytes * height());
    auto out = m_narrowed.begin();
    for (const Colour colour : m_image.pixels()) {
        out = std::copy_n(std::array{colour.r, isGrey ? colour.a : colour.g, colour.b}.begin(),
                          m_pixelBytes, out);
    }
}

} // namespace pr::io
