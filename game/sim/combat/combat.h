#pragma once

#include "sim/bounded_list.h"
#include "sim/combat/script_state.h"
#include "sim/combat/ship.h"
#include "sim/sweep.h"

/// Shot patterns and pickups in play, for any mode that has enemies.
namespace pr::sim {

/// Shots and pickups beyond these limits are not fired or dropped. Some room is kept for the
/// player's own shots.
inline constexpr int roomForOwnBullets = 256;
inline constexpr int mostEnemyBullets = 2048;
inline constexpr int mostBullets = mostEnemyBullets + roomForOwnBullets;
inline constexpr int mostDrops = 64;

/// One shot or beam of a pattern.
struct Bullet {
    static constexpr int player = -1;

    int pattern = 0;
    /// Counts the level's bullets.
    int id = 0;
    /// The mode's number for the enemy that fired it. A beam follows that.
    int owner = player;
    bool hostile = false;
    bool hasBounced = false;
    bool hasGrazed = false;
    bool spent = false;
    /// Of a beam, its start.
    FinePoint position;
    FinePoint before;
    Direction direction;
    Ticks age = 0;
    int hits = 0;
    /// How long a beam is, up to what stops it.
    int reach = 0;
};

/// A pickup that drifts.
struct Drop {
    int pickup = 0;
    FinePoint position;
    FinePoint before;
};

/// What the player's shots can hit.
struct Target {
    /// The mode's number for it.
    int id = 0;
    /// As it was before this tick.
    FineRect box;
    FinePoint motion;
    bool isGone = false;
};

/// A part of a mode's state.
struct Combat {
    Combat() = default;
    Combat(const Parts& parts, int mostTargets);

    /// Adds nothing in a level that uses no part.
    void addTo(Hasher& hasher, const Ship& ship) const;

    bool isUsed = false;
    BoundedList<Bullet> bullets;
    BoundedList<Drop> drops;
    int bulletsSoFar = 0;
    ScriptState script;
    /// Room to work in, which holds nothing between ticks.
    BoundedList<Target> targets;
};

/// The state of a mode that has enemies starts with this.
struct CombatState : CommonState {
    Combat combat;
};

/// A mode as its shots and pickups meet it in one tick.
class Battlefield {
public:
    struct Layout {
        /// The ship's hit box, and where its shots start, from its position.
        FineRect box;
        FinePoint muzzle;
        /// The way that the player fires. Enemies fire, and pickups drift, the opposite way.
        Direction ahead;
        /// Shots and pickups end once they have left this.
        FineRect field;
        /// Pickups add no life beyond this.
        int mostLives = 9;
        /// Without a stock, a spare bomb goes off at once.
        int mostBombs = 0;
        /// What catches pickups, if not the hit box.
        FineRect body;
        /// A shot that comes this near to the hit box grazes it.
        int graze = 0;
        /// What upgrades add to each of the player's shots.
        int damage = 0;
        int pierce = 0;
    };

    /// An id of -1 means none. Shots ask for this in every tick, and std::optional is too slow
    /// there.
    struct Obstacle {
        Moment moment = wholeTick;
        int id = -1;

        explicit operator bool() const { return id >= 0; }
    };

    Battlefield(const Parts& stageParts, CombatState& now, Ship& player, Events& tickEvents,
                const Layout& places)
        : parts(stageParts), level(now), combat(now.combat), ship(player), events(tickEvents),
          layout(places) {}
    virtual ~Battlefield() = default;

    virtual void hurtPlayer(Cause cause) = 0;
    /// None once that enemy is gone.
    virtual std::optional<FinePoint> muzzleOf(int owner) const = 0;

