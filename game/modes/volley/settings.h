#pragma once

#include "model/schema.h"
#include "sim/common_state.h"
#include "sim/parts/backdrop.h"
#include "sim/parts/upgrade.h"

namespace pr::sim::volley {

/// Half of the classic game's 420x600, as are all sizes here.
inline constexpr Rect well{215, 30, 210, 300};
inline constexpr int rowPitch = 30;
inline constexpr int ballRadius = 6;
inline constexpr int itemRadius = 12;
/// New rows appear here, with room above them for the balls.
inline constexpr int entryLine = well.y + rowPitch + (rowPitch / 2);
inline constexpr int mostBalls = 999;
inline constexpr int mostPoints = 9999;

enum class Layout { Hex, Square, Scattered };
enum class Effect { ExtraBall, Star, Reverse, HeatRay, Cloud, WallSwitch, Bomb, Obstacle, Ship };

/// What upgrades can change while a level runs.
enum Dial { ExtraBalls, HeavyBalls, Splash, Rebounds, GuideBounces, Bounty, DialCount };
using Dials = std::array<int, DialCount>;
/// In the order of Dial.
const Properties& dialProperties();

/// settings.cpp says what each one means.
struct Settings {
    bool endless = false;
    int goal = 0;
    int balls = 0;
    int ballSpeed = 0;
    int ballGap = 0;
    int unlockStars = 0;
    int secondChance = 0;
    int killScore = 0;
    int targetBonus = 0;
    int leftoverScore = 0;
    int par = 0;
    Upgrades upgrades;
    int upgradeEvery = 0;

    Layout layout{};
    int refill = 0;
    int rowShips = 0;
    int toughness = 0;
    int starChance = 0;
    bool heatRays = false;
    int specialChance = 0;

    /// The mode's own, and what the level has in its place or over it.
    ShapeId sky = 0;
    Backdrop backdrop;
    ShapeId launcher = 0;
    ShapeId ball = 0;
    ShapeId heavyBall = -1;
    ShapeId dot = 0;
    ShapeId digits = 0;
    ShapeId gate = 0;
    ShapeId pop = 0;
    ShapeId spark = 0;
    ShapeId boom = 0;
    ShapeId smallShip = 0;
    ShapeId largeShip = 0;
    /// By Effect.
    std::array<ShapeId, 9> items{};

    LevelSounds sounds;
    std::string_view launchSound;
    std::string_view hitSound;
    std::string_view popSound;
    std::string_view pickupSound;
    std::string_view starSound;
    std::string_view zapSound;
    std::string_view twistSound;
    std::string_view bombSound;
    std::string_view dropSound;

    ShapeId shapeOf(Effect effect) const { return items[static_cast<int>(effect)]; }
    void bind(Binder& binder);
};

struct ShipKind {
    ShapeId shape = 0;
    int points = 1;
    int radius = itemRadius;
    bool isTarget = false;

    bool isBoss = false;
    int hovers = 0;
    int strafe = 0;
    KindList launches;
    KindList drops;
    int launchEvery = 0;
    int rayEvery = 0;
    int rayBalls = 0;
    int rayBreak = 0;
    ShapeId ray = -1;

    void bind(Binder& binder);
};

struct ItemKind {
    ShapeId shape = 0;
    Effect effect{};
    int radius = itemRadius;

    void bind(Binder& binder);
};

inline constexpr const char* rowsLayer = "rows";
inline constexpr const char* shipRole = "ship";
inline constexpr const char* itemRole = "item";

ModeSchema schema();

} // namespace pr::sim::volley
