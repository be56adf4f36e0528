#pragma once

#include "model/schema.h"
#include "sim/combat/enemy.h"
#include "sim/combo.h"
#include "sim/parts/backdrop.h"

namespace pr::sim::bee {

inline constexpr int cellSide = 24;
inline constexpr Size fieldCells{25, 12};
inline constexpr Rect field{20, 36, fieldCells.w* cellSide, fieldCells.h* cellSide};

/// The fine distance a tick of what takes so many milliseconds for a cell.
constexpr int speedFor(int milliseconds) {
    const int perMillisecond = fine(cellSide) * 1000 / ticksPerSecond;
    return (perMillisecond + (milliseconds / 2)) / milliseconds;
}

enum class Nature { Wasp, Acorn, Plant, Pollen, Honeycomb, Boss };
inline constexpr int generatedNatures = 5;

constexpr bool isEnemy(Nature nature) {
    return nature == Nature::Wasp || nature == Nature::Acorn || nature == Nature::Boss;
}

/// Anything that the bee meets.
struct ThingKind : EnemyKind {
    Nature nature{};
    /// Milliseconds for a cell; 0 for what its nature has.
    int pace = 0;
    int weave = 0;
    Ticks fireGap = 0;

    void bind(Binder& binder);
};

/// settings.cpp says what each one means.
struct Settings {
    Scene scene;
    bool endless = false;
    int lives = 0;
    int mostLives = 0;
    Ticks immunity = 0;
    Ticks sinkTime = 0;
    Ticks calmTime = 0;
    Ticks moveGap = 0;
    int honeyPace = 0;
    int forgiveness = 0;
    int weapon = -1;
    int shotScore = 0;
    ComboRules combo;

    int scrollPace = 0;
    int waspPace = 0;
    int acornPace = 0;
    int quickening = 0;

    bool generates = false;
    /// By Nature.
    std::array<Ticks, generatedNatures> gaps{};
    std::array<ShapeId, generatedNatures> shapes{};
    Ticks swarmGap = 0;
    int swarmSize = 0;
    KindList visitors;
    Ticks visitorGap = 0;
    int boss = -1;
    Ticks bossGap = 0;

    Backdrop backdrop;
    ShapeId sky = 0;
    ShapeId skyline = 0;
    ShapeId trees = 0;
    ShapeId ground = 0;
    ShapeId bee = 0;
    ShapeId beeDown = 0;
    ShapeId life = 0;
    ShapeId honey = 0;
    ShapeId stem = 0;
    ShapeId sting = 0;
    ShapeId splat = 0;
    ShapeId acornSplat = 0;
    ShapeId finish = 0;
    ShapeId boom = -1;

    LevelSounds sounds;
    std::string_view buzzSound;
    std::string_view honeySound;
    std::string_view splatSound;
    std::string_view crackSound;
    std::string_view pollenSound;
    std::string_view sipSound;
    std::string_view lifeSound;
    std::string_view hurtSound;
    std::string_view swarmSound;

    void bind(Binder& binder);
};

inline constexpr const char* courseLayer = "course";
inline constexpr const char* thingRole = "wildlife";

ModeSchema schema();

} // namespace pr::sim::bee
