#include "sim/combat/combat.h"

namespace pr::sim {
namespace {

/// A pickup is easier to catch than a shot is to be hit by.
constexpr int catchMargin = fine(4);

void collect(Battlefield& field, const Drop& drop) {
    using enum Pickup::Effect;
    const Pickup& pickup = field.parts.pickups[drop.pickup];
    Ship& ship = field.ship;
    const Held held{drop.pickup, pickup.time};
    field.award(pickup.score);
    play(field.events, pickup.sound, drop.position);
    field.events.emplace_back(event::Notice{
        drop.position, pickup.effect == Points ? "" : field.parts.stage->labelOf(drop.pickup),
        pickup.score});
    field.combat.script.note(field.parts.script, EventDesign::When::Pickup, drop.pickup);
    switch (pickup.effect) {
    case Weapon:
        ship.weapon = held;
        ship.gunAge = 0;
        break;
    case Shield:
        ship.shield = held;
        break;
    case Speed:
        ship.speed = held;
        break;
    case Life:
        ship.addLife(field.layout.mostLives);
        break;
    case Power:
        if (const int pattern = ship.weaponOr(field.parts, field.usualWeapon);
            pattern >= 0 && field.parts.patterns[pattern].next >= 0 && ship.power < mostPower) {
            ++ship.power;
            ship.gunAge = 0;
        }
        break;
    case SpareBomb:
        if (field.layout.mostBombs > 0) {
            ship.bombs = std::min(ship.bombs + 1, field.layout.mostBombs);
            break;
        }
        [[fallthrough]];
    case Bomb:
        setOffBomb(field, pickup.damage);
        break;
    case Points:
        break;
    }
}

} // namespace

void cancelEnemyShots(Battlefield& field) {
    removeHostile(field.combat.bullets, [&](FinePoint at) { field.cancel(at); });
}

void setOffBomb(Battlefield& field, int damage) {
    field.events.emplace_back(event::Flash{ticksPerSecond, 5});
    cancelEnemyShots(field);
    findTargets(field);
    for (const Target& target : field.combat.targets) {
        if (damage > 0 && field.isAlive(target.id)) {
            field.damage(target.id, damage, target.box.centre() + target.motion);
        }
    }
    field.combat.targets.clear();
}

void dropFrom(const Behaviour& behaviour, FinePoint at, Combat& combat, Random& random) {
    if (behaviour.drop >= 0 && random.below(100) < behaviour.dropChance) {
        combat.drops.add({behaviour.drop, at, at});
    }
}

void movePickups(Battlefield& field) {
    Combat& combat = field.combat;
    Ship& ship = field.ship;
    for (Held* held : ship.pickups()) {
        if (held->left > 0 && expired(held->left)) {
            *held = {};
            ship.gunAge = held == &ship.weapon ? 0 : ship.gunAge;
        }
    }

    // A bomb may drop more, so the list is left alone while anything is collected.
    FixedList<Drop, mostDrops> caught;
    for (Drop& drop : combat.drops) {
        drop.before = drop.position;
        drop.position +=
            field.towardsPlayer().times(perTick(field.parts.pickups[drop.pickup].speed));
    }
    combat.drops.removeIf([&](const Drop& drop) {
        const FineRect box =
            fine(field.parts.stage->shapes[field.parts.pickups[drop.pickup].shape].box())
                .grown(catchMargin);
        if (firstContact(box.moved(drop.before), drop.position - drop.before - field.ship.motion(),
                         field.layout.box.united(field.layout.body).moved(ship.before))) {
            caught.add(drop);
            return true;
        }
        return !field.layout.field.overlaps(box.moved(drop.position));
    });
    for (const Drop& drop : caught) {
        collect(field, drop);
    }
}

} // namespace pr::sim
