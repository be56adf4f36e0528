#include "modes/snake/setup.h"

namespace pr::sim::snake {
namespace {

using WallNature = WallKind::Nature;

bool isPatrol(const WallKind& kind) {
    return kind.nature == WallNature::PatrolAcross || kind.nature == WallNature::PatrolDown;
}

/// `nowhere` off the board.
Square adjoining(const Setup& setup, Square square, Heading heading) {
    static constexpr std::array<Point, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const Point next =
        Point{square % setup.size.w, square / setup.size.w} + ways[static_cast<int>(heading)];
    return Rect::at({}, setup.size).contains(next) ? (next.y * setup.size.w) + next.x : nowhere;
}

/// The same, but past a portal.
Square stepFrom(const Setup& setup, Square square, Heading heading) {
    const Square next = adjoining(setup, square, heading);
    return setup.portals.contains(next) ? adjoining(setup, setup.portals.at(next), heading) : next;
}

/// In the order in which they are painted. One that is left over is a wall.
void pairPortals(Setup& setup) {
    std::map<int, Square> waiting;
    for (const auto& [piece, kind] : setup.walls) {
        const Square square = setup.squareAt(piece.position);
        if (kind.nature != WallNature::Portal || square == nowhere ||
            setup.portals.contains(square)) {
            continue;
        }
        if (const auto [twin, isFirst] = waiting.try_emplace(piece.kind, square); !isFirst) {
            setup.portals[square] = twin->second;
            setup.portals[twin->second] = square;
            waiting.erase(twin);
        }
    }
}

void joinSquares(Setup& setup, const std::vector<bool>& isWall) {
    setup.neighbours.resize(setup.size.area());
    for (Square square = 0; square < setup.size.area(); ++square) {
        for (int way = 0; way < 4; ++way) {
            const Square next = stepFrom(setup, square, static_cast<Heading>(way));
            setup.neighbours[square][way] = next != nowhere && !isWall[next] ? next : nowhere;
        }
    }
}

Patrol patrolOf(const Setup& setup, const Piece& piece, const WallKind& kind) {
    Heading heading =
        turned(kind.nature == WallNature::PatrolAcross ? Heading::Right : Heading::Down,
               piece.flip != Flip{} ? 2 : 0);
    Patrol patrol{kind, {setup.squareAt(piece.position)}};
    for (int turns = 0; turns < 2 || patrol.round.back() != patrol.round.front();) {
        const Square next = adjoining(setup, patrol.round.back(), heading);
        if (next != nowhere && next == setup.beside(patrol.round.back(), heading) &&
            setup.lockAt[next] == 0) {
            patrol.round.push_back(next);
        } else if (++turns > 2) {
            break;
        } else {
            heading = turned(heading, 2);
        }
    }
    patrol.round.resize(std::max<std::size_t>(1, patrol.round.size() - 1));
    return patrol;
}

void staggerTimedFruit(std::vector<Fruit>& fruit) {
    const auto isTimed = [](const Fruit& each) { return each.kind.every > 0; };
    const std::int64_t count = std::ranges::count_if(fruit, isTimed);
    for (std::int64_t turn = 0; Fruit & each : fruit) {
        each.headStart = isTimed(each) ? static_cast<Ticks>(each.kind.every * turn++ / count) : 0;
    }
}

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
            const WallKind& kind = walls[piece.kind];
            setup.lockAt[square] = kind.nature == WallNature::Gate ? kind.lock : 0;
            isWall[square] = kind.nature != WallNature::Gate && !isPatrol(kind);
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
    lockAt.resize(size.area());
    std::vector<bool> isWall = placePieces(*this);
    isWall[start] = false;
    lockAt[start] = 0;
    floor = static_cast<int>(std::count(isWall.begin(), isWall.end(), false));
    pairPortals(*this);
    joinSquares(*this, isWall);
    staggerTimedFruit(fruit);
    for (const auto& [piece, kind] : walls) {
        if (isPatrol(kind) && squareAt(piece.position) != nowhere) {
            patrols.push_back(patrolOf(*this, piece, kind));
        }
    }
    std::erase_if(walls, [](const auto& wall) { return isPatrol(wall.second); });
    room = markReach(Locks().set(), isOpen);
}

const WallKind* Setup::wallBeside(Square square, Heading heading) const {
    const Square next = stepFrom(*this, square, heading);
    const auto wall = std::ranges::find_if(
        walls, [&](const auto& each) { return squareAt(each.first.position) == next; });
    return next == nowhere || wall == walls.end() ? nullptr : &wall->second;
}

int Setup::markReach(Locks open, std::vector<bool>& isReached) const {
    isReached.assign(size.area(), false);
    std::array<Square, largestBoard.area()> found{};
    int count = 0;
    const auto visit = [&](Square square) {
        if (square != nowhere && !isReached[square] && !isBarred(square, open)) {
            isReached[square] = true;
            found[count++] = square;
        }
    };
    visit(start);
    for (int next = 0; next < count; ++next) {
        std::ranges::for_each(neighbours[found[next]], visit);
    }
    return count;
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
