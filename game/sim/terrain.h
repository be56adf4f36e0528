#pragma once

#include "sim/binder.h"
#include "sim/sprite_painter.h"

namespace pr::sim {

inline constexpr const char* tileRole = "tile";

/// terrain.cpp says what each value of these two means.
struct TileKind {
    ShapeId shape = 0;
    bool isSolid = false;
    bool hasEdges = false;
    Point offset;
    bool isTurned = false;

    void bind(Binder& binder);
};

struct TileLook {
    std::string_view name;
    int parallax = 100;
    int opacity = 100;
    bool repeats = false;
    bool isAbove = false;

    void bind(Binder& binder);
};

/// The tile layers of a course. Nothing here takes longer on a longer one.
class Terrain {
public:
    /// With a `lap` above 0, all of it comes round again after so many pixels.
    Terrain(const Stage& stage, int lap);

    /// The far end of what is painted on the layers that go by once, with the ground.
    int length() const { return m_length; }
    /// Whether a layer goes on for ever, or there is none.
    bool isUnending() const;

    bool hasWalls() const { return !m_walls.empty(); }
    /// These two take pixels of the course, as it was painted.
    bool isWall(Point at) const;
    bool touchesWall(Rect area) const;

    struct Pass {
        /// Fine distances: all that the ground has gone by, and in the last tick.
        std::int64_t scroll = 0;
        int speed = 0;
        Colour light = noTint;
        /// The layers in front of the ships, or else those behind them.
        bool isAbove = false;
    };
    void draw(const Pass& pass, const View& view, SpritePainter& painter) const;

    std::vector<std::string> faults() const;

private:
    struct Layer {
        const TileLayer* tiles = nullptr;
        TileLook look;
        /// The pixels after which it comes again; 0 for never.
        int period = 0;
        /// All that its tiles may cover, from their cell's corner.
        Rect reach;
        /// 2^32 over a cell's sides, rounded up. Every shot looks for walls in every tick, and
        /// dividing would be most of that.
        std::uint64_t perColumn = 0;
        std::uint64_t perRow = 0;
    };

    /// Calls `visit(shift, cells)` for each copy of the layer that has cells in `area`.
    void forEachCopy(const Layer& layer, Rect area, const auto& visit) const;
    Rect canvasOf(const TileKind& kind, Size cell) const;
    void drawEdged(const Layer& layer, Cell cell, Rect place, DrawItem item, DrawList& list) const;

    const Stage* m_stage;
    std::vector<TileKind> m_kinds;
    std::vector<Layer> m_layers;
    /// Those of them that have solid tiles.
    std::vector<Layer> m_walls;
    /// By a cell's code.
    std::vector<std::uint8_t> m_isSolid;
    int m_length = 0;
};

} // namespace pr::sim
