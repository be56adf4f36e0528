#pragma once

#include "modes/snake/settings.h"

#include <bitset>
#include <map>

namespace pr::sim::snake {

/// An index into the board's cells, row by row.
using Square = int;
inline constexpr Square nowhere = -1;

struct Fruit {
    Square square = nowhere;
    FruitKind kind;
    /// Timed fruit take turns.
    Ticks headStart = 0;

    /// How long a timed fruit still stays, or 0 while it is away.
    Ticks timeLeft(Ticks now) const {
        const Ticks left = kind.every - ((now + headStart) % kind.every);
        return left <= kind.lasts && left < kind.every ? left : 0;
    }
};

/// A wall that goes to and fro.
struct Patrol {
    WallKind kind;
    /// There and back again, from where it starts.
    std::vector<Square> round;

    Square after(int steps) const { return round[steps / kind.pace % round.size()]; }
};

/// By number: those whose gates are open.
using Locks = std::bitset<mostLocks + 1>;

/// What does not change while a level is played. The board is the level's first grid.
struct Setup {
    static constexpr Size largestBoard{128, 72};

    Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/);

    Square squareAt(Point point) const;
    Point centreOf(Square square) const;
    /// `nowhere` if that is a wall, or off the board. Past a portal, it is the square behind its
    /// twin.
    Square beside(Square square, Heading heading) const {
        return neighbours[square][static_cast<int>(heading)];
    }
    /// The wall or gate that a step from this square runs into, if one is painted there.
    const WallKind* wallBeside(Square square, Heading heading) const;
    bool isBarred(Square square, Locks open) const {
        return lockAt[square] > 0 && !open[lockAt[square]];
    }
    /// Marks the squares that the snake can get to, and returns their number.
    int markReach(Locks open, std::vector<bool>& isReached) const;
    /// The length that wins.
    int goal() const { return settings.endless ? floor : std::min(settings.goal, floor); }

    std::shared_ptr<const Stage> stage;
    Settings settings;
    GridArea gridArea;
    /// In cells.
    Size size;
    std::vector<std::array<Square, 4>> neighbours;
    /// Of the gate on each square; 0 for none.
    std::vector<int> lockAt;
    /// The squares that the snake can get to once all gates are open, and their number.
    std::vector<bool> isOpen;
    int room = 0;
    /// The squares that are no wall. A snake of this length fills the board.
    int floor = 0;

    std::vector<std::pair<Piece, WallKind>> walls;
    std::vector<Fruit> fruit;
    std::vector<Patrol> patrols;
    /// Each portal's twin.
    std::map<Square, Square> portals;
    /// Without a painted one, the snake starts in the middle.
    int startsPainted = 0;
    Square start = 0;
    StartKind snake;
};

} // namespace pr::sim::snake
