#include "modes/snake/setup.h"

namespace pr::sim::snake {
namespace {

/// Returns which squares are walls.
std::vector<bool> placePieces(Setup& setup) {
    const Stage& stage = *setup.stage;
    const auto walls = readKinds<WallKind>(stage, wallRole);
    const auto fruit = readKinds<FruitKind>(stage, fruitRole);
    const auto starts = readKinds<StartKind>(stage, startRole);
    std::vector<bool> isWall(setup.size.area());
    for (const Piece& piece : stage.pieces) {
        const Square square = setup.squareAt(piece.position);
        const std::string& role = stage.kinds[piece.kind].role;
        if (role == wallRole) {
            setup.walls.emplace_back(piece, walls[piece.kind]);
        }
        if (square == nowhere) {
            continue;
        }
        if (role == wallRole) {
            isWall[square] = true;
        } else if (role == fruitRole) {
            setup.fruit.push_back({square, fruit[piece.kind]});
        } else if (setup.startsPainted++ == 0) {
            setup.start = square;
            setup.snake = starts[piece.kind];
            const bool isLevel =
                setup.snake.facing == Heading::Right || setup.snake.facing == Heading::Left;
            setup.snake.facing =
                turned(setup.snake.facing, (isLevel ? piece.flip.x : piece.flip.y) ? 2 : 0);
        }
    }
    return isWall;
}

} // namespace

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty /*in the state*/)
    : stage(std::move(source)), settings(read<Settings>(*stage, stage->settings)),
      gridArea(stage->gridAreas.empty() || stage->gridAreas.front().bounds.empty()
                   ? classicBoard
                   : stage->gridAreas.front()),
      size{std::clamp(gridArea.bounds.w / gridArea.cell.w, 1, largestBoard.w),
           std::clamp(gridArea.bounds.h / gridArea.cell.h, 1, largestBoard.h)} {
    gridArea.bounds =
        Rect::at(gridArea.bounds.corner(), {size.w * gridArea.cell.w, size.h * gridArea.cell.h});
    start = squareAt(gridArea.bounds.centre());
    std::vector<bool> isWall = placePieces(*this);
    isWall[start] = false;
    floor = static_cast<int>(std::count(isWall.begin(), isWall.end(), false));

    static constexpr std::array<Point, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    neighbours.resize(size.area());
    for (Square square = 0; square < size.area(); ++square) {
        for (std::size_t way = 0; way < ways.size(); ++way) {
            const Point next = Point{square % size.w, square / size.w} + ways[way];
            const Square other = (next.y * size.w) + next.x;
            neighbours[square][way] =
                Rect::at({}, size).contains(next) && !isWall[other] ? other : nowhere;
        }
    }

    isOpen.resize(size.area());
    for (std::vector<Square> open{start}; !open.empty();) {
        const Square square = open.back();
        open.pop_back();
        if (square != nowhere && !isOpen[square]) {
            isOpen[square] = true;
            ++room;
            open.insert(open.end(), neighbours[square].begin(), neighbours[square].end());
        }
    }
}

Square Setup::squareAt(Point point) const {
    const Point within = point - gridArea.bounds.corner();
    return gridArea.bounds.contains(point)
               ? (within.y / gridArea.cell.h * size.w) + (within.x / gridArea.cell.w)
               : nowhere;
}

Point Setup::centreOf(Square square) const {
    const Point corner{square % size.w * gridArea.cell.w, square / size.w * gridArea.cell.h};
    return Rect::at(gridArea.bounds.corner() + corner, gridArea.cell).centre();
}

} // namespace pr::sim::snake
