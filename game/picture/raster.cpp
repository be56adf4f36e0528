#include "picture/raster.h"

namespace pr::picture {
namespace {

constexpr Colour white = Colour::rgb(0xffffff);

void blend(Colour& target, Colour source) {
    if (source.a == 255) {
        target = source;
    } else if (source.a != 0) {
        target = mixed(target, source.withAlpha(255), source.a);
    }
}

Colour multiplied(Colour a, Colour b) {
    const auto times = [](int x, int y) {
        return static_cast<std::uint8_t>(((x * y) + 127) / 255);
    };
    return {times(a.r, b.r), times(a.g, b.g), times(a.b, b.b), times(a.a, b.a)};
}

/// For each device pixel along one axis, how far its texel lies into the sheet's pixels.
void tabulate(std::vector<int>& table, int count, Walk walk, Zoom zoom, int stride) {
    table.resize(count);
    for (int step = 0; step < count; ++step) {
        table[walk.reversed ? count - 1 - step : step] =
            (walk.start + (2 * zoom.d * step)) / (2 * zoom.n) * stride;
    }
}

/// Neighbouring pixels are mostly alike, so the last result is tried first.
void fill(const Quad& quad, Image& target) {
    Colour under;
    Colour result;
    for (int y = quad.rect.y; y < quad.rect.bottom(); ++y) {
        for (Colour& pixel : target.row(y).subspan(quad.rect.x, quad.rect.w)) {
            if (pixel != under) {
                under = result = pixel;
                blend(result, quad.tint);
            }
            pixel = result;
        }
    }
}

} // namespace

void rasterise(const Picture& picture, Image& target) {
    std::vector<int> across;
    std::vector<int> down;
    for (const Quad& quad : picture.quads()) {
        if (quad.texture < 0) {
            fill(quad, target);
            continue;
        }
        const Image& sheet = *picture.textures()[quad.texture];
        const DeviceRect rect = quad.rect;
        tabulate(quad.rotated ? down : across, quad.rotated ? rect.h : rect.w, quad.sheetX,
                 quad.zoom, 1);
        tabulate(quad.rotated ? across : down, quad.rotated ? rect.w : rect.h, quad.sheetY,
                 quad.zoom, sheet.width());
        const bool isTinted = quad.tint != white;
        for (int y = 0; y < rect.h; ++y) {
            const std::span<const Colour> texels = sheet.pixels().subspan(down[y]);
            const std::span<Colour> row = target.row(rect.y + y).subspan(rect.x);
            for (int x = 0; x < rect.w; ++x) {
                if (const Colour texel = texels[across[x]]; texel.a != 0) {
                    blend(row[x], isTinted ? multiplied(texel, quad.tint) : texel);
                }
            }
        }
    }
}

} // namespace pr::picture
