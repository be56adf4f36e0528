#include "sim/combat/combat.h"

namespace pr::sim {
namespace {

constexpr int beamLength = fine(760);
constexpr Ticks beamPulse = ticksPerSecond / 10;

/// The way that a bullet strikes along in one tick.
struct Stroke {
    FineRect box;
    FinePoint motion;
    /// Where an obstacle or a target has ended it.
    Moment end = wholeTick;
    bool isStopped = false;
};

void strike(Battlefield& field, Target& target, int damage, FinePoint at) {
    if (field.isAlive(target.id)) {
        field.damage(target.id, damage, at);
    }
    target.isGone = !field.isAlive(target.id);
}

void blastAround(Battlefield& field, const Pattern& pattern, const Target& hit, FinePoint at) {
    field.events.emplace_back(
        event::Debris{at, Colour::rgb(0xffb347), std::min(60, pattern.blast)});
    const FineRect reach = FineRect::at(at, {}).grown(fine(pattern.blast));
    for (Target& other : field.combat.targets) {
        if (&other != &hit && !other.isGone && reach.overlaps(other.box.moved(other.motion))) {
            strike(field, other, pattern.damage, other.box.centre() + other.motion);
        }
    }
}

/// Hits the targets along a stroke in their order, until the bullet can pierce no more.
void strikeTargets(Battlefield& field, Bullet& bullet, const Pattern& pattern, Stroke& stroke) {
    // A shot that is still inside what it has pierced does not hit that again.
    const bool skipsTouched = bullet.hits > 0;
    std::pair<Moment, int> last{-1, 0};
    while (true) {
        Target* next = nullptr;
        std::pair<Moment, int> first{stroke.end + 1, 0};
        for (Target& target : field.combat.targets) {
            const FinePoint motion = stroke.motion - target.motion;
            if (target.isGone || !sweptBounds(stroke.box, motion).overlaps(target.box) ||
                (skipsTouched && stroke.box.overlaps(target.box))) {
                continue;
            }
            const auto moment = firstContact(stroke.box, motion, target.box);
            if (moment && std::pair(*moment, target.id) > last &&
                std::pair(*moment, target.id) < first &&
                !field.letsThrough(target.id, stroke.box, stroke.motion)) {
                first = {*moment, target.id};
                next = &target;
            }
        }
        if (!next || first.first > stroke.end) {
            return;
        }
        last = first;
        const FinePoint at = stroke.box.centre() + partOf(stroke.motion, first.first);
        strike(field, *next, pattern.damage + field.layout.damage, at);
        if (pattern.blast > 0) {
            blastAround(field, pattern, *next, at);
        }
        if (bullet.hits == 0 && bullet.owner == Bullet::player && !pattern.isBeam()) {
            ++field.level.shotsOnTarget;
        }
        if (++bullet.hits > pattern.pierce + field.layout.pierce) {
            stroke.end = first.first;
            stroke.isStopped = true;
            return;
        }
    }
}

/// False only if a shot that goes this way can neither hit nor graze.
bool nearsPlayer(const Battlefield& field, FineRect box, FinePoint motion) {
    const FinePoint way = motion - field.ship.motion();
    return box.overlaps(
        field.shipBox().grown(field.layout.graze + 1 + std::abs(way.x) + std::abs(way.y)));
}

void strikePlayer(Battlefield& field, Bullet& bullet, Stroke& stroke) {
    const FinePoint motion = stroke.motion - field.ship.motion();
    if (const auto moment = firstContact(stroke.box, motion, field.shipBox());
        moment && *moment <= stroke.end) {
        stroke.end = *moment;
        stroke.isStopped = true;
        field.hurtPlayer({"the shot pattern", field.parts.stage->labelOf(bullet.pattern)});
    } else if (field.layout.graze > 0 && !bullet.hasGrazed &&
               firstContact(stroke.box, motion, field.shipBox().grown(field.layout.graze))) {
        bullet.hasGrazed = true;
        field.graze(field.ship.position);
    }
}

/// Returns how far along its way the bullet got.
Moment strikeAlong(Battlefield& field, Bullet& bullet, FinePoint motion, bool harms) {
    const Pattern& pattern = field.parts.patterns[bullet.pattern];
    Stroke stroke{pattern.box.moved(bullet.position), motion};
    const auto obstacle = field.firstObstacle(stroke.box, motion);
    stroke.end = obstacle.moment;
    if (!harms) {
        return stroke.end;
    }
    if (bullet.hostile) {
        strikePlayer(field, bullet, stroke);
    } else {
        strikeTargets(field, bullet, pattern, stroke);
    }
    if (obstacle && !stroke.isStopped) {
        const bool bounces =
            field.hitObstacle(obstacle.id, stroke.box.moved(partOf(motion, stroke.end)));
        // A shot bounces once, so that two mirrors cannot keep it for ever.
        if (bounces && !pattern.isBeam() && !std::exchange(bullet.hasBounced, true)) {
            bullet.direction = {-bullet.direction.x, -bullet.direction.y};
            bullet.hostile = !bullet.hostile;
            return 0;
        }
    }
    bullet.spent = !pattern.isBeam() && (obstacle || stroke.isStopped);
    return stroke.end;
}

void moveBeam(Battlefield& field, Bullet& beam, const Pattern& pattern) {
    const auto muzzle =
        beam.owner == Bullet::player ? field.shipMuzzle() : field.muzzleOf(beam.owner);
    const Ticks lit = beam.age - pattern.warning;
    beam.spent = !muzzle || lit >= pattern.beam;
    if (beam.spent) {
        return;
    }
    beam.position = *muzzle;
    if (lit == 0 && !pattern.sound.empty()) {
        play(field.events, pattern.sound, beam.position);
    }
    if (lit % beamPulse == 0 || beam.age == 0) {
        beam.hits = 0;
        const Moment end = strikeAlong(field, beam, beam.direction.times(beamLength), lit >= 0);
        beam.reach = partOf({beamLength, 0}, end).x;
    }
}

} // namespace

void findTargets(Battlefield& field) {
    field.combat.targets.clear();
    field.listTargets(field.combat.targets);
    field.combat.targets.removeIf([&](const Target& target) {
        return !field.layout.field.overlaps(target.box.moved(target.motion));
    });
}

void moveBullets(Battlefield& field) {
    Combat& combat = field.combat;
    if (!std::ranges::all_of(combat.bullets, &Bullet::hostile)) {
        findTargets(field);
    }
    // Far enough for a shot to be out of sight.
    const FineRect bounds = field.layout.field.grown(fine(8));

    for (Bullet& bullet : combat.bullets) {
        const Pattern& pattern = field.parts.patterns[bullet.pattern];
        bullet.before = bullet.position;
        if (pattern.isBeam()) {
            moveBeam(field, bullet, pattern);
        } else {
            const FinePoint motion = bullet.direction.times(pattern.speedAt(bullet.age));
            const FineRect box = pattern.box.moved(bullet.position);
            // Most of a crowd of shots meet nothing.
            const bool fliesFree = bullet.hostile && !nearsPlayer(field, box, motion) &&
                                   !field.firstObstacle(box, motion);
            bullet.position +=
                fliesFree ? motion : partOf(motion, strikeAlong(field, bullet, motion, true));
            bullet.spent = bullet.spent || !bounds.contains(bullet.position);
        }
        ++bullet.age;
    }
    combat.bullets.removeIf([](const Bullet& bullet) { return bullet.spent; });
    combat.targets.clear();
}

} // namespace pr::sim
