#include "modes/raiders/setup.h"

#include "sim/common_state.h"

namespace pr::sim::raiders {
namespace {

/// A kind may split into itself, so splitting has to end somewhere.
constexpr int mostGenerations = 2;
constexpr int leastRoom = fine(16);
/// Blocks beyond this many eroding pixels take hits instead.
constexpr std::size_t mostErodingPixels = std::size_t{1} << 18;
/// Beyond this many aliens, born or not, none splits, summons or has attachments.
constexpr std::size_t mostWithUnborn = 6000;
constexpr int longestRun = 64;

void addChildren(Setup& setup, std::size_t parent, int generation) {
    const AlienKind& kind = setup.kinds[setup.aliens[parent].kind];
    if (kind.splitsInto < 0 || generation == mostGenerations ||
        setup.aliens.size() >= mostWithUnborn) {
        return;
    }
    const std::size_t first = setup.aliens.size();
    setup.aliens[parent].firstChild = static_cast<int>(first);
    Alien child = setup.newAlien(kind.splitsInto);
    child.wave = setup.aliens[parent].wave;

    child.column = setup.aliens[parent].column;
    setup.aliens.insert(setup.aliens.end(), kind.splitCount, child);
    for (std::size_t index = first; index < first + kind.splitCount; ++index) {
        addChildren(setup, index, generation + 1);
    }
}

void addHelpers(Setup& setup, int index) {
    const Alien owner = setup.aliens[index];
    const Behaviour& behaviour = setup.kinds[owner.kind].behaviour;
    const int first = static_cast<int>(setup.aliens.size());
    const auto add = [&](Alien helper) {
        helper.owner = index;
        helper.wave = owner.wave;
        if (setup.aliens.size() < mostWithUnborn) {
            setup.aliens.push_back(helper);
        }
    };
    setup.parts.forEachAttached(
        behaviour, [&](const Attachment& attachment, FinePoint offset, bool isMirrored) {
            Alien helper = setup.newAlien(attachment.kind, {isMirrored != owner.flip.x});
            helper.flight = owner.wave < 0 ? Alien::Flight::Attached : Alien::Flight::Waiting;
            helper.origin = {owner.flip.x ? -offset.x : offset.x, offset.y};
            helper.slot = helper.position = helper.before = owner.slot + helper.origin;
            helper.shieldsOwner = attachment.shields;
            add(helper);
        });
    for (int count = 0; count < mostSummons && setup.parts.summons(behaviour); ++count) {
        add({.kind = owner.kind, .passes = true});
    }
    setup.aliens[index].firstHelper = first;
    setup.aliens[index].helperCount = static_cast<int>(setup.aliens.size()) - first;
}

/// Gives each painted alien of a wave its side of the path, and its turn.
void planEntry(Setup& setup, const WavePlan& plan) {
    std::vector<Alien*> painted;
    FineRect bounds;
    for (Alien& alien : std::span(setup.aliens).subspan(plan.first, plan.end - plan.first)) {
        if (alien.flight == Alien::Flight::Waiting && alien.owner < 0) {
            painted.push_back(&alien);
            bounds = bounds.united(FineRect::at(alien.slot, {1, 1}));
        }
    }
    const int middle = bounds.centre().x;
    std::ranges::stable_sort(painted, {}, [&](const Alien* alien) {
        const FinePoint at = alien->slot;
        const std::array orders{std::pair(at.y, at.x), std::pair(at.x, at.y),
                                std::pair(std::abs(at.x - middle), at.y)};
        return orders[static_cast<int>(plan.design.order)];
    });
    std::array<int, 2> turns{};
    for (Alien* alien : painted) {
        using enum WaveDesign::Mirror;
        alien->routeFlip.x = plan.design.mirror == Yes ||
                             (plan.design.mirror == RightHalf && alien->slot.x > middle);
        alien->entersAt = plan.design.spacing * turns[alien->routeFlip.x ? 1 : 0]++;
    }
}

void planWaves(Setup& setup) {
    for (const Object& values : setup.stage->waves) {
        const auto own = std::ranges::equal_range(
            setup.aliens, static_cast<int>(setup.waves.size()), {}, &Alien::wave);
        setup.waves.push_back({read<WaveDesign>(*setup.stage, values),
                               static_cast<int>(own.begin() - setup.aliens.begin()),
                               static_cast<int>(own.end() - setup.aliens.begin())});
        const WavePlan& plan = setup.waves.back();
        for (Alien& alien : own) {
            alien.passes =
                alien.passes || ((plan.design.leaves || plan.design.bonus > 0) && alien.owner < 0);
        }
        planEntry(setup, plan);
    }
}

void addFormation(Setup& setup, std::vector<Piece> pieces) {
    const Stage& stage = *setup.stage;
    const auto waveOf = [&](const Piece& piece) {
        return stage.waves.empty() ? -1
               : piece.copy < std::ssize(stage.gridAreas)
                   ? std::max(0, stage.gridAreas[piece.copy].wave)
                   : 0;
    };
    std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) {
        return std::tuple(waveOf(piece), -piece.position.y, piece.position.x);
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
        Alien alien = setup.newAlien(piece.kind, piece.flip);
        alien.wave = waveOf(piece);
        alien.flight = alien.wave < 0 ? Alien::Flight::InFormation : Alien::Flight::Waiting;
        alien.column = int(std::ranges::lower_bound(columns, piece.position.x) - columns.begin());
        alien.slot = alien.position = alien.before = fine(piece.position);
        bounds = bounds.united(alien.hitBox());
        const int index = static_cast<int>(setup.aliens.size());
        setup.aliens.push_back(alien);
        addChildren(setup, index, 0);
        addHelpers(setup, index);
    }
    planWaves(setup);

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
      kinds(readKinds<AlienKind>(*stage, alienRole)), parts(*stage) {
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

Alien Setup::newAlien(int kind, Flip flip) const {
    return {.flight = Alien::Flight::Unborn,
            .flip = flip,
            .kind = kind,
            .hp = kinds[kind].hp,
            .box = fine(shape(kinds[kind].shape).box(flip))};
}

FineRect Setup::boxOf(const Shot& shot) const {
    return fine(shape(settings.sprites.shot(shot.type)).box({.y = shot.reflected}))
        .moved(shot.position);
}

FineRect Setup::cannonBoxAt(FinePoint position) const {
    return fine(shape(settings.sprites.cannon).box()).moved(position);
}

} // namespace pr::sim::raiders
