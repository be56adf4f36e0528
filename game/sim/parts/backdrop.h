#pragma once

#include "sim/binder.h"
#include "sim/sprite_painter.h"

namespace pr::sim {

inline constexpr const char* backdropRole = "backdrop";

struct BackdropLayer {
    enum class Tiling { Everywhere, Across, Once };

    ShapeId shape = 0;
    Tiling tiling{};
    Point corner;
    Point speed;
    int parallax = 0;
    int brightness = 0;

    void bind(Binder& binder);
};

/// What a level of any mode may have behind it. It never touches the rules.
struct Backdrop {
    /// In place of the mode's own sky.
    std::optional<Colour> sky;
    std::vector<BackdropLayer> layers;
    bool showsScenery = true;
    bool showsGround = true;

    /// Starts a heading.
    void bind(Binder& binder);
    /// For a mode that has scenery and a ground.
    void bindLandscape(Binder& binder);
};

/// A course has gone by for `scroll` fine pixels, and for `speed` in the last tick.
void drawLayers(const Backdrop& backdrop, SpritePainter& painter, std::int64_t scroll = 0,
                int speed = 0);

/// The backdrop's colour, or else the mode's own sky standing on `bottom`.
void drawSky(const Backdrop& backdrop, ShapeId own, int bottom, SpritePainter& painter);

} // namespace pr::sim
