#include "sim/combat/drawing.h"
#include "modes/racer/rules.h"
#include "sim/sprite_painter.h"

namespace pr::sim::racer {
namespace {

/// Along the lower edge: the course, its checkpoints, and how far the car has come.
void drawRoute(const Setup& setup, const State& state, DrawList& list) {
    constexpr Colour done = Colour::rgb(0x7fe7f2);
    constexpr Colour ahead = Colour::rgb(0x8b92b8);
    const Size scene = setup.settings.scene.size;
    const Rect bar{scene.w / 4, scene.h - 5, scene.w / 2, 2};
    const auto widthOf = [&](std::int64_t way) {
        return bar.w * shareOf(way, setup.course.length()) / wholeWay;
    };
    const std::int64_t driven = state.scroll + state.car.position.x;
    list.fill(bar.grown(1), Colour::rgb(0x07060f));
    list.fill(bar, ahead);
    list.fill({bar.x, bar.y, std::max(1, widthOf(driven)), bar.h}, done);
    for (const int checkpoint : setup.checkpoints) {
        const Rect post{bar.x + widthOf(checkpoint) - 1, bar.y - 3, 3, bar.h + 4};
        list.fill(post.grown(1), Colour::rgb(0x07060f));
        list.fill(post, checkpoint <= driven ? done : ahead);
    }
}

void drawProgress(const Setup& setup, const State& state, DrawList& list) {
    if (setup.settings.lives > 1) {
        showShip(setup.parts, state.car,
                 setup.settings.lifeIcon < 0 ? setup.settings.car : setup.settings.lifeIcon, list);
    }
    if (!setup.checkpoints.empty() && !setup.settings.endless) {
        drawRoute(setup, state, list);
    }
}

/// With its scenery and its finish.
void drawRoad(const Setup& setup, const State& state, const View& view, SpritePainter& painter) {
    const Settings& settings = setup.settings;
    // Behind the title screen the road goes by all the same.
    const int usualSpeed = perTick(settings.roadSpeed);
    const std::int64_t scroll =
        view.backdropOnly ? std::int64_t{view.afterEnd} * usualSpeed : state.scroll;
    const bool stands = state.wreckedFor > 0;
    const int roadSpeed = stands ? 0 : usualSpeed + state.rush(settings);
    drawSky(settings.backdrop, settings.sky, horizon, painter);
    drawLayers(settings.backdrop, painter, scroll, roadSpeed);
    if (settings.backdrop.showsScenery) {
        painter.strip(settings.hills, horizon, scroll * perTick(settings.hillSpeed) / usualSpeed,
                      stands ? 0 : perTick(settings.hillSpeed));
    }
    if (settings.backdrop.showsGround) {
        painter.strip(settings.road, horizon + setup.stage->shapes[settings.road].size.h, scroll,
                      roadSpeed);
    }
    if (!settings.endless && !view.backdropOnly) {
        const FinePoint finish{static_cast<int>(setup.course.length() - state.scroll), 0};
        painter.column(settings.finish, finish, finish + FinePoint{roadSpeed, 0}, horizon + 8,
                       settings.scene.size.h - 8);
    }
}

} // namespace

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    const Settings& settings = setup.settings;
    SpritePainter painter(*setup.stage, state.ticks, state.outcome, view, list);
    drawRoad(setup, state, view, painter);
    if (view.backdropOnly) {
        return;
    }
    const bool stands = state.wreckedFor > 0;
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
    const auto drawThing = [&](const PlaneKind& kind, FinePoint now, FinePoint before, bool flies) {
        constexpr int flyingHeight = 4;
        if (flies && kind.nature == Nature::Plane) {
            withShadow(kind.shape, now, before, flyingHeight, kind.behaviour.facing);
        } else if (!flies && kind.nature == Nature::Checkpoint) {
            painter.column(kind.shape, {now.x, 0}, {before.x, 0}, horizon + 8,
                           settings.scene.size.h - 8);
        } else if (!flies && kind.nature != Nature::Plane) {
            painter.moving(kind.shape, now, before);
        }
    };
    const auto drawThings = [&](bool flies) {
        if (view.wholeCourse) {
            for (const Piece& piece : setup.stage->pieces) {
                drawThing(setup.kinds[piece.kind], fine(piece.position), fine(piece.position),
                          flies);
            }
            return;
        }
        for (const Plane& plane : state.planes) {
            drawThing(kindOf(plane), plane.position, plane.before, flies);
            if (flies) {
                drawGunWarning(setup.parts, plane, painter);
            }
        }
    };
    drawThings(false);
    // A boosted car leaves its likeness behind.
    for (int trail = state.boostFor > 0 && state.isDriving() ? 3 : 0; trail > 0; --trail) {
        DrawItem& item = painter.moving(settings.car, state.car.position, state.car.before);
        item.offset = {-12 * trail, 0};
        item.tint = Colour::rgb(0x7fe7f2, 160 - (40 * trail));
    }
    if (state.safeFor > 0 && state.isRunning()) {
        painter.moving(settings.car, state.car.position, state.car.before).tint =
            noTint.withAlpha(170);
    } else {
        withShadow(stands || state.outcome == Outcome::Lost ? settings.wreck : settings.car,
                   state.car.position, state.car.before, -1);
    }
    drawThings(true);
    if (state.isRunning() && !view.wholeCourse) {
        drawCombat(setup.parts, state.combat, painter);
    }
    if (!view.wholeCourse) {
        drawProgress(setup, state, list);
    }
}

} // namespace pr::sim::racer
