#pragma once

#include "sim/mode.h"
#include "sim/parts/event_design.h"
#include "sim/parts/path.h"
#include "sim/parts/pattern.h"
#include "sim/parts/upgrade.h"

/// Parts are kinds that are never painted. Painted kinds, waves and levels name them.
namespace pr::sim {

inline constexpr const char* pickupRole = "pickup";
inline constexpr const char* phaseRole = "phase";
inline constexpr const char* attachmentRole = "attachment";

/// For every mode's schema.
const std::vector<Role>& partRoles();

struct Pickup {
    enum class Effect { Points, Weapon, Shield, Speed, Life, Bomb, Power, SpareBomb };

    ShapeId shape = 0;
    Effect effect{};
    int weapon = -1;
    /// 0 for until the next hit.
    Ticks time = 0;
    int damage = 0;
    int score = 0;
    int speed = 0;
    std::string_view sound;

    void bind(Binder& binder);
};

/// A stretch of a boss's life.
struct BossPhase {
    int path = -1;
    KindList patterns;
    int summons = -1;
    Ticks summonGap = 1;

    void bind(Binder& binder);
};

/// How many of its summons one boss may have about at once.
inline constexpr int mostSummons = 8;

/// An enemy that is fixed to another.
struct Attachment {
    int kind = -1;
    Point offset;
    bool isPair = false;
    bool shields = false;

    void bind(Binder& binder);
};

/// The parts that a painted enemy has, in any mode.
struct Behaviour {
    int path = -1;
    KindList patterns;
    Facing facing{};
    int drop = -1;
    int dropChance = 0;
    int hitScore = 0;
    KindList phases;
    KindList attachments;

    /// Starts a heading.
    void bindFlight(Binder& binder, const char* pathHelp, const char* facingHelp);
    /// For an enemy that can be shot.
    void bindTarget(Binder& binder);
};

/// A stage's parts, each by its index among the stage's kinds.
struct Parts {
    explicit Parts(const Stage& source);

    /// A phase's own, or else the enemy's.
    int pathOf(const Behaviour& behaviour, int phase) const;
    const KindList& patternsOf(const Behaviour& behaviour, int phase) const;
    /// Null if it has no phases.
    const BossPhase* phaseOf(const Behaviour& behaviour, int phase) const {
        return behaviour.phases.empty() ? nullptr : &phases[behaviour.phases[phase]];
    }
    bool summons(const Behaviour& behaviour) const;

    const Stage* stage;
    /// Whether any part or wave bears on the rules. If none does, the level hashes as in format 1.
    bool areUsed = false;
    std::vector<Path> paths;
    std::vector<Pattern> patterns;
    std::vector<Pickup> pickups;
    std::vector<BossPhase> phases;
    std::vector<Attachment> attachments;
    Script script;
};

/// Parts that will not do what they seem to.
std::vector<LevelWarning> checkParts(const Stage& stage);

} // namespace pr::sim
