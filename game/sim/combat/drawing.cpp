#include "sim/combat/drawing.h"

#include "model/builtin.h"

namespace pr::sim {
namespace {

constexpr int mostRimmedBullets = 200;
constexpr Colour beamWarning = Colour::rgb(0xff7060, 170);

/// A chain of sprites, so that it can lie at any angle without being resampled.
void drawBeam(const Bullet& beam, const Pattern& pattern, const Shape& link,
              SpritePainter& painter) {
    const bool isLit = beam.age > pattern.warning;
    const int step = isLit ? fine(std::max(2, std::min(link.size.w, link.size.h) / 2)) : fine(8);
    for (int along = 0; along < beam.reach; along += step) {
        const Point offset = pixelOf(beam.direction.times(along));
        if (!painter.area().contains(pixelOf(beam.position) + offset)) {
            continue;
        }
        DrawItem& item = painter.moving(pattern.shape, beam.position, beam.before);
        if (isLit) {
            item.offset = offset;
        } else {
            item.shape = -1;
            item.area = Rect::at(offset - Point{1, 1}, {2, 2});
            item.tint = beamWarning;
        }
    }
}

} // namespace

void drawCombat(const Parts& parts, const Combat& combat, SpritePainter& painter, ShotSprites own) {
    const auto isBuiltin = [&](ShapeId id) {
        return painter.shape(id).name.starts_with(builtinPrefix);
    };
    for (ShapeId* id : {&own.player, &own.enemy}) {
        *id = *id < 0 || isBuiltin(*id) || parts.stage->format < flightFormat ? -1 : *id;
    }
    for (const Drop& drop : combat.drops) {
        painter.moving(parts.pickups[drop.pickup].shape, drop.position, drop.before);
    }
    for (const Bullet& bullet : combat.bullets) {
        const Pattern& pattern = parts.patterns[bullet.pattern];
        const Shape& shape = parts.stage->shapes[pattern.shape];
        if (pattern.isBeam()) {
            drawBeam(bullet, pattern, shape, painter);
        } else {
            if (const ShapeId other = bullet.hostile ? own.enemy : own.player;
                other >= 0 && isBuiltin(pattern.shape)) {
                painter.moving(other, bullet.position, bullet.before);
            } else {
                face(painter.moving(pattern.shape, bullet.position, bullet.before), pattern.facing,
                     shape, pattern.pointsRight ? rightward : upward,
                     bullet.direction.times(Direction::unit));
            }
            // Very many shots get no rims: they are easy to see anyway, and rims would be most of
            // the drawing.
            if (bullet.hostile && combat.bullets.size() <= mostRimmedBullets) {
                painter.list().rimLast();
            }
        }
    }
}

void drawGunWarning(const Parts& parts, const KindList& patterns, Ticks age, FinePoint now,
                    FinePoint before, SpritePainter& painter) {
    for (const int index : patterns) {
        if (const Pattern& pattern = parts.patterns[index]; pattern.warnsAt(age)) {
            painter.moving(pattern.warningShape, now, before);
        }
    }
}

void showShip(const Parts& parts, const Ship& ship, ShapeId lifeIcon, DrawList& list) {
    list.show({Gauge::Sort::Lives, lifeIcon, ship.lives});
    for (const Held& held : ship.pickups()) {
        if (held) {
            const Pickup& pickup = parts.pickups[held.pickup];
            list.show({Gauge::Sort::Held, pickup.shape, held.left > 0 ? held.left : 1,
                       held.left > 0 ? pickup.time : 0, parts.stage->shapes[pickup.shape].colour});
        }
    }
}

} // namespace pr::sim
