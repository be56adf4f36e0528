#include "sim/combat/drawing.h"
#include "modes/racer/rules.h"
#include "sim/sprite_painter.h"

namespace pr::sim::racer {

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    const Settings& settings = setup.settings;
    SpritePainter painter(*setup.stage, state.ticks, state.outcome, view, list);
    // Behind the title screen the road goes by all the same.
    const std::int64_t ticks = view.backdropOnly ? view.afterEnd : state.ticks;
    const int roadSpeed = perTick(settings.roadSpeed);
    drawSky(settings.backdrop, settings.sky, horizon, painter);
    drawLayers(settings.backdrop, painter, ticks * roadSpeed, roadSpeed);
    if (settings.backdrop.showsScenery) {
        painter.strip(settings.hills, horizon, ticks * perTick(settings.hillSpeed),
                      perTick(settings.hillSpeed));
    }
    if (settings.backdrop.showsGround) {
        painter.strip(settings.road, horizon + setup.stage->shapes[settings.road].size.h,
                      ticks * roadSpeed, roadSpeed);
    }
    if (view.backdropOnly) {
        return;
    }
    if (!settings.endless) {
        const FinePoint finish{static_cast<int>(setup.course.length() - state.scroll), 0};
        painter.column(settings.finish, finish, finish + FinePoint{roadSpeed, 0}, horizon + 8,
                       sceneSize.h - 8);
    }

    const auto withShadow = [&](ShapeId shape, FinePoint now, FinePoint before, int height,
                                Facing facing = Facing::Fixed) {
        if (settings.backdrop.showsGround) {
            DrawItem& shadow = painter.moving(settings.shadow, now, before);
            shadow.offset = {0, setup.stage->shapes[shape].box().bottom() + height};
            shadow.tint = noTint.withAlpha(150);
        }
        face(painter.moving(shape, now, before), facing, setup.stage->shapes[shape], leftward,
             now - before);
    };
    constexpr int flyingHeight = 4;
    withShadow(state.outcome == Outcome::Lost ? settings.wreck : settings.car, state.car,
               state.carBefore, -1);
    if (view.wholeCourse) {
        for (const Piece& piece : setup.stage->pieces) {
            withShadow(setup.kinds[piece.kind].shape, fine(piece.position), fine(piece.position),
                       flyingHeight, setup.kinds[piece.kind].behaviour.facing);
        }
        return;
    }
    for (const Plane& plane : state.planes) {
        withShadow(plane.kind.shape, plane.position, plane.before, flyingHeight,
                   plane.kind.behaviour.facing);
        drawGunWarning(setup.parts, plane.kind.behaviour.patterns, plane.gunAge, plane.position,
                       plane.before, painter);
    }
    if (state.isRunning()) {
        drawCombat(setup.parts, state.combat, painter);
    }
}

} // namespace pr::sim::racer
