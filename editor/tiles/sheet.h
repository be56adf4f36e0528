#pragma once

#include "model/image.h"
#include "model/level.h"

namespace pr::tiles {

/// Tiles from one source, numbered row by row from 0.
struct Sheet {
    struct Tile {
        /// Among `pictures`. Empty for a still, which shows the picture of its own number.
        std::vector<int> frames;
        std::vector<int> milliseconds;
        bool isSolid = false;
    };

    std::string name;
    /// For messages.
    std::string file;
    int columns = 1;
    /// Of each picture from its cell's bottom left corner.
    Point offset;
    std::map<int, Image> pictures;
    std::map<int, Tile> tiles;

    Cell cellOf(int number) const { return {number % columns, number / columns}; }
};

} // namespace pr::tiles
