#include "modes/volley/rules.h"
#include "sim/sprite_painter.h"

#include <bit>

namespace pr::sim::volley {
namespace {

/// From green through the rainbow, a step for each doubling, and round again.
Colour hueOf(int points) {
    static constexpr std::array<std::uint32_t, 7> hues{0x9be564, 0x7fe7f2, 0x5fb4ff, 0xd880f0,
                                                       0xff8fd0, 0xff7060, 0xffd060};
    const int doublings = std::bit_width(static_cast<unsigned>(points)) - 1;
    const int beyond = (255 * (points - (1 << doublings))) >> doublings;
    return mixed(Colour::rgb(hues[doublings % hues.size()]),
                 Colour::rgb(hues[(doublings + 1) % hues.size()]), beyond);
}

void drawItem(const Setup& setup, const State& state, const Item& item, SpritePainter& painter) {
    const auto placeAt = [&](Ticks left) {
        const int share = state.phase == Phase::Dropping ? left * left : 0;
        const FinePoint back{fine(item.moved.x) * share / (dropTime * dropTime),
                             fine(item.moved.y) * share / (dropTime * dropTime)};
        const int jolt = state.ticks - item.hitAt < 4 && state.isRunning() ? fine(1) : 0;
        return fine(item.at) - back - FinePoint{0, jolt};
    };
    const FinePoint now = placeAt(state.droppingFor);
    const FinePoint before = placeAt(std::min(dropTime, state.droppingFor + 1));
    DrawItem& drawn = painter.moving(item.shape, now, before);
    if (item.effect == Effect::Ship) {
        drawn.tint = item.isTarget ? noTint : hueOf(item.points);
        painter.number(setup.settings.digits, item.points, now, before);
    }
    if (item.charge > 0 && state.isRunning()) {
        const FinePoint below = fine(Point{0, item.radius + 4});
        for (const auto& [area, colour] : {std::pair(Rect{-13, -7, 26, 14}, dangerColour),
                                           {{-12, -6, 24, 12}, Colour::rgb(0x07060f)}}) {
            DrawItem& plate = painter.list().fill(area, colour);
            plate.now = now + below;
            plate.before = before + below;
        }
        painter.number(setup.settings.digits, item.charge, now + below, before + below);
    }
}

/// From a ship to the launcher: dotted while it is aimed, and solid as it is fired.
void drawRay(const State& state, const Item& ship, SpritePainter& painter) {
    const bool isLit = ship.hasFired && state.phase == Phase::Dropping;
    if (!isLit && (ship.charge == 0 || state.phase == Phase::Dropping)) {
        return;
    }
    const Exact way = state.launch - exact(ship.at);
    const Ball link{exact(ship.at),
                    heading(way.x, way.y),
                    0,
                    {dot(way, heading(way.x, way.y)) / ballPace / ballPace}};
    const Beats gap = Beats{isLit ? 4 : 8} * beatsPerPixel;
    for (Beats beat = Beats{state.ticks} * 8 % gap; beat < link.due(); beat += gap) {
        const Point at = pixelOf(fineOf(link.placeAt(beat)));
        if (isLit && ship.kind->ray >= 0) {
            painter.still(ship.kind->ray, at);
        } else {
            painter.list().fill(Rect::at(at, {}).grown(isLit ? 3 : 1), dangerColour);
        }
    }
}

void drawGuide(const Setup& setup, const State& state, SpritePainter& painter) {
    constexpr Beats dash = Beats{9} * beatsPerPixel;
    Ball ball{state.launch, state.aim};
    Beats beat = dash + (Beats{state.ticks} * 4 % dash);
    for (int bounce = 0; bounce <= state.dials[GuideBounces]; ++bounce) {
        ball.next = nextContact(ball.from, ball.velocity, state.items);
        for (; beat < ball.due(); beat += dash) {
            const FinePoint at = fineOf(ball.placeAt(beat));
            painter.moving(setup.settings.dot, at, at);
        }
        const Exact end = ball.placeAt(ball.due());
        painter.moving(setup.settings.ball, fineOf(end), fineOf(end)).tint = noTint.withAlpha(90);
        Exact velocity = ball.velocity;
        if (ball.next.with == Contact::With::Side) {
            velocity.x = -velocity.x;
        } else if (ball.next.with == Contact::With::Top) {
            velocity.y = -velocity.y;
        } else if (ball.next.with == Contact::With::Item && state.items[ball.next.item].isSolid()) {
            velocity = rebound(end, velocity, state.items[ball.next.item].at);
        } else {
            return;
        }
        ball = {end, velocity, ball.due()};
    }
}

void drawBalls(const Setup& setup, const State& state, SpritePainter& painter) {
    const Settings& settings = setup.settings;
    const Point launch = pixelOf(fineOf(state.launch));
    const int waiting = state.phase == Phase::Flying ? state.toLaunch : state.balls;
    painter.still(settings.launcher, {launch.x, well.bottom() - 3});
    if (waiting > 0) {
        const int heavy = state.phase == Phase::Flying ? state.heavyLaunched : 0;
        painter.still(heavy < state.dials[HeavyBalls] ? settings.heavyBall : settings.ball, launch);
    }
    if ((state.phase == Phase::Flying ? state.rebounds : 0) < state.dials[Rebounds]) {
        painter.list().fill({well.x, well.bottom() - 2, well.w, 2}, Colour::rgb(0x7fe7f2));
    }
    if (state.phase == Phase::Flying && state.landing) {
        painter.still(settings.ball, pixelOf(fineOf({*state.landing, flightMax.y}))).tint =
            noTint.withAlpha(130);
    }
    const Beats earlier = state.clock - beatsPerTick(settings, state);
    for (const Ball& ball : state.flying) {
        if (!state.isRunning()) {
            break;
        }
        painter.moving(ball.isHeavy ? settings.heavyBall : settings.ball,
                       fineOf(ball.placeAt(state.clock)),
                       fineOf(ball.placeAt(std::max(ball.since, earlier))));
    }

    painter.list().show({Gauge::Sort::Lives, settings.ball, state.balls});
    painter.list().show({Gauge::Sort::Held, settings.shapeOf(Effect::Star), state.purse});
}

} // namespace

Colour tintOnTitle(int index) {
    return hueOf(1 << index);
}

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    const Settings& settings = setup.settings;
    SpritePainter painter(*setup.stage, state.ticks, state.outcome, view, list);
    drawSky(settings.backdrop, settings.sky, setup.stage->scene.size.h, painter);
    drawLayers(settings.backdrop, painter);
    if (view.backdropOnly) {
        return;
    }
    const bool isClose = std::ranges::any_of(state.items, [](Item item) {
        item.at.y += item.hovers() ? 0 : rowPitch;
        return item.effect == Effect::Ship && item.points > 0 && isGrounded(item);
    });
    for (int x = well.x + 2; x < well.right(); x += 8) {
        list.fill({x, well.bottom() - rowPitch, 4, 1}, Colour::rgb(isClose ? 0xd93a46 : 0x8b92b8));
    }
    for (const int x : {well.x, well.right()}) {
        if (state.wraps) {
            painter.column(settings.gate, {fine(x), 0}, {fine(x), 0}, well.y, well.bottom());
        }
    }
    if (state.phase == Phase::Aiming && state.isRunning() && !state.offer.isOpen()) {
        drawGuide(setup, state, painter);
    }
    for (const Item& item : state.items) {
        if (item.points > 0 && state.isRunning()) {
            drawRay(state, item, painter);
        }
    }
    for (const Item& item : state.items) {
        if (item.points > 0) {
            drawItem(setup, state, item, painter);
        }
        if (item.points > 0 && item.isBoss()) {
            list.show({Gauge::Sort::Boss, -1, item.points, harshened(state, item.kind->points)});
        }
    }
    for (std::size_t index = state.nextPainted; view.wholeCourse && index < setup.painted.size();
         ++index) {
        drawItem(setup, state, setup.painted[index], painter);
    }
    drawBalls(setup, state, painter);
}

} // namespace pr::sim::volley
