#pragma once

#include "model/atlas.h"
#include "picture/viewport.h"

namespace pr::picture {

using Texture = std::shared_ptr<const Image>;

/// A frame, with its sheet and its sprite's pivot.
struct Cut {
    Texture sheet;
    Frame frame;
    Point pivot;

    /// All of an image, with the pivot at its corner.
    static Cut whole(Texture image);
};

/// A sprite's frames in the order of one cycle; none if the atlas has no such sprite.
std::vector<Cut> cutsOf(const Atlas& atlas, std::string_view sprite);

/// How one of a sheet's axes is read across a quad. After `steps` device pixels, counted from
/// the far side if `reversed`, the texel is (start + 2 * zoom.d * steps) / (2 * zoom.n).
struct Walk {
    int start = 0;
    bool reversed = false;
};

struct Quad {
    DeviceRect rect;
    Colour tint;
    /// An index into the picture's textures; -1 for a plain fill.
    int texture = -1;
    Zoom zoom;
    /// The sheet's x follows the screen's x, or, if `rotated`, the screen's y.
    Walk sheetX;
    Walk sheetY;
    bool rotated = false;
};

struct Style {
    Flip flip;
    Colour tint = Colour::rgb(0xffffff);
    /// From the anchor: the part to draw, or empty for all.
    Rect part;
    /// After any flip, it is mirrored along the diagonal through its pivot.
    bool transposed = false;
};

/// One frame's worth of drawing, from back to front.
class Picture {
public:
    /// Starts again. Nothing is drawn outside `clip`.
    void reset(DeviceRect clip);
    DeviceRect clip() const { return m_clip; }
    /// For what is drawn from now on.
    void setClip(DeviceRect clip) { m_clip = clip; }

    void fill(DeviceRect rect, Colour colour);
    void fill(const Anchor& anchor, Rect rect, Colour colour) {
        fill(anchor.toDevice(rect), colour);
    }
    /// With the pivot at `position` from the anchor. A flip mirrors within the untrimmed size.
    void draw(const Anchor& anchor, Point position, const Cut& cut, const Style& style = {});

    const std::vector<Quad>& quads() const { return m_quads; }
    const std::vector<Texture>& textures() const { return m_textures; }

private:
    int indexOf(const Texture& texture);

    DeviceRect m_clip;
    std::vector<Quad> m_quads;
    std::vector<Texture> m_textures;
};

} // namespace pr::picture
