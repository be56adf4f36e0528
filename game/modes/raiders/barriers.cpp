#include "modes/raiders/rules.h"

namespace pr::sim::raiders {
namespace {

/// Calls `visit(index, block)` for each standing block that overlaps `area`.
template <class Visit>
void forBlocksIn(const World& world, Rect area, const Visit& visit) {
    if (!area.overlaps(world.setup.barrierBounds)) {
        return;
    }
    for (const Cluster& cluster : world.setup.runs) {
        if (!area.overlaps(cluster.bounds)) {
            continue;
        }
        for (int index = cluster.first; index < cluster.end; ++index) {
            const Block& block = world.setup.blocks[index];
            if (world.state.strength[index] > 0 && area.overlaps(block.box)) {
                visit(index, block);
            }
        }
    }
}

/// Calls `visit(pixel)` for each pixel of an eroding block that still stands within `area`.
template <class Visit>
void forPixelsIn(const World& world, const Block& block, Rect area, const Visit& visit) {
    area = area.intersected(block.box);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (world.state.pixels[block.pixelIndex({x, y})]) {
                visit(Point{x, y});
            }
        }
    }
}

void erase(const World& world, int index, Point pixel) {
    world.state.pixels[world.setup.blocks[index].pixelIndex(pixel)] = false;
    --world.state.strength[index];
}

/// Takes whatever the shot touches, a solid core around its tip, and half of the rim.
void biteHole(const World& world, Rect touched, Point tip) {
    const int radius = world.settings.bite;
    const int core = radius * 3 / 5;
    const Rect reach = Rect::at(tip, {1, 1}).grown(radius).united(touched);
    forBlocksIn(world, reach, [&](int index, const Block& block) {
        if (!block.erodes()) {
            return;
        }
        forPixelsIn(world, block, reach, [&](Point pixel) {
            const Point way = pixel - tip;
            const int squared = (way.x * way.x) + (way.y * way.y);
            if (touched.contains(pixel) || squared <= core * core ||
                (squared <= radius * radius && world.state.random.oneIn(2))) {
                erase(world, index, pixel);
            }
        });
    });
}

/// Says whether anything of the block stood within `area`.
bool crush(const World& world, int index, Rect area) {
    const Block& block = world.setup.blocks[index];
    const int before = world.state.strength[index];
    if (before == 0 || !area.overlaps(block.box)) {
        return false;
    }
    if (block.erodes()) {
        forPixelsIn(world, block, area, [&](Point pixel) { erase(world, index, pixel); });
    } else {
        world.state.strength[index] = 0;
        world.events.emplace_back(
            event::Debris{fine(block.position), world.setup.shape(block.kind.shape).colour, 4});
    }
    return world.state.strength[index] < before;
}

} // namespace

std::optional<BlockContact> firstBlock(const World& world, FineRect box, FinePoint motion) {
    std::optional<BlockContact> first;
    int firstOffset = 0;
    const Rect swept = pixelsOf(sweptBounds(box, motion));
    forBlocksIn(world, swept, [&](int index, const Block& block) {
        const auto consider = [&](Rect part) {
            const auto moment = firstContact(box, motion, fine(part));
            // Of two that are met at once, the one more squarely in the way takes the hit.
            const int offset = std::abs(fine(part).centre().x - box.centre().x);
            if (moment &&
                (!first || std::pair(*moment, offset) < std::pair(first->moment, firstOffset))) {
                first = {*moment, index};
                firstOffset = offset;
            }
        };
        if (block.erodes()) {
            forPixelsIn(world, block, swept,
                        [&](Point pixel) { consider(Rect::at(pixel, {1, 1})); });
        } else {
            consider(block.box);
        }
    });
    return first;
}

void hitBlock(const World& world, int block, FineRect box, FinePoint tip) {
    const Block& target = world.setup.blocks[block];
    world.events.emplace_back(event::Burst{world.settings.sprites.puff, tip});
    if (target.kind.indestructible) {
        play(world.events, world.settings.sounds.armour, tip, 5);
        return;
    }
    if (target.erodes()) {
        biteHole(world, pixelsOf(box).grown(1), pixelOf(tip));
    } else {
        --world.state.strength[block];
    }
    const int crumbs = world.state.strength[block] > 0 ? 4 : 9;
    world.events.emplace_back(
        event::Debris{tip, world.setup.shape(target.kind.shape).colour, crumbs});
    play(world.events, world.settings.sounds.block, tip);
}

bool crushBlocks(const World& world, FineRect box) {
    const Rect area = pixelsOf(box);
    bool crushed = false;
    world.setup.buckets.forEachNear(area, [&](int bucket) {
        Rect& standing = world.state.standing[bucket];
        if (standing.empty() || !area.overlaps(standing)) {
            return;
        }
        standing = {};
        for (const int index : world.setup.buckets.membersOf(bucket)) {
            crushed = crush(world, index, area) || crushed;
            if (world.state.strength[index] > 0) {
                standing = standing.united(world.setup.blocks[index].box);
            }
        }
    });
    return crushed;
}

} // namespace pr::sim::raiders
