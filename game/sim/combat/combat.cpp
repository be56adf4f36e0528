#include "sim/combat/combat.h"

namespace pr::sim {

Combat::Combat(const Parts& parts, int mostTargets)
    : isUsed(parts.areUsed), bullets(isUsed ? mostBullets : 0), drops(isUsed ? mostDrops : 0),
      script(parts.script), targets(isUsed ? mostTargets : 0) {}

// A kind's index depends on what else the level names, such as backdrops, so none is hashed.
void Combat::addTo(Hasher& hasher, const Ship& ship) const {
    if (!isUsed) {
        return;
    }
    hasher.add(bullets.size(), drops.size(), ship.gunAge, bulletsSoFar);
    for (const Bullet& bullet : bullets) {
        hasher.add(bullet.id, bullet.hostile, bullet.position, bullet.direction.x,
                   bullet.direction.y, bullet.age, bullet.hits);
    }
    for (const Drop& drop : drops) {
        hasher.add(drop.position);
    }
    for (const Held& held : ship.pickups()) {
        hasher.add(static_cast<bool>(held), held.left);
    }
    if (ship.power + ship.bombs > 0) {
        hasher.add(ship.power, ship.bombs);
    }
}

Presentation withScript(const Parts& parts, const CombatState& state, Presentation shown) {
    if (state.isRunning()) {
        state.combat.script.present(parts.script, shown);
    }
    return shown;
}

} // namespace pr::sim
