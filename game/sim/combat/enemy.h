#pragma once

#include "sim/common_state.h"
#include "sim/parts/parts.h"

namespace pr::sim {

/// What a painted kind has in any mode with enemies. A mode's own kind derives from it.
struct EnemyKind {
    ShapeId shape = 0;
    int score = 0;
    int hp = 1;
    int phases = 1;
    /// If false, shots pass through it.
    bool isTarget = true;
    /// Its guns are at its lower edge, and not at its pivot.
    bool firesFromBelow = false;
    std::string_view label;
    /// Among the stage's kinds. One with a legend's overrides goes by the kind that it looks like.
    int index = -1;
    Behaviour behaviour;
};

/// As readKinds(), with their labels and their numbers of phases.
template <class Kind>
std::vector<Kind> readEnemyKinds(const Stage& stage, std::string_view role) {
    std::vector<Kind> kinds = readKinds<Kind>(stage, role);
    for (int index = 0; Kind & kind : kinds) {
        kind.index = stage.kinds[index].role == role ? stage.plainKindOf(index) : index;
        kind.label = stage.labelOf(index++);
        kind.phases = kind.behaviour.phases.empty() ? kind.phases : kind.behaviour.phases.size();
    }
    return kinds;
}

/// The way along a path, which is moved to start at `origin`.
struct Route {
    /// -1 for none.
    int path = -1;
    FinePoint origin;
    Flip flip;
    /// It is the way on which a wave comes in.
    bool isEntry = false;
    Ticks age = 0;

    /// Moves on by a tick, and gives the place.
    FinePoint step(const Path& along) { return origin + along.shiftAt(++age, flip); }
    /// Lets go of the path after one lap. Says whether there is none now.
    bool endLap(const Parts& parts) {
        path = path >= 0 && age < parts.paths[path].length() ? path : -1;
        return path < 0;
    }
    /// Whether it has come to the end of a path that does not loop, and so stands for good.
    bool hasStopped(const Path& along) const { return !along.loops() && age >= along.length(); }
    /// A step, unless the lap is over.
    bool advance(const Parts& parts, FinePoint& position) {
        position = endLap(parts) ? position : step(parts.paths[path]);
        return path >= 0;
    }
};

/// What a hit has done.
struct Blow {
    bool wasShielded = false;
    int damage = 0;
    bool beginsPhase = false;
    bool kills = false;
    int earlierPhase = 0;
};

/// Anything that comes at the player. A mode's own derives from it, and stands in a list that is in
/// the order of the ids. enemies.h works on such lists.
struct Enemy {
    /// An unborn one is inside another, and a waiting one is still to come on.
    enum class Life : std::uint8_t { Gone, Unborn, Waiting, Alive };

    /// What ties a helper to the enemy that it is attached to or summoned by.
    struct Bond {
        int owner = -1;
        bool isAttached = false;
        bool shields = false;
        FinePoint offset;
    };

    /// Counts its helpers that are not gone.
    struct Retinue {
        int helpers = 0;
        int shields = 0;
        int summons = 0;
        /// In a roster, where the room for its summons starts; 0 if it has none.
        int firstRoom = 0;
    };

    struct Entry {
        /// An index into the waves, or -1; and the ticks from that wave's start to its own.
        int wave = -1;
        Ticks at = 0;
        bool isMirrored = false;
        /// It takes no place, and is gone once it has crossed the screen.
        bool passes = false;
    };

    Life life = Life::Gone;
    Flip flip;
    int hp = 0;
    /// It belongs to the level's setup.
    const EnemyKind* kind = nullptr;
    /// Its hit box, from its position.
    FineRect box;
    FinePoint position;
    FinePoint before;
    Ticks hurtFor = 0;
    Ticks gunAge = 0;
    int id = 0;
    Route route;
    Bond bond;
    Retinue retinue;
    Entry entry;

    static Enemy of(const EnemyKind& kind, const Stage& stage, FinePoint at = {}, Flip flip = {});

    bool alive() const { return life == Life::Alive; }
    bool isSummoned() const { return bond.owner >= 0 && !bond.isAttached; }
    bool isShielded() const { return retinue.shields > 0; }
    FineRect hitBox() const { return box.moved(position); }
    FinePoint motion() const { return position - before; }
    FinePoint muzzle() const {
        return position +
               (kind->firesFromBelow ? FinePoint{box.centre().x, box.bottom()} : FinePoint{});
    }
    /// From 0, as it loses hit points.
    int phase() const {
        return kind->phases == 1 ? 0 : (kind->hp - std::max(1, hp)) * kind->phases / kind->hp;
    }
    /// Its phase's own, or else its kind's.
    int patrol(const Parts& parts) const { return parts.pathOf(kind->behaviour, phase()); }
    const KindList& patterns(const Parts& parts) const {
        return parts.patternsOf(kind->behaviour, phase());
    }

    /// If that kills it, the caller takes it out.
    Blow damage(int amount, Ticks hurtTime);
    /// The kind that it summons in this tick, or -1.
    int summonsNow(const Parts& parts) const;
    /// Adds a helper to its retinue, or with -1 takes one off.
    void count(const Bond& helper, int change = 1);
};

} // namespace pr::sim
