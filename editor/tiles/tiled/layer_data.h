#pragma once

#include "model/node.h"

namespace pr::tiles {

/// What a cell of a map holds: a tile's number among those of all tilesets, and how it is flipped.
struct Gid {
    std::uint32_t bits = 0;

    /// 0 for an empty cell. The fourth flag only turns hexagons.
    int tile() const { return static_cast<int>(bits & 0x0fff'ffff); }
    bool isFlippedAcross() const { return (bits & 0x8000'0000) != 0; }
    bool isFlippedDown() const { return (bits & 0x4000'0000) != 0; }
    /// Tiled does this before the other two.
    bool isTransposed() const { return (bits & 0x2000'0000) != 0; }
};

/// The "data" of a layer or of one of its chunks, in the encoding that `layer` names. Throws unless
/// it has `count` cells.
std::vector<Gid> decodeCells(const Node& data, const Node& layer, std::size_t count);

} // namespace pr::tiles
