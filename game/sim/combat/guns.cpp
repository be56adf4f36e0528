#include "sim/combat/combat.h"

namespace pr::sim {
namespace {

void fireVolley(Battlefield& field, int index, int volley, int owner, FinePoint muzzle,
                Direction pointing) {
    const Pattern& pattern = field.parts.patterns[index];
    Combat& combat = field.combat;
    const bool hostile = owner != Bullet::player;
    // Stages of earlier formats keep the lower caps that their replays were made with.
    const int most = (hostile ? mostEnemyBullets : mostBullets) -
                     (field.parts.stage->format < flightFormat ? roomForOwnBullets : 0);
    for (int shot = 0; shot < pattern.count && combat.bullets.size() < most; ++shot) {
        const FinePoint start = pattern.width == 0 || pattern.count == 1
                                    ? muzzle
                                    : muzzle + Direction{-pointing.y, pointing.x}.times(
                                                   ((2 * shot) + 1 - pattern.count) *
                                                   fine(pattern.width) / (2 * (pattern.count - 1)));
        combat.bullets.add({.pattern = index,
                            .id = combat.bulletsSoFar,
                            .owner = owner,
                            .hostile = hostile,
                            .position = start,
                            .before = start,
                            .direction = pointing.turned(pattern.angleOf(volley, shot))});
        combat.bulletsSoFar = (combat.bulletsSoFar + 1) % INT32_MAX;
        field.level.shotsFired +=
            hostile || pattern.isBeam() || field.level.shotsFired == INT32_MAX / 2 ? 0 : 1;
    }
    if (!pattern.sound.empty() && !pattern.isBeam()) {
        play(field.events, pattern.sound, muzzle);
    }
}

Direction towardsNearestTarget(Battlefield& field) {
    findTargets(field);
    const auto wayTo = [&](const Target& target) {
        return target.box.centre() + target.motion - field.shipMuzzle();
    };
    const auto nearest =
        std::ranges::min_element(field.combat.targets, {}, [&](const Target& target) {
            return std::abs(wayTo(target).x) + std::abs(wayTo(target).y);
        });
    return nearest == field.combat.targets.end()
               ? field.layout.ahead
               : Direction::of(wayTo(*nearest), field.layout.ahead);
}

} // namespace

Ticks firstGunAge(const Parts& parts, const KindList& patterns, Random& random) {
    constexpr Ticks grace = ticksPerSecond / 2;
    return patterns.empty() ? -grace : -grace - random.below(parts.patterns[patterns[0]].gap);
}

void workGuns(Battlefield& field, const KindList& patterns, Ticks& age, int owner) {
    for (const int index : patterns) {
        const Pattern& pattern = field.parts.patterns[index];
        const std::optional<int> volley = pattern.volleyAt(age);
        const std::optional<FinePoint> muzzle = volley ? field.muzzleOf(owner) : std::nullopt;
        if (muzzle && field.layout.field.contains(*muzzle)) {
            const FinePoint player = field.layout.box.centre() + field.ship.position;
            fireVolley(field, index, *volley, owner, *muzzle,
                       pattern.aims ? Direction::of(player - *muzzle, field.towardsPlayer())
                                    : field.towardsPlayer());
        }
    }
    ++age;
}

void workWeapon(Battlefield& field, int pattern, bool isTriggered) {
    const Pattern& weapon = field.parts.patterns[pattern];
    Ticks& age = field.ship.gunAge;
    if (!isTriggered && age % weapon.roundLength() == 0) {
        return;
    }
    for (const int index : {pattern, weapon.with}) {
        if (const auto volley =
                index < 0 ? std::nullopt : field.parts.patterns[index].volleyAt(age)) {
            fireVolley(field, index, *volley, Bullet::player, field.shipMuzzle(),
                       field.parts.patterns[index].aims ? towardsNearestTarget(field)
                                                        : field.layout.ahead);
        }
    }
    ++age;
}

} // namespace pr::sim
