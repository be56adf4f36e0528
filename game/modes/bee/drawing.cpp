#include "sim/combat/drawing.h"
#include "modes/bee/rules.h"
#include "sim/sprite_painter.h"

namespace pr::sim::bee {
namespace {

void drawThing(const Setup& setup, const Thing& thing, const View& view, SpritePainter& painter) {
    if (thing.nature == Nature::Plant) {
        const int top = std::max(painter.area().y, pixelOf(thing.position).y + (cellSide / 2));
        painter.column(setup.settings.stem, thing.position, thing.before, top, field.bottom());
    }
    DrawItem& item = painter.moving(thing.kind->shape, thing.position, thing.before);
    item.frame = thing.hangs ? 0 : item.frame + thing.id;
    item.tint =
        thing.hurtFor > 0 && view.flashes && thing.nature != Nature::Boss ? hurtTint : noTint;
    const Behaviour& behaviour = thing.kind->behaviour;
    face(item, behaviour.facing, painter.shape(thing.kind->shape), leftward, thing.motion());
    if (!view.wholeCourse) {
        drawGunWarning(setup.parts, thing, painter);
    }
}

void drawShots(const Setup& setup, const State& state, SpritePainter& painter) {
    const Settings& settings = setup.settings;
    for (const FinePoint honey : state.honey) {
        painter.moving(settings.honey, honey, honey - FinePoint{speedFor(settings.honeyPace), 0});
    }
    for (const Sting& sting : state.stings) {
        painter.moving(settings.sting, sting.position, sting.position - sting.velocity).flip.x =
            sting.velocity.x > 0;
        painter.list().rimLast();
    }
    drawCombat(setup.parts, state.combat, painter, {settings.honey, settings.sting});
}

void drawBee(const Setup& setup, const State& state, const View& view, SpritePainter& painter) {
    const Settings& settings = setup.settings;
    const Bee& bee = state.bee;
    if (state.outcome == Outcome::Lost) {
        const int fall = std::min(view.afterEnd, 2 * ticksPerSecond);
        const FinePoint at{bee.position.x,
                           std::min(fine(field.bottom() - 8), bee.position.y + (fall * fall * 20))};
        painter.moving(settings.beeDown, at, at);
        return;
    }
    if (const Held& shield = bee.shield) {
        painter.moving(setup.parts.pickups[shield.pickup].shape, bee.position, bee.before)
            .offset = {0, -cellSide};
    }
    DrawItem& item = painter.moving(settings.bee, bee.position, bee.before);
    // It blinks slowly enough for the eye, and only fades when flashes are off.
    constexpr Ticks blink = 11;
    if (bee.immuneFor > 0 && state.isRunning() &&
        (!view.flashes || bee.immuneFor / blink % 2 == 1)) {
        item.tint = noTint.withAlpha(110);
    }
}

} // namespace

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    const Settings& settings = setup.settings;
    SpritePainter painter(*setup.stage, state.ticks, state.outcome, view, list);
    const int speed = speedOf(setup, state, settings.scrollPace);
    // Behind the title screen the park goes by all the same.
    const std::int64_t scroll =
        view.backdropOnly ? std::int64_t{view.afterEnd} * speed : state.scroll;
    painter.changeSky(state.combat.script.sky(settings.backdrop.sky));
    drawSky(settings.backdrop, settings.sky, field.bottom(), painter);
    drawLayers(settings.backdrop, painter, scroll, speed);
    if (settings.backdrop.showsScenery) {
        painter.strip(settings.skyline, field.bottom(), scroll / 10, speed / 10);
        painter.strip(settings.trees, field.bottom(), scroll / 3, speed / 3);
    }
    if (setup.hasFinish() && !view.backdropOnly) {
        const FinePoint finish{static_cast<int>(setup.course.length() - state.scroll), 0};
        painter.column(settings.finish, finish, finish + FinePoint{speed, 0}, field.y,
                       field.bottom());
    }
    if (view.wholeCourse) {
        for (const Piece& piece : setup.stage->pieces) {
            const ThingKind& kind = setup.kinds[piece.kind];
            drawThing(setup, {Enemy::of(kind, *setup.stage, fine(piece.position)), kind.nature},
                      view, painter);
        }
    } else if (!view.backdropOnly) {
        for (const Thing& thing : state.things) {
            drawThing(setup, thing, view, painter);
        }
    }
    if (settings.backdrop.showsGround) {
        painter.strip(settings.ground, field.bottom() + setup.stage->shapes[settings.ground].size.h,
                      scroll, speed);
    }
    if (view.backdropOnly) {
        return;
    }

    // Nothing moves once the level is over, so shots would hang in the air.
    if (state.isRunning()) {
        drawShots(setup, state, painter);
    }
    drawBee(setup, state, view, painter);
    showShip(setup.parts, state.bee, settings.life, list);
    const auto boss = std::ranges::find(state.things, Nature::Boss, &Thing::nature);
    if (boss != state.things.end()) {
        const bool isAlone = setup.bosses == 0 || settings.boss >= 0;
        list.show({Gauge::Sort::Boss, -1,
                   isAlone ? boss->hp : std::max(0, setup.bossHp - state.bossDamage),
                   isAlone ? boss->kind->hp : setup.bossHp});
    }
}

} // namespace pr::sim::bee
