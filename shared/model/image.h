#pragma once

#include "model/colour.h"
#include "model/geometry.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pr {

/// Rows of RGBA bytes, top row first, with no padding.
class Image {
public:
    Image() = default;
    explicit Image(Size size, Colour fill = {});

    Size size() const { return m_size; }
    int width() const { return m_size.w; }
    int height() const { return m_size.h; }
    Rect rect() const { return Rect::at({}, m_size); }

    std::span<Colour> pixels() { return m_pixels; }
    std::span<const Colour> pixels() const { return m_pixels; }
    std::string_view bytes() const {
        return {reinterpret_cast<const char*>(m_pixels.data()), pixels().size_bytes()};
    }
    std::span<Colour> row(int y) { return pixels().subspan(index(0, y), m_size.w); }
    std::span<const Colour> row(int y) const { return pixels().subspan(index(0, y), m_size.w); }
    Colour& at(int x, int y) { return m_pixels[index(x, y)]; }
    Colour at(int x, int y) const { return m_pixels[index(x, y)]; }

    /// The smallest rectangle that holds every pixel whose alpha is not 0; empty if there is none.
    Rect opaqueBounds() const;
    /// The mean colour, with bright pixels counting for more than outlines.
    Colour typicalColour() const;
    /// `area` lies within the image.
    Image cropped(Rect area) const;
    Image turnedClockwise() const;
    Image turnedAnticlockwise() const;
    void mirror(Flip flip);
    /// Copies without blending. `source` fits at `corner`.
    void paste(const Image& source, Point corner);
    void fill(Rect area, Colour colour);
    /// Zeroes the colour under alpha 0, so that pictures that look alike compare equal.
    void clearHiddenColour();
    /// Makes every pixel of this red, green and blue transparent.
    void clearColour(Colour key);

    bool operator==(const Image& other) const;

private:
    std::size_t index(int x, int y) const { return (static_cast<std::size_t>(y) * m_size.w) + x; }

    Size m_size;
    std::vector<Colour> m_pixels;
};

/// Whether an image may have this size.
bool isWithinLimits(Size size);
/// Refuses a size past the limits, before anything is allocated for it.
void requireWithinLimits(Size size, const std::string& file, const std::string& place);

} // namespace pr
