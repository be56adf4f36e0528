#include "modes/raiders/setup.h"

#include "sim/common_state.h"

namespace pr::sim::raiders {
namespace {

/// A kind may split into itself, so splitting has to end somewhere.
constexpr int mostGenerations = 2;
constexpr int leastRoom = fine(16);
/// Blocks beyond this many eroding pixels take hits instead.
constexpr std::size_t mostErodingPixels = std::size_t{1} << 18;
constexpr int longestRun = 64;

void addChildren(Setup& setup, int parent, int generation) {
    const AlienKind& kind = kindOf(setup.aliens[parent]);
    const int first = static_cast<int>(setup.aliens.size());
    if (kind.splitsInto < 0 || generation == mostGenerations || first >= mostInRoster) {
        return;
    }
    setup.aliens[parent].firstChild = first;
    Alien child = setup.newAlien(kind.splitsInto);
    child.life = Enemy::Life::Unborn;
    child.entry.wave = setup.aliens[parent].entry.wave;
    child.column = setup.aliens[parent].column;
    for (int count = 0; count < kind.splitCount; ++count) {
        enlist(setup.aliens, child);
    }
    for (int count = 0; count < kind.splitCount; ++count) {
        addChildren(setup, first + count, generation + 1);
    }
}

void addFormation(Setup& setup, std::vector<Piece> pieces) {
    const Stage& stage = *setup.stage;
    std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) {
        return std::tuple(waveOf(stage, piece), -piece.position.y, piece.position.x);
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
        Alien& alien =
            enlist(setup.aliens, setup.newAlien(piece.kind, fine(piece.position), piece.flip));
        alien.entry.wave = waveOf(stage, piece);
        alien.life = alien.entry.wave < 0 ? Enemy::Life::Alive : Enemy::Life::Waiting;
        alien.flight = Alien::Flight::InFormation;
        alien.column = int(std::ranges::lower_bound(columns, piece.position.x) - columns.begin());
        bounds = bounds.united(alien.hitBox());
        const int index = alien.id;
        addChildren(setup, index, 0);
        enlistHelpers(setup.parts, setup.aliens, index, upward,
                      std::bind_front(&Setup::newAlien, &setup));
    }
    setup.waves = planWaves(stage, setup.aliens);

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

/// `barriers` have the pieces of each.
void addBarriers(Setup& setup, const std::vector<std::vector<Piece>>& barriers) {
    constexpr std::size_t mostDesigns = 8;
    constexpr std::size_t mostBlocksInDesign = 250;
    const Stage& stage = *setup.stage;
    const std::vector<BlockKind> kinds = readKinds<BlockKind>(stage, blockRole);
    const bool shuffles = setup.settings.shufflesBarriers && barriers.size() <= mostDesigns &&
                          std::ranges::all_of(barriers, [&](const std::vector<Piece>& pieces) {
                              return pieces.size() <= mostBlocksInDesign &&
                                     pieces.front().copy < std::ssize(stage.gridAreas);
                          });
    const auto footOf = [&](const std::vector<Piece>& pieces) {
        const Rect bounds = shuffles ? stage.gridAreas[pieces.front().copy].bounds : Rect();
        return Point{bounds.centre().x, bounds.bottom()};
    };
    setup.designs = shuffles ? std::max(1, static_cast<int>(barriers.size())) : 1;
    for (const std::vector<Piece>& place : barriers) {
        for (const std::vector<Piece>& design :
             shuffles ? std::span(barriers) : std::span(&place, 1)) {
            setup.clusters.push_back({.first = static_cast<int>(setup.blocks.size())});
            for (Piece piece : design) {
                piece.position += footOf(place) - footOf(design);
                addBlock(setup, piece, kinds[piece.kind]);
                setup.blocks.back().isPainted = &design == &place;
            }
        }
    }
}

} // namespace

Setup::Setup(std::shared_ptr<const Stage> source, Difficulty chosen)
    : stage(std::move(source)), difficulty(chosen),
      settings(read<Settings>(*stage, stage->settings)),
      kinds(readEnemyKinds<AlienKind>(*stage, alienRole)), parts(*stage) {
    std::vector<Piece> formation;
    std::vector<std::vector<Piece>> barriers;
    for (const Piece& piece : stage->pieces) {
        if (stage->kinds[piece.kind].role == alienRole) {
            formation.push_back(piece);
        } else if (barriers.empty() || piece.copy != barriers.back().back().copy) {
            barriers.push_back({piece});
        } else {
            barriers.back().push_back(piece);
        }
    }
    addBarriers(*this, barriers);
    std::vector<Rect> crushable(blocks.size());
    std::ranges::transform(blocks, crushable.begin(), [](const Block& block) {
        return block.kind.indestructible ? Rect{} : block.box;
    });
    buckets = BlockBuckets(crushable);
    addFormation(*this, std::move(formation));
}

Alien Setup::newAlien(int kind, FinePoint at, Flip flip) const {
    Alien alien{Enemy::of(kinds[kind], *stage, at, flip)};
    alien.slot = at;
    return alien;
}

FineRect Setup::boxOf(const Shot& shot) const {
    return fine(shape(settings.sprites.shot(shot.type)).box({.y = shot.reflected}))
        .moved(shot.position);
}

FineRect Setup::cannonBoxAt(FinePoint position) const {
    return fine(shape(settings.sprites.cannon).box()).moved(position);
}

} // namespace pr::sim::raiders
