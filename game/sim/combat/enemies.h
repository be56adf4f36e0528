#pragma once

#include "sim/combat/combat.h"
#include "sim/combat/enemy.h"

/// What enemies do together. `all` is a mode's list of them, in which helpers follow their owners.
namespace pr::sim {

/// Null if it is gone.
auto* findEnemy(auto& all, int id) {
    const auto found = std::ranges::lower_bound(all, id, {}, &Enemy::id);
    return found != all.end() && found->id == id && found->life != Enemy::Life::Gone ? &*found
                                                                                     : nullptr;
}

/// Calls `visit(helper)` for each that is not gone.
void forEachHelper(auto& all, const auto& owner, const auto& visit) {
    auto next = all.begin() + (&owner - &all[0]) + 1;
    for (int left = owner.retinue.helpers; left > 0; ++next) {
        if (next->bond.owner == owner.id && next->life != Enemy::Life::Gone) {
            --left;
            visit(*next);
        }
    }
}

/// Ends an enemy. Its summons fly on, and what is attached to it ends when it next follows.
void takeOut(auto& all, Enemy& enemy) {
    enemy.life = Enemy::Life::Gone;
    if (Enemy* owner = enemy.bond.owner < 0 ? nullptr : findEnemy(all, enemy.bond.owner)) {
        owner->count(enemy.bond, -1);
    }
}

/// The same, and its helpers end at once. `onEnd(enemy)` is called for each of them all.
void takeOutWithHelpers(auto& all, auto& enemy, const auto& onEnd) {
    const auto end = [&](auto& each) {
        takeOut(all, each);
        onEnd(each);
    };
    end(enemy);
    forEachHelper(all, enemy, end);
}

/// Gives all[index] its attachments. A pair stands on both sides of the line along which the player
/// fires. `add(kind, position, flip)` adds one to the list and points at it, unless there is no
/// room.
void attach(const Parts& parts, auto& all, int index, Direction ahead, const auto& add) {
    const Enemy owner = all[index];
    for (const int part : owner.kind->behaviour.attachments) {
        const Attachment& each = parts.attachments[part];
        for (int side = 0; each.kind >= 0 && side < (each.isPair ? 2 : 1); ++side) {
            // A pair that would stand on one spot is mirrored along that line instead.
            const bool isAboveAndBelow =
                ahead.x != 0 && (each.offset.y != 0 || parts.stage->format < flightFormat);
            const Flip flip{(side == 1 && !isAboveAndBelow) != owner.flip.x,
                            side == 1 && isAboveAndBelow};
            const FinePoint offset = fine(Point{flip.x ? -each.offset.x : each.offset.x,
                                                flip.y ? -each.offset.y : each.offset.y});
            if (Enemy* helper = add(each.kind, owner.position + offset, flip)) {
                helper->bond = {owner.id, true, each.shields, offset};
                all[index].count(helper->bond);
            }
        }
    }
}

/// Lets a boss send what is due. `add(kind)` is as for attach().
void summon(const Parts& parts, Enemy& boss, const auto& add) {
    const int kind = boss.summonsNow(parts);
    if (Enemy* helper = kind < 0 ? nullptr : add(kind)) {
        helper->bond = {boss.id};
        boss.count(helper->bond);
    }
}

/// Moves an attached enemy to its owner, which has moved before it.
void followOwner(auto& all, Enemy& helper) {
    if (const Enemy* owner = findEnemy(all, helper.bond.owner)) {
        helper.before = owner->before + helper.bond.offset;
        helper.position = owner->position + helper.bond.offset;
    } else {
        takeOut(all, helper);
    }
}

/// Whether a shot that has met `owner` flies on, because it is on its way to an attachment that
/// lies within the owner's outline. While such an attachment shields the owner, every shot does.
/// This holds only from flightFormat on, so that older replays keep their results.
bool leadsToAttachment(const Parts& parts, auto& all, const auto& owner, FineRect shot,
                       FinePoint motion) {
    if (owner.retinue.helpers == 0 || parts.stage->format < flightFormat) {
        return false;
    }
    const FinePoint way =
        Direction::of(motion, {0, 0}).times(owner.box.w + owner.box.h + lengthOf(motion));
    bool leads = false;
    forEachHelper(all, owner, [&](const Enemy& helper) {
        leads = leads || (helper.bond.isAttached && helper.alive() &&
                          owner.hitBox().contains(helper.hitBox().centre()) &&
                          (helper.bond.shields || firstContact(shot, way, helper.hitBox())));
    });
    return leads;
}

/// Tells the level's events what a blow has done to `enemy`.
inline void noteBlow(const Parts& parts, Combat& combat, const Enemy& enemy, const Blow& blow) {
    for (int phase = blow.earlierPhase + 1; blow.beginsPhase && phase <= enemy.phase(); ++phase) {
        combat.script.notePhase(parts.script, enemy.kind->index, phase);
    }
    if (blow.kills) {
        combat.script.note(parts.script, EventDesign::When::Kills, enemy.kind->index);
    }
}

/// The same, for one that has just come on.
inline void noteArrival(const Parts& parts, Combat& combat, const Enemy& enemy) {
    if (enemy.kind->phases > 1 || !enemy.kind->behaviour.phases.empty()) {
        combat.script.notePhase(parts.script, enemy.kind->index, 0);
    }
}

/// Freezes the picture briefly for a blow that breaks something. Any kill counts as that if the
/// enemy has at least `leastArmour` hit points.
inline void weighBlow(Events& events, const Enemy& enemy, const Blow& blow, bool isBoss,
                      int leastArmour) {
    const Ticks length = blow.beginsPhase                ? 8
                         : !blow.kills                   ? 0
                         : isBoss                        ? 14
                         : enemy.bond.isAttached         ? 6
                         : enemy.kind->hp >= leastArmour ? 3
                                                         : 0;
    if (length > 0) {
        events.emplace_back(event::Stop{length});
    }
}

/// A boss's end, as it last looked.
inline event::BreakUp breakUpOf(const Stage& stage, const Enemy& boss, ShapeId boom,
                                std::string_view sound) {
    return {stage.damaged(boss.kind->shape, boss.kind->phases - 1, boss.kind->phases),
            boss.position, boss.flip, boom, sound};
}

/// Those that can be shot on the screen, and the hostile shots of patterns.
Crowd crowdOf(const auto& all, const Combat& combat, FineRect screen, const auto& isBoss) {
    Crowd crowd{.shots = static_cast<int>(std::ranges::count_if(combat.bullets, &Bullet::hostile))};
    for (const auto& enemy : all) {
        if (enemy.alive() && enemy.kind->isTarget && screen.overlaps(enemy.hitBox())) {
            ++crowd.targets;
            crowd.hasBoss = crowd.hasBoss || isBoss(enemy);
        }
    }
    return crowd;
}

/// The living ones that `matters(enemy)`, and their shields. Shots get no further than `reach`.
std::vector<Survivor> survivorsAmong(const auto& all, FineRect reach, const auto& matters,
                                     const auto& isWalled) {
    using enum Survivor::Reach;
    std::vector<Survivor> survivors;
    for (const auto& enemy : all) {
        if (enemy.alive() && (enemy.bond.shields || matters(enemy))) {
            survivors.push_back({enemy.kind->label, enemy.hp, enemy.kind->hp,
                                 !reach.overlaps(enemy.hitBox()) ? OffScreen
                                 : enemy.isShielded()            ? Shielded
                                 : isWalled(enemy)               ? Walled
                                                                 : Open});
        }
    }
    return survivors;
}

/// A battlefield with such a list. A target is known by its place in it.
template <class List>
class EnemyField : public Battlefield {
public:
    EnemyField(const Parts& stageParts, CombatState& now, Ship& player, List& all,
               Events& tickEvents, const Layout& places)
        : Battlefield(stageParts, now, player, tickEvents, places), enemies(all) {}

