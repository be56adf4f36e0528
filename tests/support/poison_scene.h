#pragma once

#include "picture/stage_art.h"
#include "sim/stage.h"

namespace pr::test {

inline constexpr Colour poison = Colour::rgb(0xff00ff);

/// Flipped, trimmed and turned sprites between pixels, and a field of tiles, on a sheet without
/// gutters where every pixel that touches a frame is poison.
class PoisonScene {
public:
    struct Actor {
        int source = 0;
        /// Of the pivot, in 240ths of a pixel. Tiles stand on whole pixels and share one anchor.
        int fineX = 0;
        int fineY = 0;
        bool isTile = false;
        Flip flip;
    };

    /// All that it draws lies within this.
    static constexpr Size size{96, 64};
    static constexpr Rect tiledArea{4, 40, 84, 21};

    explicit PoisonScene(std::uint64_t seed);

    /// The way of the game: atlas, draw list, picture.
    void draw(const picture::Anchor& anchor, picture::Picture& picture) const;
    /// From the source images alone, with none of the atlas's or the renderer's code.
    Image reference(Size canvas, int originX, int originY, int zoomOver, int zoomUnder) const;

    const Atlas& atlas() const { return m_atlas; }
    const std::vector<Actor>& actors() const { return m_actors; }

private:
    std::vector<Image> m_sources;
    std::vector<Actor> m_actors;
    Atlas m_atlas;
    sim::Stage m_stage;
};

int countDifferences(const Image& a, const Image& b);

} // namespace pr::test
