#include "picture/raster.h"

namespace pr::picture {
namespace {

constexpr Colour white = Colour::rgb(0xffffff);

Colour multiplied(Colour a, Colour b) {
    const auto times = [](int x, int y) {
        return static_cast<std::uint8_t>(((x * y) + 127) / 255);
    };
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

/// The two shares are rounded apart, which is what a graphics card can be made to do exactly.
Colour blended(Colour under, Colour over) {
    const auto rest = static_cast<std::uint8_t>(255 - over.a);
    const Colour added = multiplied(over, {over.a, over.a, over.a, 255});
    const Colour kept = multiplied(under, {rest, rest, rest, rest});
    // No channel's sum passes 255, so all four are added at once.
    return std::bit_cast<Colour>(std::bit_cast<std::uint32_t>(added) +
                                 std::bit_cast<std::uint32_t>(kept));
}

/// For each device pixel along one axis, how far its texel lies into the sheet's pixels.
void tabulate(std::vector<int>& table, int count, Walk walk, Zoom zoom, int stride) {
    table.resize(count);
    for (int step = 0; step < count; ++step) {
        table[walk.reversed ? count - 1 - step : step] =
            (walk.start + (2 * zoom.d * step)) / (2 * zoom.n) * stride;
    }
}

/// Neighbouring pixels are mostly alike, here and below, so the last result is tried first.
void fillRow(std::span<Colour> row, Colour colour) {
    if (colour.a == 255) {
        std::ranges::fill(row, colour);
        return;
    }
    Colour under;
    Colour result;
    for (Colour& pixel : row) {
        if (pixel != under) {
            under = pixel;
            result = blended(under, colour);
        }
        pixel = result;
    }
}

/// Returns whether every pixel is either opaque or transparent.
bool gather(std::span<const Colour> texels, std::span<const int> places, Colour tint,
            std::span<Colour> line) {
    Colour texel;
    Colour tinted;
    bool isCrisp = true;
    for (std::size_t x = 0; x < line.size(); ++x) {
        if (tint == white) {
            tinted = texels[places[x]];
        } else if (texels[places[x]] != texel) {
            texel = texels[places[x]];
            tinted = multiplied(texel, tint);
        }
        line[x] = tinted;
        isCrisp &= static_cast<std::uint8_t>(tinted.a + 1) <= 1;
    }
    return isCrisp;
}

/// What `blended` does to each pixel, with all that depends on the line alone worked out once.
class Glaze {
public:
    void set(std::span<const Colour> line) {
        m_added.resize(line.size());
        m_kept.resize(line.size());
        for (std::size_t x = 0; x < line.size(); ++x) {
            const Colour over = line[x];
            const auto rest = static_cast<std::uint8_t>(255 - over.a);
            const bool isAsBefore = x > 0 && over == line[x - 1];
            m_added[x] =
                isAsBefore ? m_added[x - 1] : multiplied(over, {over.a, over.a, over.a, 255});
            m_kept[x] = {rest, rest, rest, rest};
        }
    }

    /// Byte by byte, so that the compiler does several pixels at once.
    void coat(std::span<Colour> row) const {
        const std::span under = std::as_writable_bytes(row);
        const std::span added = std::as_bytes(std::span(m_added));
        const std::span kept = std::as_bytes(std::span(m_kept));
        for (std::size_t at = 0; at < under.size(); ++at) {
            const auto product = static_cast<std::uint16_t>(
                (std::to_integer<int>(under[at]) * std::to_integer<int>(kept[at])) + 127);
            under[at] = static_cast<std::byte>(std::to_integer<int>(added[at]) + (product / 255));
        }
    }

private:
    std::vector<Colour> m_added;
    std::vector<Colour> m_kept;
};

/// Without a branch, so that the compiler does several pixels at once.
void stencil(std::span<Colour> row, std::span<const Colour> line) {
    constexpr auto alphaBits = std::bit_cast<std::uint32_t>(Colour{.a = 255});
    for (std::size_t x = 0; x < row.size(); ++x) {
        const auto over = std::bit_cast<std::uint32_t>(line[x]);
        const auto under = std::bit_cast<std::uint32_t>(row[x]);
        row[x] = std::bit_cast<Colour>((over & alphaBits) != 0 ? over : under);
    }
}

} // namespace

void rasterise(const Picture& picture, Image& target) {
    std::vector<int> across;
    std::vector<int> down;
    std::vector<Colour> line;
    Glaze glaze;
    for (const Quad& quad : picture.quads()) {
        const DeviceRect rect = quad.rect;
        const auto rowAt = [&](int y) { return target.row(rect.y + y).subspan(rect.x, rect.w); };
        if (quad.texture < 0) {
            for (int y = 0; y < rect.h; ++y) {
                fillRow(rowAt(y), quad.tint);
            }
            continue;
        }
        const Image& sheet = *picture.textures()[quad.texture];
        tabulate(quad.rotated ? down : across, quad.rotated ? rect.h : rect.w, quad.sheetX,
                 quad.zoom, 1);
        tabulate(quad.rotated ? across : down, quad.rotated ? rect.w : rect.h, quad.sheetY,
                 quad.zoom, sheet.width());
        line.resize(rect.w);
        bool isCrisp = true;
        for (int y = 0; y < rect.h; ++y) {
            if (y == 0 || down[y] != down[y - 1]) {
                isCrisp = gather(sheet.pixels().subspan(down[y]), across, quad.tint, line);
                if (!isCrisp) {
                    glaze.set(line);
                }
            }
            if (isCrisp) {
                stencil(rowAt(y), line);
            } else {
                glaze.coat(rowAt(y));
            }
        }
    }
}

} // namespace pr::picture
