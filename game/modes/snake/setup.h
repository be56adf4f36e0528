#pragma once

#include "modes/snake/settings.h"

namespace pr::sim::snake {

/// An index into the board's cells, row by row.
using Square = int;
inline constexpr Square nowhere = -1;

struct Fruit {
    Square square = nowhere;
    FruitKind kind;
};

/// What does not change while a level is played. The board is the level's first grid.
struct Setup {
    static constexpr Size largestBoard{128, 72};

    Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/);

    Square squareAt(Point point) const;
    Point centreOf(Square square) const;
    /// `nowhere` if that is a wall, or off the board.
    Square beside(Square square, Heading heading) const {
        return neighbours[square][static_cast<int>(heading)];
    }
    /// The length that wins.
    int goal() const { return settings.endless ? floor : std::min(settings.goal, floor); }

    std::shared_ptr<const Stage> stage;
    Settings settings;
    GridArea gridArea;
    /// In cells.
    Size size;
    std::vector<std::array<Square, 4>> neighbours;
    /// The squares that the snake can get to, and their number.
    std::vector<bool> isOpen;
    int room = 0;
    /// The squares that are no wall. A snake of this length fills the board.
    int floor = 0;

    std::vector<std::pair<Piece, WallKind>> walls;
    std::vector<Fruit> fruit;
    /// Without a painted one, the snake starts in the middle.
    int startsPainted = 0;
    Square start = 0;
    StartKind snake;
};

} // namespace pr::sim::snake
