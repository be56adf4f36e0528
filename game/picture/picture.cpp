#include "picture/picture.h"

namespace pr::picture {
namespace {

/// One axis of a quad: device pixels `first` to `first + count` from the anchor show a frame of
/// `length` texels that starts at scene pixel `offset` from it, and at texel `onSheet`.
struct Span {
    int first;
    int count;
    int offset;
    int length;
};

Walk walkOf(const Span& span, int onSheet, bool reversed, Zoom zoom) {
    const std::int64_t texel = 2 * std::int64_t{zoom.n};
    const auto within = [&](std::int64_t device) {
        return (((2 * device) + 1) * zoom.d) - (span.offset * texel);
    };
    const std::int64_t start = reversed
                                   ? (span.length * texel) - 1 - within(span.first + span.count - 1)
                                   : within(span.first);
    return {static_cast<int>((onSheet * texel) + start), reversed};
}

} // namespace

Cut Cut::whole(Texture image) {
    const Frame frame{.rect = image->rect(), .sourceSize = image->size()};
    return {std::move(image), frame, {}};
}

std::vector<Cut> cutsOf(const Atlas& atlas, std::string_view sprite) {
    std::vector<Cut> cuts;
    if (const auto found = atlas.findSprite(sprite)) {
        for (const int index : found->cycle()) {
            const Frame& frame = atlas.frames.at(found->frames[index]);
            cuts.push_back(
                {atlas.pages[frame.page].whole(), frame, found->pivotIn(frame.sourceSize)});
        }
    }
    return cuts;
}

void Picture::reset(DeviceRect clip) {
    m_clip = clip;
    m_quads.clear();
    m_textures.clear();
}

void Picture::fill(DeviceRect rect, Colour colour) {
    rect = rect.intersected(m_clip);
    if (!rect.empty() && colour.a != 0) {
        m_quads.push_back({rect, colour});
    }
}

void Picture::draw(const Anchor& anchor, Point position, const Cut& cut, const Style& style) {
    const Frame& frame = cut.frame;
    const Rect upright =
        flipped(Rect::at(frame.offset, frame.rect.size()), frame.sourceSize, style.flip)
            .moved(Point{} - cut.pivot);
    const Rect placed =
        (style.transposed ? Rect{upright.y, upright.x, upright.h, upright.w} : upright)
            .moved(position);
    const DeviceRect rect =
        anchor.toDevice(style.part.empty() ? placed : placed.intersected(style.part))
            .intersected(m_clip);
    if (rect.empty() || style.tint.a == 0) {
        return;
    }
    // Along the frame's own width and height.
    Span across{rect.x - anchor.at.x, rect.w, placed.x, placed.w};
    Span down{rect.y - anchor.at.y, rect.h, placed.y, placed.h};
    if (style.transposed) {
        std::swap(across, down);
    }
    Quad quad{rect, style.tint, indexOf(cut.sheet), anchor.zoom};
    quad.rotated = frame.rotated != style.transposed;
    // Stored clockwise, a frame's top row is the sheet's rightmost column.
    quad.sheetX = frame.rotated ? walkOf(down, frame.rect.x, !style.flip.y, anchor.zoom)
                                : walkOf(across, frame.rect.x, style.flip.x, anchor.zoom);
    quad.sheetY = frame.rotated ? walkOf(across, frame.rect.y, style.flip.x, anchor.zoom)
                                : walkOf(down, frame.rect.y, style.flip.y, anchor.zoom);
    m_quads.push_back(quad);
}

int Picture::indexOf(const Texture& texture) {
    const auto index = std::ranges::find(m_textures, texture) - m_textures.begin();
    if (index == std::ssize(m_textures)) {
        m_textures.push_back(texture);
    }
    return static_cast<int>(index);
}

} // namespace pr::picture
