#include "model/image.h"

#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

namespace pr {

Image::Image(Size size, Colour fill)
    : m_size(size), m_pixels(static_cast<std::size_t>(size.area()), fill) {}

Rect Image::opaqueBounds() const {
    const auto shows = [](Colour colour) { return colour.a != 0; };
    Rect bounds;
    for (int y = 0; y < height(); ++y) {
        const auto line = row(y);
        const auto first = std::ranges::find_if(line, shows);
        if (first != line.end()) {
            const auto end = std::find_if(line.rbegin(), line.rend(), shows).base();
            bounds = bounds.united(
                {static_cast<int>(first - line.begin()), y, static_cast<int>(end - first), 1});
        }
    }
    return bounds;
}

Colour Image::typicalColour() const {
    std::int64_t red = 0;
    std::int64_t green = 0;
    std::int64_t blue = 0;
    std::int64_t total = 1;
    for (const Colour pixel : m_pixels) {
        const std::int64_t weight = std::int64_t{pixel.a} * std::max({pixel.r, pixel.g, pixel.b});
        red += pixel.r * weight;
        green += pixel.g * weight;
        blue += pixel.b * weight;
        total += weight;
    }
    return {std::uint8_t(red / total), std::uint8_t(green / total), std::uint8_t(blue / total),
            255};
}

Image Image::cropped(Rect area) const {
    Image result(area.size());
    for (int y = 0; y < area.h; ++y) {
        std::ranges::copy(row(area.y + y).subspan(area.x, area.w), result.row(y).begin());
    }
    return result;
}

Image Image::turnedClockwise() const {
    Image result(m_size.transposed());
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            result.at(height() - 1 - y, x) = at(x, y);
        }
    }
    return result;
}

Image Image::turnedAnticlockwise() const {
    Image result = turnedClockwise();
    std::ranges::reverse(result.m_pixels);
    return result;
}

void Image::mirror(Flip flip) {
    if (flip.y) {
        std::ranges::reverse(m_pixels);
    }
    for (int y = 0; flip.x != flip.y && y < height(); ++y) {
        std::ranges::reverse(row(y));
    }
}

void Image::paste(const Image& source, Point corner) {
    for (int y = 0; y < source.height(); ++y) {
        std::ranges::copy(source.row(y), row(corner.y + y).begin() + corner.x);
    }
}

void Image::fill(Rect area, Colour colour) {
    area = area.intersected(rect());
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        std::ranges::fill(row(y).subspan(area.x, area.w), colour);
    }
}

void Image::clearColour(Colour key) {
    std::ranges::replace_if(
        m_pixels, [&](Colour colour) { return colour.hex() == key.hex(); }, Colour{});
}

void Image::clearHiddenColour() {
    for (Colour& colour : m_pixels) {
        if (colour.a == 0) {
            colour = {};
        }
    }
}

bool Image::operator==(const Image& other) const {
    return m_size == other.m_size && bytes() == other.bytes();
}

bool isWithinLimits(Size size) {
    return std::max(size.w, size.h) <= limits::imageSide && size.area() <= limits::imagePixels;
}

void requireWithinLimits(Size size, const std::string& file, const std::string& place) {
    if (!isWithinLimits(size)) {
        throw Error(file, place,
                    toText(size) + " pixels is past the limit of " +
                        std::to_string(limits::imageSide) + " a side and " +
                        std::to_string(limits::imagePixels) + " in all");
    }
}

} // namespace pr
