#pragma once

#include "model/schema.h"
#include "sim/combat/enemy.h"
#include "sim/combo.h"
#include "sim/parts/backdrop.h"

namespace pr::sim::racer {

/// The classic game's distances are halved, to fit the scene.
/// Speeds are scene pixels a second. settings.cpp says what each one means.
struct Settings {
    Scene scene;
    bool endless = false;
    int lives = 1;
    int roadSpeed = 0;
    int hillSpeed = 0;
    int swerve = 0;
    int forgiveness = 0;
    int planePace = 0;
    int topMargin = 0;
    int bottomMargin = 0;

    int nearMiss = 0;
    int nearMissScore = 0;
    int leftoverScore = 0;
    ComboRules combo;
    Ticks boostTime = 0;
    Ticks skidTime = 0;

    bool generates = false;
    KindList traffic;
    int lanes = 0;
    int thickening = 10;
    int firstGap = 0;
    int leastGap = 0;
    int firstSpeed = 0;
    int topSpeed = 0;

    Backdrop backdrop;
    ShapeId sky = 0;
    ShapeId hills = 0;
    ShapeId road = 0;
    ShapeId car = 0;
    ShapeId wreck = 0;
    ShapeId lifeIcon = -1;
    ShapeId shadow = 0;
    ShapeId plane = 0;
    ShapeId finish = 0;
    ShapeId boom = 0;
    ShapeId dust = 0;

    LevelSounds sounds;
    std::string_view engineSound;
    std::string_view passSound;
    std::string_view swerveSound;
    std::string_view crashSound;
    std::string_view coinSound;
    std::string_view boostSound;

    void bind(Binder& binder);
    void bindLookAndSound(Binder& binder);
};

enum class Nature { Plane, Obstacle, Coin, Boost, Slick, Scenery, Checkpoint };

/// Anything that the car meets.
struct PlaneKind : EnemyKind {
    int speed = 0;
    int weave = 0;
    Nature nature{};

    bool wrecks() const { return nature == Nature::Plane || nature == Nature::Obstacle; }

    void bind(Binder& binder);
};

inline constexpr const char* planesLayer = "planes";
inline constexpr const char* planeRole = "plane";
inline constexpr int horizon = 120;
inline constexpr int carX = 72;

ModeSchema schema();

} // namespace pr::sim::racer
