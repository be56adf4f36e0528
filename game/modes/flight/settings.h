#pragma once

#include "model/schema.h"
#include "sim/combat/waves.h"
#include "sim/combo.h"
#include "sim/parts/backdrop.h"

/// settings.cpp says what each value means.
namespace pr::sim::flight {

/// The settings that an event can change while the level runs.
enum Dial {
    ScrollSpeed,
    ShipSpeed,
    FocusSpeed,
    HitBox,
    BombDamage,
    FireRate,
    Graze,
    GrazeScore,
    ShotScore,
    DialCount
};
using Dials = std::array<int, DialCount>;

/// In the order of Dial.
const Properties& dialProperties();

struct Settings {
    enum class Walls { Block, Hurt };

    Scene scene;
    Dials dials{};
    bool endless = false;
    Walls walls{};

    ShapeId ship = 0;
    ShapeId bank = -1;
    enum class Points { Ahead, Up, Right } shipPoints{};
    int weapon = -1;
    int lives = 0;
    int mostLives = 0;
    int bombs = 0;
    int mostBombs = 0;
    Ticks immunity = 0;

    ComboRules combo;

    ShapeId shot = 0;
    ShapeId enemyShot = -1;
    ShapeId life = 0;
    ShapeId bomb = 0;
    ShapeId spark = 0;
    ShapeId blast = 0;
    ShapeId boom = 0;
    bool hasShadows = false;
    Backdrop backdrop;

    LevelSounds sounds;
    std::string_view shotSound;
    std::string_view hitSound;
    std::string_view killSound;
    std::string_view boomSound;
    std::string_view hurtSound;
    std::string_view bombSound;
    std::string_view grazeSound;

    void bind(Binder& binder);
};

/// What the two roles of enemies have in common.
struct FoeKind : EnemyKind {
    bool flies = false;
    bool collides = false;
    int speed = 0;
    int weave = 0;
    int chase = 0;
    bool stays = false;
    bool halts = false;
    int stayAt = 0;
    Ticks stayTime = 0;
    ShapeId wreck = -1;

    bool isBoss() const { return halts || !behaviour.phases.empty(); }

protected:
    void bindBody(Binder& binder, bool isFlyer);
    void bindStay(Binder& binder);
};

struct GroundKind : FoeKind {
    void bind(Binder& binder);
};

struct FlyerKind : FoeKind {
    void bind(Binder& binder);
};

struct FlightWave : WaveDesign {
    void bind(Binder& binder);
};

inline constexpr const char* groundRole = "ground";
inline constexpr const char* flyerRole = "flyer";
inline constexpr const char* terrainLayer = "terrain";
inline constexpr const char* groundLayer = "ground";
inline constexpr const char* airLayer = "air";

ModeSchema schema();

} // namespace pr::sim::flight
