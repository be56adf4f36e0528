#pragma once

#include "model/schema.h"
#include "sim/combat/waves.h"
#include "sim/combo.h"
#include "sim/common_state.h"
#include "sim/parts/backdrop.h"
#include "sim/parts/parts.h"

#include <array>

/// The invaders game. Speeds in settings are scene pixels a second.
namespace pr::sim::raiders {

enum class Preset { Classic, Arcade };
enum class Movement { Glide, Bob, Jitter, March };
enum class FireStyle { Random, Arcade };
enum class SaucerSide { Random, ByShots };
enum class SaucerColour { Red, Yellow, Blue, White };

/// Under arcade fire the three enemy types are the aimed shot and the two that follow tables.
enum class ShotType { Cross, Lightning, Fireball, Cannon };

/// What upgrades and events can change while a level runs.
enum Dial { ShipSpeed, GunSpeed, ShotDamage, ShotPierce, ChainTime, DialCount };
using Dials = std::array<int, DialCount>;
inline constexpr Dials usualDials{100, 100, 0, 0, 100};
/// In the order of Dial.
const Properties& dialProperties();

struct Sprites {
    ShapeId skyline = 0;
    ShapeId ground = 0;
    ShapeId cannon = 0;
    ShapeId life = 0;
    ShapeId shield = 0;
    ShapeId beam = 0;
    ShapeId warning = 0;
    ShapeId puff = 0;
    ShapeId blast = 0;
    ShapeId boom = 0;
    /// By ShotType and by SaucerColour.
    std::array<ShapeId, 4> shots{};
    std::array<ShapeId, 4> saucers{};

    ShapeId shot(ShotType type) const { return shots[static_cast<int>(type)]; }
    ShapeId saucer(SaucerColour colour) const { return saucers[static_cast<int>(colour)]; }
    void bind(Binder& binder);
};

struct Sounds : LevelSounds {
    std::string_view march;
    std::string_view fire;
    std::string_view kill;
    std::string_view armour;
    std::string_view block;
    std::string_view reflect;
    std::string_view thunder;
    std::string_view warning;
    std::string_view explosion;
    std::string_view hurt;
    std::string_view dive;
    std::string_view saucer;
    std::string_view power;

    void bind(Binder& binder);
};

/// settings.cpp says what each one means.
struct Settings {
    Scene scene;
    Preset preset{};
    bool endless = false;

    Movement movement{};
    int speed = 0;
    int speedGain = 0;
    int topSpeed = 0;
    int drop = 0;
    int marchStep = 0;
    int killFreeze = 0;
    int mostDivers = 0;
    int lapSpeed = 0;

    FireStyle fire{};
    int fireRate = 0;
    Ticks fireCreep = 0;
    int lapFireRate = 0;
    int mostShots = 0;
    int slowestShot = 0;
    int fastestShot = 0;
    int lightningChance = 0;
    int fireballChance = 0;

    int lives = 0;
    bool lifeBack = false;
    int extraLifeAt = 0;
    int cannonSpeed = 0;
    int shotSpeed = 0;
    Ticks shotGap = 0;
    int topMultiplier = 0;
    int weapon = -1;
    ComboRules combo;
    int shotScore = 0;
    int leftovers = 0;
    int lapGuns = 0;
    Upgrades upgrades;
    int upgradeEvery = 1;

    bool erode = false;
    int bite = 0;
    bool shufflesBarriers = false;

    bool saucers = false;
    Ticks leastSaucerGap = 0;
    Ticks mostSaucerGap = 0;
    int saucerSpeed = 0;
    int saucerHeight = 0;
    int saucerNeedsAliens = 0;
    SaucerSide saucerSide{};
    bool saucerPowers = false;
    Ticks powerTime = 0;

    int fieldWidth = 0;
    int leftWall = 0;
    int rightWall = 0;
    int ceiling = 0;
    int landingLine = 0;
    int cannonLine = 0;
    int ground = 0;

    Backdrop backdrop;
    std::optional<Colour> flashColour;
    int viewZoom = 100;
    int viewTop = 0;
    Sprites sprites;
    Sounds sounds;

    int fieldLeft() const { return (scene.size.w - fieldWidth) / 2; }
    int fieldRight() const { return fieldLeft() + fieldWidth; }
    void bind(Binder& binder);
};

struct AlienKind : EnemyKind {
    bool shadow = false;
    bool aims = false;
    Ticks fireGap = 0;
    int fan = 1;
    ShotType shot{};
    Ticks diveGap = 0;
    int diveSpeed = 0;
    int splitsInto = -1;
    int splitCount = 0;
    int divePath = -1;

    bool isBoss() const { return phases > 1 || !behaviour.phases.empty(); }
    void bind(Binder& binder);
};

struct BlockKind {
    ShapeId shape = 0;
    int hp = 1;
    bool indestructible = false;
    bool reflects = false;

    void bind(Binder& binder);
};

inline constexpr const char* alienRole = "alien";
inline constexpr const char* blockRole = "block";
inline constexpr const char* formationLayer = "formation";
inline constexpr const char* barrierLayer = "barrier";

ModeSchema schema();

} // namespace pr::sim::raiders
