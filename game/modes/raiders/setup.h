#pragma once

#include "modes/raiders/block_buckets.h"
#include "modes/raiders/state.h"

namespace pr::sim::raiders {

struct Block {
    BlockKind kind;
    Point position;
    Flip flip;
    Rect box;
    int strength = 0;
    /// Where its pixels start in the state's list; -1 unless it erodes.
    int firstPixel = -1;

    /// False for a block of another barrier's design, which may stand here instead.
    bool isPainted = true;

    bool erodes() const { return firstPixel >= 0; }
    /// `pixel` lies in the box.
    int pixelIndex(Point pixel) const {
        return firstPixel + ((pixel.y - box.y) * box.w) + (pixel.x - box.x);
    }
};

/// Blocks that follow each other, so that whatever is far from their bounds looks at none of them.
struct Cluster {
    Rect bounds;
    int first = 0;
    int end = 0;
};

/// What does not change while a level is played. Copies of a state share it.
struct Setup {
    Setup(std::shared_ptr<const Stage> source, Difficulty chosen);

    const Shape& shape(ShapeId id) const { return stage->shapes[id]; }
    Alien newAlien(int kind, FinePoint at = {}, Flip flip = {}) const;
    bool isInBonusStage(const Alien& alien) const {
        return alien.entry.wave >= 0 && waves[alien.entry.wave].design.bonus > 0;
    }
    /// Where the cannon's shots can get to.
    FineRect reach() const {
        return fine(Rect::between(settings.fieldLeft(), settings.ceiling, settings.fieldRight(),
                                  settings.cannonLine));
    }
    FineRect boxOf(const Shot& shot) const;
    FineRect cannonBoxAt(FinePoint position) const;

    std::shared_ptr<const Stage> stage;
    Difficulty difficulty;
    Settings settings;
    /// By the stage's kind index; meaningful for aliens only.
    std::vector<AlienKind> kinds;
    /// As they start.
    std::vector<Alien> aliens;
    int columnCount = 0;
    Parts parts;
    /// None in a level that is one formation.
    std::vector<WavePlan> waves;
    /// The settings' walls, moved out if the formation would have no room between them.
    int leftWall = 0;
    int rightWall = 0;

    std::vector<Block> blocks;
    /// One for each barrier, and at each barrier one for each design that it may take.
    std::vector<Cluster> clusters;
    int designs = 1;
    /// The same blocks in short runs, so that a vast barrier costs no more than many small ones.
    std::vector<Cluster> runs;
    Rect barrierBounds;
    /// Of the blocks that can be destroyed.
    BlockBuckets buckets;
    std::vector<bool> pixels;
};

} // namespace pr::sim::raiders
