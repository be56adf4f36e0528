#pragma once

#include "modes/raiders/settings.h"

namespace pr::sim::raiders {

struct Alien : Enemy {
    /// An alien that is Led follows its wave's path, or its owner.
    enum class Flight : std::uint8_t { InFormation, Diving, Returning, Led };

    Flight flight = Flight::Led;
    /// Its place in the formation, which moves on while it is away.
    FinePoint slot;
    /// Counted from the left, over the formation as it was painted.
    int column = 0;
    int steps = 0;
    FinePoint velocity;
    Ticks untilFire = 0;
    Ticks untilDive = 0;
    /// Its unborn aliens stand together, from this index; 0 if it has none.
    int firstChild = 0;

    bool is(Flight how) const { return alive() && flight == how; }
    bool hasSlot() const { return alive() && !entry.passes && bond.owner < 0; }
};

inline const AlienKind& kindOf(const Alien& alien) {
    return static_cast<const AlienKind&>(*alien.kind);
}

/// How some aliens move between the walls.
struct Sway {
    /// 1 for rightward, -1 for leftward.
    int direction = 1;
    /// Marching: whether this pass also drops.
    bool dropping = false;
};

/// Its own sway is that of a level without waves.
struct Formation : Sway {
    int kills = 0;
    /// Speed added by bosses' phases.
    int rage = 0;
    /// How far bobbing or jitter has moved it down.
    int wobble = 0;
    /// The fine distance moved sideways, which drives the animation and the beat.
    std::int64_t travelled = 0;
    /// Marching: who moves next.
    int cursor = 0;
    Ticks frozenFor = 0;
    Ticks untilBeat = 0;
    int beats = 0;
};

inline constexpr int mostLives = 9;

struct Cannon : Ship {
    int shotsFired = 0;
    /// Hits since the last miss.
    int streak = 0;
    Ticks untilLoaded = 0;
    Ticks fastShotsFor = 0;
    Ticks fastTreadsFor = 0;
    Ticks shieldFor = 0;
    Dials dials = usualDials;
    /// In hundredths of a tick, for a gun that works faster than usual.
    int gunClock = 0;

    /// Fine distances a tick, with the power-ups.
    int pace(const Settings& settings) const {
        return perTick(settings.cannonSpeed) *
               (fastTreadsFor > 0 ? 4
                : speed           ? 3
                                  : 2) /
               2 * dials[ShipSpeed] / 100;
    }
    int shotSpeed(const Settings& settings) const {
        return perTick(settings.shotSpeed) * (fastShotsFor > 0 ? 2 : 1) * dials[GunSpeed] / 100;
    }
};

struct Shot {
    ShotType type{};
    /// Whether it hurts the cannon, rather than aliens.
    bool hostile = true;
    bool reflected = false;
    bool spent = false;
    /// One of the arcade's three, which moves only on its own third of the ticks.
    bool stepwise = false;
    FinePoint position;
    FinePoint before;
    FinePoint velocity;
    /// A fireball waits while it is announced.
    Ticks waitFor = 0;
    int moves = 0;

    bool isCannons() const { return type == ShotType::Cannon && !reflected; }
    bool isFireball() const { return type == ShotType::Fireball && !stepwise; }
};

struct Gunnery {
    Ticks untilShot = 0;
    Ticks untilFireball = 0;
    /// The places in the arcade's two column tables.
    std::array<int, 2> tablePlaces{};
};

struct Saucer {
    bool flying = false;
    SaucerColour colour{};
    int direction = 1;
    FinePoint position;
    FinePoint before;
    Ticks untilNext = 0;
};

enum class Ending { None, Shot, Burnt, Abducted };

/// Everything that changes while a level is played. No list in it grows after the start.
/// Raiders has its own measure of difficulty, so `harshness` is neither used nor hashed.
struct State : CombatState {
    Ending ending = Ending::None;
    /// Laps of the campaign, plus the formations beaten in an endless level.
    int lap = 0;

    Cannon cannon;
    Combo combo;
    /// A boss has died in this tick, and its shots are still there.
    bool owesShots = false;
    Offer offer;
    /// Cleared since the level began, and at the last offer.
    int wavesCleared = 0;
    int wavesAtOffer = 0;
    /// In hundredths of a tick, for guns that work faster than usual.
    int gunClock = 0;
    Formation formation;
    /// A roster, wave by wave and in marching order: from the bottom row up, each from the left.
    std::vector<Alien> aliens;
    int living = 0;
    std::vector<Wave> waves;
    /// Each wave sways by itself.
    std::vector<Sway> sways;
    Gunnery gunnery;
    FixedList<Shot, 64> shots;
    Saucer saucer;
    /// For each block, its hit points or, if it erodes, its number of pixels.
    std::vector<int> strength;
    /// The pixels of eroding blocks.
    std::vector<bool> pixels;
    /// For each of the setup's buckets, an area that holds all of its blocks that still stand.
    std::vector<Rect> standing;
};

std::uint64_t hashOf(const State& state);

} // namespace pr::sim::raiders
