#include "modes/raiders/setup.h"

#include "sim/common_state.h"

namespace pr::sim::raiders {
namespace {

/// A kind may split into itself, so splitting has to end somewhere.
constexpr int mostGenerations = 2;
constexpr int leastRoom = fine(16);
/// Blocks beyond this many eroding pixels take hits instead.
constexpr std::size_t mostErodingPixels = std::size_t{1} << 18;
/// Splitters beyond this many aliens, born or not, do not split.
constexpr std::size_t mostWithUnborn = 6000;
constexpr int longestRun = 64;

Alien alienOf(const Setup& setup, int kind, Flip flip) {
    return {.flight = Alien::Flight::Unborn,
            .flip = flip,
            .kind = kind,
            .hp = setup.kinds[kind].hp,
            .box = fine(setup.shape(setup.kinds[kind].shape).box(flip))};
}

void addChildren(Setup& setup, std::size_t parent, int generation) {
    const AlienKind& kind = setup.kinds[setup.aliens[parent].kind];
    if (kind.splitsInto < 0 || generation == mostGenerations ||
        setup.aliens.size() >= mostWithUnborn) {
        return;
    }
    const std::size_t first = setup.aliens.size();
    setup.aliens[parent].firstChild = static_cast<int>(first);
    Alien child = alienOf(setup, kind.splitsInto, {});
    child.column = setup.aliens[parent].column;
    setup.aliens.insert(setup.aliens.end(), kind.splitCount, child);
    for (std::size_t index = first; index < first + kind.splitCount; ++index) {
        addChildren(setup, index, generation + 1);
    }
}

void addFormation(Setup& setup, std::vector<Piece> pieces) {
    std::ranges::stable_sort(pieces, {}, [](const Piece& piece) {
        return std::pair(-piece.position.y, piece.position.x);
    });
    std::vector<int> columns;
    columns.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        columns.push_back(piece.position.x);
    }
    std::ranges::sort(columns);
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    setup.columnCount = static_cast<int>(columns.size());

    FineRect bounds;
    for (const Piece& piece : pieces) {
        Alien alien = alienOf(setup, piece.kind, piece.flip);
        alien.flight = Alien::Flight::InFormation;
        alien.column = int(std::ranges::lower_bound(columns, piece.position.x) - columns.begin());
        alien.slot = alien.position = alien.before = fine(piece.position);
        bounds = bounds.united(alien.hitBox());
        setup.aliens.push_back(alien);
        addChildren(setup, setup.aliens.size() - 1, 0);
    }

    setup.leftWall = fine(setup.settings.leftWall);
    setup.rightWall = fine(setup.settings.rightWall);
    if (setup.rightWall - setup.leftWall < bounds.w + leastRoom) {
        setup.leftWall = std::min(setup.leftWall, bounds.x - leastRoom);
        setup.rightWall = std::max(setup.rightWall, bounds.right() + leastRoom);
    }
}

void addBlock(Setup& setup, const Piece& piece, const BlockKind& kind) {
    const Shape& shape = setup.shape(kind.shape);
    Block block{kind, piece.position, piece.flip, shape.box(piece.flip).moved(piece.position),
                kind.hp};
    if (setup.settings.erode && !kind.indestructible &&
        setup.pixels.size() + shape.mask.size() <= mostErodingPixels) {
        block.firstPixel = static_cast<int>(setup.pixels.size());
        block.strength = static_cast<int>(std::count(shape.mask.begin(), shape.mask.end(), true));
        for (int y = 0; y < block.box.h; ++y) {
            for (int x = 0; x < block.box.w; ++x) {
                const Rect source = flipped({x, y, 1, 1}, block.box.size(), piece.flip);
                setup.pixels.push_back(shape.mask[(source.y * block.box.w) + source.x]);
            }
        }
    }
    const int index = static_cast<int>(setup.blocks.size());
    if ((index - setup.clusters.back().first) % longestRun == 0) {
        setup.runs.push_back({.first = index});
    }
    setup.blocks.push_back(block);
    for (Cluster* cluster : {&setup.clusters.back(), &setup.runs.back()}) {
        cluster->bounds = cluster->bounds.united(block.box);
        cluster->end = index + 1;
    }
    setup.barrierBounds = setup.barrierBounds.united(block.box);
}

} // namespace

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty chosen)
    : stage(std::move(source)), difficulty(chosen),
      settings(read<Settings>(*stage, stage->settings)),
      kinds(readKinds<AlienKind>(*stage, alienRole)) {
    const std::vector<BlockKind> blockKinds = readKinds<BlockKind>(*stage, blockRole);
    std::vector<Piece> formation;
    int copy = -1;
    for (const Piece& piece : stage->pieces) {
        if (stage->kinds[piece.kind].role == alienRole) {
            formation.push_back(piece);
            continue;
        }
        if (clusters.empty() || piece.copy != copy) {
            copy = piece.copy;
            clusters.push_back({.first = static_cast<int>(blocks.size())});
        }
        addBlock(*this, piece, blockKinds[piece.kind]);
    }
    std::vector<Rect> crushable(blocks.size());
    std::ranges::transform(blocks, crushable.begin(), [](const Block& block) {
        return block.kind.indestructible ? Rect{} : block.box;
    });
    buckets = BlockBuckets(crushable);
    addFormation(*this, std::move(formation));
}

FineRect Setup::boxOf(const Shot& shot) const {
    return fine(shape(settings.sprites.shot(shot.type)).box({.y = shot.reflected}))
        .moved(shot.position);
}

FineRect Setup::cannonBoxAt(FinePoint position) const {
    return fine(shape(settings.sprites.cannon).box()).moved(position);
}

} // namespace pr::sim::raiders
