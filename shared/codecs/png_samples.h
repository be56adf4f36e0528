#pragma once

#include "model/image.h"

namespace pr::io {

/// An image's rows in the narrowest form of PNG that holds every pixel exactly: indices into a
/// palette if there are few enough colours, and else without an alpha that is always full.
class PngSamples {
public:
    enum class Type : char { Grey = 0, Rgb = 2, Palette = 3, GreyAlpha = 4, Rgba = 6 };

    /// The image must outlive this.
    explicit PngSamples(const Image& image);

    Type type() const { return m_type; }
    /// Of a sample.
    int bits() const { return m_bits; }
    /// Translucent colours come first.
    const std::vector<Colour>& palette() const { return m_palette; }

    int height() const { return m_image.height(); }
    /// At least 1.
    std::size_t pixelBytes() const { return m_pixelBytes; }
    std::size_t rowBytes() const { return m_rowBytes; }
    const std::uint8_t* row(int y) const;

private:
    bool tryPalette();
    void dropChannels(bool isGrey, bool isOpaque);

    const Image& m_image;
    Type m_type = Type::Rgba;
    int m_bits = 8;
    std::vector<Colour> m_palette;
    std::size_t m_pixelBytes = sizeof(Colour);
    std::size_t m_rowBytes;
    /// Empty for RGBA, which the image has already.
    std::vector<std::uint8_t> m_narrowed;
};

} // namespace pr::io
