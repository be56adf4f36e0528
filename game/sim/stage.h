#pragma once

#include "model/colour.h"
#include "model/scene.h"
#include "model/versions.h"
#include "sim/units.h"

namespace pr::sim {

/// What the rules and the draw list need to know of a sprite. The pixels stay in the pack.
struct Shape {
    std::string name;
    /// Of the first frame's untrimmed canvas.
    Size size;
    Point pivot;
    /// Within the canvas. Never empty.
    Rect hitBox;
    /// Which pixels of the hit box the first frame covers, row by row. Only kinds have one.
    std::vector<bool> mask;
    /// How long each frame of a cycle shows. Never empty.
    std::vector<Ticks> timeline;
    std::vector<ShapeId> damage;
    /// For debris.
    Colour colour = Colour::rgb(0);

    /// The hit box, measured from the pivot.
    Rect box(Flip flip = {}) const { return flipped(hitBox, size, flip).moved(Point{} - pivot); }
    Ticks cycleLength() const;
    int frameAt(Ticks age) const;
    bool operator==(const Shape&) const = default;
};

/// A kind or a part, with a legend entry's overrides and every default filled in.
struct StageKind {
    /// Empty for one with overrides, so that naming a kind always gives the plain one.
    std::string name;
    std::string role;
    Object properties;

    bool operator==(const StageKind&) const = default;
};

/// One painted cell of one copy of a grid.
struct Piece {
    int kind = 0;
    /// The cell's centre, where the sprite's pivot stands.
    Point position;
    Flip flip;
    /// Counts the copies of grids through the level. Pieces of one copy follow each other.
    int copy = 0;

    bool operator==(const Piece&) const = default;
};

/// Where one copy of a grid lies.
struct GridArea {
    Rect bounds;
    Size cell;
    /// An index into the stage's waves, or -1.
    int wave = -1;

    bool operator==(const GridArea&) const = default;
};

/// One copy of a grid that holds tiles.
struct TileLayer {
    /// What a cell holds: 0 for nothing, or else 1 + 4 * kind + flip.x + 2 * flip.y.
    using Code = std::uint16_t;

    Point corner;
    Size cell;
    int columns = 0;
    int rows = 0;
    /// Row by row.
    std::vector<Code> codes;
    Object look;

    static Code codeOf(int kind, Flip flip) {
        return static_cast<Code>(1 + (4 * kind) + (flip.x ? 1 : 0) + (flip.y ? 2 : 0));
    }
    /// -1 for nothing.
    static int kindOf(Code code) { return ((code + 3) / 4) - 1; }
    static Flip flipOf(Code code) { return {(code - 1) % 2 == 1, (code - 1) % 4 >= 2}; }

    Rect bounds() const { return Rect::at(corner, {columns * cell.w, rows * cell.h}); }
    Code at(int x, int y) const { return codes[(y * columns) + x]; }

    bool operator==(const TileLayer&) const = default;
};

/// A level with everything that play depends on. A replay stores it, and so outlives edits.
struct Stage {
    std::string name;
    std::string mode;
    std::string title;
    Object settings;
    std::vector<Shape> shapes;
    std::vector<StageKind> kinds;
    /// In drawing order.
    std::vector<Piece> pieces;
    /// By a piece's `copy`.
    std::vector<GridArea> gridAreas;

    /// That of the pack or replay that it comes from, whose properties it has and no later ones.
    int format = formatVersion;
    /// The values of each grid of the layer that has waves; none if no grid says anything of that.
    std::vector<Object> waves;
    Scene scene;
    /// In drawing order.
    std::vector<TileLayer> tileLayers;

    /// The far end of its grids.
    int courseLength() const;
    /// -1 if there is none of that name.
    ShapeId findShape(std::string_view shapeName) const;
    int findKind(std::string_view kindName) const;
    /// For a kind with overrides, a named one with the same sprite; or else itself.
    int plainKindOf(int kind) const;
    /// For people: its name, or its sprite's if it has none.
    std::string_view labelOf(int kind) const;
    /// The shape after `damage` out of `most`; any damage at all shows, if there are stages.
    ShapeId damaged(ShapeId shape, int damage, int most) const;
    bool operator==(const Stage&) const = default;
};

} // namespace pr::sim
