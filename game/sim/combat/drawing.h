#pragma once

#include "sim/combat/enemies.h"
#include "sim/sprite_painter.h"

namespace pr::sim {

/// A level's sprites for shots. Those that are the designer's own stand in for the built-in sprites
/// of patterns. The hit boxes stay the patterns'.
struct ShotSprites {
    ShapeId player = -1;
    ShapeId enemy = -1;
};

/// Bullets, beams and drifting pickups.
void drawCombat(const Parts& parts, const Combat& combat, SpritePainter& painter,
                ShotSprites own = {});

/// At the muzzle of guns of this age, if they are about to fire.
void drawGunWarning(const Parts& parts, const KindList& patterns, Ticks age, FinePoint now,
                    FinePoint before, SpritePainter& painter);
inline void drawGunWarning(const Parts& parts, const Enemy& enemy, SpritePainter& painter) {
    drawGunWarning(parts, enemy.patterns(parts), enemy.gunAge, enemy.muzzle(),
                   enemy.muzzle() - enemy.motion(), painter);
}

/// Its lives and what it holds, for the HUD.
void showShip(const Parts& parts, const Ship& ship, ShapeId lifeIcon, DrawList& list);

} // namespace pr::sim