    /// One tick of all guns, shots and pickups. `weapon` is the ship's own, or -1.
    void fight(int weapon, Input input) {
        workEnemyGuns();
        shoot(weapon, input);
    }

    void workEnemyGuns() {
        for (Enemy& enemy : enemies) {
            if (enemy.alive()) {
                workGuns(*this, enemy.patterns(parts), enemy.gunAge, enemy.id);
            }
        }
    }

    /// The same without the enemies' guns.
    void shoot(int weapon, Input input) {
        usualWeapon = weapon;
        if (const int pattern = ship.weaponOr(parts, weapon); pattern >= 0) {
            workWeapon(*this, pattern, input.holds(Button::Fire));
        }
        moveBullets(*this);
        movePickups(*this);
    }

    std::optional<FinePoint> muzzleOf(int owner) const override {
        const Enemy* enemy = findEnemy(enemies, owner);
        return enemy && enemy->alive() ? std::optional(enemy->muzzle()) : std::nullopt;
    }

    void listTargets(BoundedList<Target>& targets) const override {
        for (int index = 0; const Enemy& enemy : enemies) {
            if (enemy.alive() && enemy.kind->isTarget) {
                targets.add({index, enemy.box.moved(enemy.before), enemy.motion()});
            }
            ++index;
        }
    }

    bool isAlive(int target) const override { return enemies[target].alive(); }

    bool letsThrough(int target, FineRect box, FinePoint motion) const override {
        return target < std::ssize(enemies) &&
               leadsToAttachment(parts, enemies, enemies[target], box, motion);
    }

    List& enemies;
};

} // namespace pr::sim