    // A mode without a gun, barriers or pickups needs none of these.
    virtual void listTargets(BoundedList<Target>& /*targets*/) const {}
    virtual bool isAlive(int /*target*/) const { return false; }
    /// Whether a shot that touches it flies on, to an attachment that lies within its outline.
    virtual bool letsThrough(int /*target*/, FineRect /*box*/, FinePoint /*motion*/) const {
        return false;
    }
    virtual void damage(int /*target*/, int /*amount*/, FinePoint /*at*/) {}
    virtual Obstacle firstObstacle(FineRect /*box*/, FinePoint /*motion*/) const { return {}; }
    /// `box` is the shot's at the contact. Says whether the shot bounces.
    virtual bool hitObstacle(int /*id*/, FineRect /*box*/) { return false; }
    virtual void award(int points) { level.award(points); }
    virtual void graze(FinePoint /*at*/) {}
    /// An enemy's shot is taken away.
    virtual void cancel(FinePoint /*at*/) {}

    /// As it was before this tick.
    FineRect shipBox() const { return layout.box.moved(ship.before); }
    FinePoint shipMuzzle() const { return ship.position + layout.muzzle; }
    Direction towardsPlayer() const { return {-layout.ahead.x, -layout.ahead.y}; }

    const Parts& parts;
    CommonState& level;
    Combat& combat;
    Ship& ship;
    Events& events;
    Layout layout;
    /// The ship's own pattern, or -1.
    int usualWeapon = -1;
};

// guns.cpp
/// The age that an enemy's guns start with. It is negative and partly random, so that enemies wait
/// a little and do not all fire together.
Ticks firstGunAge(const Parts& parts, const KindList& patterns, Random& random);
/// One tick of an enemy's guns. Off the screen they hold their fire.
void workGuns(Battlefield& field, const KindList& patterns, Ticks& age, int owner);
/// One tick of the player's gun, which finishes its round when the trigger is let go.
void workWeapon(Battlefield& field, int pattern, bool isTriggered);

// bullets.cpp
void moveBullets(Battlefield& field);
/// Brings `combat.targets` up to date.
void findTargets(Battlefield& field);

// pickups.cpp
/// What a killed enemy drops, by its chance.
void dropFrom(const Behaviour& behaviour, FinePoint at, Combat& combat, Random& random);
void movePickups(Battlefield& field);
void cancelEnemyShots(Battlefield& field);
/// Also takes so many hit points from every enemy on the screen.
void setOffBomb(Battlefield& field, int damage);

/// Removes the hostile shots from a list, and calls `onRemoved(position)` for each.
void removeHostile(auto& shots, const auto& onRemoved) {
    shots.removeIf([&](const auto& shot) {
        if (shot.hostile) {
            onRemoved(shot.position);
        }
        return shot.hostile;
    });
}

/// One tick of a level's events. `happen(event)` is for what only the mode can do.
void runScript(const Parts& parts, CombatState& state, const Ship& ship, std::int64_t scroll,
               Events& events, const auto& happen) {
    state.combat.script.step(parts.script, {state.ticks, scroll / finePerPixel, state.hitsTaken},
                             events, [&](const EventDesign& event) {
                                 if (event.gives >= 0) {
                                     state.combat.drops.add(
                                         {event.gives, ship.position, ship.position});
                                 }
                                 happen(event);
                             });
}
/// What the level's events have made of it.
Presentation withScript(const Parts& parts, const CombatState& state, Presentation shown);

/// For pilots: calls `visit(box, velocity, id)` for what of each enemy bullet will hurt. A beam,
/// also one that is only announced, is a row of boxes that stand still.
template <class Visit>
void forEachDanger(const Parts& parts, const Combat& combat, const Visit& visit) {
    constexpr int beamStep = fine(10);
    for (const Bullet& bullet : combat.bullets) {
        const Pattern& pattern = parts.patterns[bullet.pattern];
        const FineRect box = pattern.box.moved(bullet.position);
        if (bullet.hostile && !pattern.isBeam()) {
            visit(box, bullet.direction.times(pattern.speedAt(bullet.age)), bullet.id);
        }
        for (int along = 0; bullet.hostile && along < bullet.reach; along += beamStep) {
            visit(sweptBounds(box.moved(bullet.direction.times(along)),
                              bullet.direction.times(beamStep)),
                  FinePoint{}, bullet.id);
        }
    }
}

} // namespace pr::sim
