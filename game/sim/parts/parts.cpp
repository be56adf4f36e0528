#include "sim/parts/parts.h"

#include "model/scene.h"
#include "sim/common_state.h"
#include "sim/parts/backdrop.h"

namespace pr::sim {
namespace {

constexpr const char* phasesKey = "boss_phases";
constexpr const char* attachmentsKey = "attachments";

} // namespace

const std::vector<Role>& partRoles() {
    const auto part = [](const char* name, Properties properties, const char* help) {
        return Role{name, std::move(properties), help, false, {}, partsFormat};
    };
    static const std::vector<Role> roles{
        part(pathRole, describe<PathDesign>(),
             "A curve for waves to fly in on, or for enemies to dive or patrol along."),
        part(patternRole, describe<Pattern>(), "How an enemy or the player's weapon fires."),
        part(pickupRole, describe<Pickup>(), "What an enemy or a cleared wave drops."),
        part(phaseRole, describe<BossPhase>(),
             "How a boss flies and fires for a share of its hit points."),
        part(attachmentRole, describe<Attachment>(),
             "An enemy that is fixed to a boss, and can be shot off."),
        part(backdropRole, describe<BackdropLayer>(), "A picture that drifts behind a level."),
        Role{upgradeRole,
             describe<Upgrade>(),
             "One of three things that the player chooses between, to grow stronger.",
             false,
             {},
             flightFormat},
        Role{eventRole,
             describe<EventDesign>(),
             "Something that happens during a level, such as talk or a new wave, and what sets it "
             "off.",
             false,
             {},
             flightFormat}};
    return roles;
}

void Pickup::bind(Binder& binder) {
    binder.sized(SpriteUse::Shot)
        .sprite(shape, "sprite", "pickups/points",
                "The pickup's picture as it drifts, and in the HUD while the player holds it.");
    binder.lastChoicesSince(flightFormat, 2)
        .choice(effect, "effect",
                {"points", "weapon", "shield", "speed", "life", "bomb", "power", "spare bomb"},
                "What the pickup gives; \"power\" raises the weapon to its next level. A bomb goes "
                "off at once and clears the screen of shots, but a spare bomb is kept if the mode "
                "has a bomb key.");
    binder.kind(weapon, "weapon",
                "The shot pattern that the player gets, if the pickup's effect is \"weapon\".",
                patternRole);
    binder.duration(time, "time", 10'000, 0, longest,
                    "Milliseconds that a weapon, shield or speed lasts; 0 for until the next hit.");
    binder.integer(damage, "damage", 3, 0, 1000,
                   "For a bomb: the hit points that it takes from every enemy on the screen.");
    binder.in("points").integer(score, "score", 50, 0, 100'000, "Points for collecting it.");
    binder.in("px/s").integer(speed, "speed", 70, 10, 1000,
                              "How fast it drifts, in pixels a second.");
    binder.sound(sound, "sound", "power", "Plays when the pickup is collected.");
}

void BossPhase::bind(Binder& binder) {
    binder.kind(
        path, "path",
        "The path that the boss follows in this phase. If it is empty, the boss keeps its own.",
        pathRole);
    binder.kinds(
        patterns, "patterns",
        "The shot patterns that the boss fires in this phase. With none, it keeps its own.",
        patternRole);
    binder.kind(summons, "summons",
                "A kind of enemy that the boss sends at the player in this phase. Up to eight are "
                "out at once.");
    binder.duration(summonGap, "summon_gap", 2500, 100, longest,
                    "Milliseconds between the enemies that the boss summons in this phase.");
}

void Attachment::bind(Binder& binder) {
    binder.kind(kind, "kind",
                "The kind of enemy that is attached to the boss. It has its own hit points, "
                "patterns and drop.");
    binder.in("px").integer(
        offset.x, "x", 40, -usualSceneSize.w, usualSceneSize.w,
        "How many pixels to the right of the boss's pivot the attachment sits.");
    binder.in("px").integer(offset.y, "y", 0, -usualSceneSize.h, usualSceneSize.h,
                            "How many pixels below the boss's pivot the attachment sits.");
    binder.flag(isPair, "pair", false,
                "Adds a second attachment on the boss's other side: as far to the left, or on a "
                "sideways course as far above.");
    binder.flag(shields, "shields", false, "The boss takes no damage while this attachment lives.");
}

void Behaviour::bindFlight(Binder& binder, const char* pathHelp, const char* facingHelp) {
    binder.group("Parts");
    binder.since(partsFormat)
        .kinds(patterns, "patterns",
               "The shot patterns that this enemy fires. All of them run at once.", patternRole);
    binder.since(partsFormat).kind(path, "path", pathHelp, pathRole);
    bindFacing(binder.since(partsFormat), facing, facingHelp);
}

void Behaviour::bindTarget(Binder& binder) {
    binder.since(partsFormat)
        .kind(drop, "drop", "The pickup that this enemy may drop when it is killed.", pickupRole);
    binder.since(partsFormat)
        .in("%")
        .integer(dropChance, "drop_chance", 100, 0, 100,
                 "The chance, in percent, that this enemy drops its pickup when it is killed.");
    binder.group("Boss");
    binder.since(partsFormat)
        .kinds(phases, phasesKey,
               "The phases that make this enemy a boss with a health bar. Each lasts for an equal "
               "share of its hit points.",
               phaseRole);
    binder.since(partsFormat)
        .kinds(attachments, attachmentsKey,
               "Other enemies, such as turrets, that are fixed to this one and die with it.",
               attachmentRole);
    binder.since(partsFormat)
        .in("points")
        .integer(hitScore, "hit_score", 0, 0, 100'000,
                 "Points that the player gets for each hit point that this enemy loses.");
}

Parts::Parts(const Stage& source)
    : stage(&source), areUsed(!source.waves.empty()),
      patterns(readKinds<Pattern>(source, patternRole)),
      pickups(readKinds<Pickup>(source, pickupRole)),
      phases(readKinds<BossPhase>(source, phaseRole)),
      attachments(readKinds<Attachment>(source, attachmentRole)),
      script(read<Script>(source, source.settings)) {
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        if (source.kinds[index].role == patternRole) {
            patterns[index].box = fine(source.shapes[patterns[index].shape].box());
        }
    }
    for (const PathDesign& design : readKinds<PathDesign>(source, pathRole)) {
        paths.emplace_back(design);
    }
    for (const StageKind& kind : source.kinds) {
        areUsed = areUsed || (kind.role != backdropRole && kind.role != eventRole &&
                              std::ranges::count(partRoles(), kind.role, &Role::name) > 0);
    }
}

int Parts::pathOf(const Behaviour& behaviour, int phase) const {
    const BossPhase* own = phaseOf(behaviour, phase);
    return own && own->path >= 0 ? own->path : behaviour.path;
}

const KindList& Parts::patternsOf(const Behaviour& behaviour, int phase) const {
    const BossPhase* own = phaseOf(behaviour, phase);
    return own && !own->patterns.empty() ? own->patterns : behaviour.patterns;
}

bool Parts::summons(const Behaviour& behaviour) const {
    return std::ranges::any_of(behaviour.phases,
                               [this](int phase) { return phases[phase].summons >= 0; });
}

std::vector<LevelWarning> checkParts(const Stage& stage) {
    const Parts parts(stage);
    const auto behaviourOf = [&](const StageKind& kind) {
        Behaviour behaviour;
        Binder binder(stage, kind.properties);
        behaviour.bindTarget(binder);
        return behaviour;
    };
    std::vector<LevelWarning> warnings;
    for (int index = 0; index < std::ssize(stage.kinds); ++index) {
        const StageKind& kind = stage.kinds[index];
        const auto warn = [&](const std::string& cause) {
            warnings.push_back({.cause = cause, .kind = kind.name});
        };
        if (kind.role == pickupRole && parts.pickups[index].effect == Pickup::Effect::Weapon &&
            parts.pickups[index].weapon < 0) {
            warn("this pickup gives a weapon, but names none");
        }
        if (kind.role == attachmentRole && parts.attachments[index].kind < 0) {
            warn("this attachment names no kind to attach");
        }
        if (const Value* hp = findKey(kind.properties, "hp");
            hp && hp->as<double>() < behaviourOf(kind).phases.size()) {
            warn("a boss has fewer hit points than phases, so some never come");
        }
        if (const int helper = std::max(parts.attachments[index].kind, parts.phases[index].summons);
            helper >= 0) {
            const Behaviour behaviour = behaviourOf(stage.kinds[helper]);
            if (!behaviour.attachments.empty() || parts.summons(behaviour)) {
                warn("it brings " + inQuotes(stage.kinds[helper].name) +
                     " without its own attachments and summons: only a painted enemy has those");
            }
        }
    }
    return warnings;
}

} // namespace pr::sim
