#pragma once

#include "placement/layout.h"

#include <span>

namespace pr::placement {

/// Boxes by their distinct sizes, since equal boxes are interchangeable.
struct Stock {
    /// A way to lay a box down.
    struct Shape {
        Size size;
        int group = 0;
        bool rotated = false;
    };

    Stock(std::span<const Size> boxes, bool rotate);

    std::vector<Shape> shapes;
    /// For each group, the indices of its boxes.
    std::vector<std::vector<int>> groups;
    std::int64_t area = 0;
    int count = 0;
    /// The least width and height that a sheet needs.
    Size least;
    int longestSide = 0;
};

/// What the filler prefers. The search varies it, since no one taste suits every set.
struct Taste {
    /// A shape's rank is its area plus these times the squares of its width and height, in 16ths.
    int widthWeight = 0;
    int heightWeight = 8;
    /// What a rank is multiplied by, in 16ths, for filling the gap's width, for ending level with
    /// a neighbour or the far edge, and for leaving a width that another box has.
    int fillBonus = 48;
    int levelBonus = 32;
    int pairBonus = 24;
    /// How much each pixel that a choice wastes counts against it.
    int wastePenalty = 4;
};

/// A shape's index and its corner.
struct Move {
    int shape = 0;
    Point corner;
};

using Moves = std::vector<Move>;

/// Fills a sheet from the top down, always putting the best-fitting box into the highest gap.
/// It is a value, so a search can copy it half-way and try several endings.
class Skyline {
public:
    Skyline(const Stock& stock, Size sheet, const Taste& taste);

    /// Places one box: the best, or, with `passOver`, the best but that many. False when no box is
    /// left, or no room.
    bool advance(int passOver = 0);
    void finish();
    /// Repeats a move of a skyline with the same history and width. False if it does not fit.
    bool repeat(const Move& move);

    const Moves& moves() const { return m_moves; }
    std::int64_t unplacedArea() const { return m_unplacedArea; }
    /// The work done since the last call.
    Steps takeSteps();

private:
    struct Segment {
        int x;
        int w;
        int y;
    };
    struct Candidate {
        std::int64_t rank;
        int w;
        int h;
        int shape;
    };
    /// The highest gap, and how far its neighbours reach below it.
    struct Gap {
        std::size_t index;
        int width;
        int depth;
        int leftWall;
        int rightWall;
    };

    Gap highestGap();
    std::int64_t worth(const Candidate& candidate, const Gap& gap) const;
    const Candidate* choose(const Gap& gap, int passOver);
    void giveUp(const Gap& gap);
    void put(const Gap& gap, int shape, bool atLeft);
    void take(int shape);
    void mergeAround(std::size_t index);

    const Stock* m_stock;
    Size m_sheet;
    Taste m_taste;
    std::vector<Segment> m_segments;
    /// Shapes of which a box is left, by falling rank.
    std::vector<Candidate> m_candidates;
    std::vector<int> m_left;
    /// How many boxes are left with each width, and with each height.
    std::vector<int> m_withWidth;
    std::vector<int> m_withHeight;
    Size m_smallest{1, 1};
    Moves m_moves;
    std::int64_t m_unplacedArea;
    Steps m_steps = 0;
};

/// Hands each move to a box of its size, in the order of the boxes.
Spots spotsOf(const Stock& stock, const Moves& moves);

} // namespace pr::placement
