#include "modes/snake/rules.h"
#include "sim/sprite_painter.h"

namespace pr::sim::snake {
namespace {

constexpr int beadsPerCell = 4;
constexpr int tailBeads = 3;
/// Places along the snake are counted in these parts of a cell.
constexpr int parts = 240;

void drawBoard(const Setup& setup, Locks open, SpritePainter& painter) {
    const Settings& settings = setup.settings;
    const Size edge = setup.stage->shapes[settings.edge].size;
    const Rect board = setup.gridArea.bounds;
    const Rect shown = board.intersected(painter.area());
    for (int x = shown.x - edge.w; x <= shown.right(); x += edge.w) {
        painter.placed(settings.edge, {x, board.y - edge.h});
        painter.placed(settings.edge, {x, board.bottom()});
    }
    for (int y = shown.y; y < shown.bottom(); y += edge.h) {
        painter.placed(settings.edge, {board.x - edge.w, y});
        painter.placed(settings.edge, {board.right(), y});
    }
    for (Square square = 0; square < setup.size.area(); ++square) {
        painter.still(settings.floor, setup.centreOf(square)).frame =
            (square % setup.size.w) + (square / setup.size.w);
    }
    for (const auto& [piece, kind] : setup.walls) {
        if (kind.nature != WallKind::Nature::Gate || !open[kind.lock]) {
            painter.still(kind.shape, piece.position).flip = piece.flip;
        }
    }
}

/// `behind` is counted back from the middle of the head's square.
FinePoint placeOnSnake(const Setup& setup, const State& state, int behind) {
    const auto centre = [&](int index) {
        return fine(setup.centreOf(index < state.length ? state.segment(index) : state.tailBefore));
    };
    const FinePoint from = centre(behind / parts);
    const FinePoint to = centre((behind / parts) + 1);
    const FinePoint way = to - from;
    if (const Size cell = setup.gridArea.cell; std::abs(way.x) > fine(cell.w) ||
                                               std::abs(way.y) > fine(cell.h) ||
                                               (way.x != 0 && way.y != 0)) {
        // Through a portal.
        return behind % parts < parts / 2 ? from : to;
    }
    return from + FinePoint{way.x * (behind % parts) / parts, way.y * (behind % parts) / parts};
}

void drawSnake(const Setup& setup, const State& state, const View& view, SpritePainter& painter) {
    const Settings& settings = setup.settings;
    const int length = stepLength(setup, state);
    const bool glides = state.steps > 0 && state.isRunning();
    const auto toGo = [&](int clock) {
        return glides ? parts * std::max(0, length - clock) / length : 0;
    };
    const int now = toGo(state.clock);
    const int before = toGo(state.clock - clockPerTick);
    const auto bead = [&](ShapeId shape, int index) -> DrawItem& {
        const int behind = index * parts / beadsPerCell;
        const FinePoint at = placeOnSnake(setup, state, now + behind);
        const FinePoint earlier = placeOnSnake(setup, state, before + behind);
        const bool jumps =
            std::abs(at.x - earlier.x) + std::abs(at.y - earlier.y) > fine(setup.gridArea.cell.w);
        DrawItem& item = painter.moving(shape, at, jumps ? at : earlier);
        // The colour drains from a snake that has crashed, from its neck on.
        if (state.outcome == Outcome::Lost && index > 0 && index < 2 * view.afterEnd) {
            item.tint = Colour::rgb(0x8b92b8);
        }
        return item;
    };

    const int last = (state.length - 1) * beadsPerCell;
    for (int index = last - tailBeads; index > 0; --index) {
        bead(settings.outline, index);
    }
    for (int index = last; index > 0; --index) {
        bead(index > last - tailBeads ? settings.tail : settings.body, index).frame = index / 2;
    }
    const bool isLevel = state.heading == Heading::Right || state.heading == Heading::Left;
    if (state.outcome == Outcome::Lost) {
        bead(settings.headHurt, 0);
    } else {
        bead(isLevel ? settings.head : settings.headUp, 0).flip = {state.heading == Heading::Left,
                                                                   state.heading == Heading::Down};
    }
}

void drawFruit(const Setup& setup, const State& state, const View& view, SpritePainter& painter) {
    for (std::size_t index = 0; index < setup.fruit.size(); ++index) {
        const Fruit& fruit = setup.fruit[index];
        if (!view.wholeCourse && !isRipe(setup, state, index)) {
            continue;
        }
        const Point at = setup.centreOf(fruit.square);
        painter.still(fruit.kind.shape, at);
        if (const Size cell = setup.gridArea.cell; fruit.kind.every > 0 && !view.wholeCourse) {
            drawGauge(painter.list(), {at.x - (cell.w / 2), at.y + (cell.h / 2), cell.w, 1},
                      fruit.timeLeft(state.ticks), fruit.kind.lasts, Colour::rgb(0xffe98a));
        }
    }
}

/// They glide in step with the snake.
void drawPatrols(const Setup& setup, const State& state, SpritePainter& painter) {
    const int length = stepLength(setup, state);
    for (const Patrol& patrol : setup.patrols) {
        const FinePoint from = fine(setup.centreOf(patrol.after(std::max(0, state.steps - 1))));
        const FinePoint way = fine(setup.centreOf(patrol.after(
                                  state.steps + (state.outcome == Outcome::Lost ? 1 : 0)))) -
                              from;
        const auto placeAt = [&](int clock) {
            const int part =
                state.isRunning() ? std::clamp(parts * clock / length, 0, parts) : parts;
            return from + FinePoint{way.x * part / parts, way.y * part / parts};
        };
        const Point ahead =
            setup.centreOf(patrol.after(state.steps + patrol.kind.pace - 1)) - pixelOf(from);
        painter.moving(patrol.kind.shape, placeAt(state.clock), placeAt(state.clock - clockPerTick))
            .flip = {ahead.x < 0, ahead.y < 0};
    }
}

} // namespace

const std::vector<ScreenButton>& screenButtons() {
    static const std::vector<ScreenButton> buttons{{{594, 256, 38, 38}, Button::Right},
                                                   {{556, 294, 38, 38}, Button::Down},
                                                   {{518, 256, 38, 38}, Button::Left},
                                                   {{556, 218, 38, 38}, Button::Up}};
    return buttons;
}

void draw(const Setup& setup, const State& state, const View& view, DrawList& list) {
    const Settings& settings = setup.settings;
    SpritePainter painter(*setup.stage, state.ticks, state.outcome, view, list);
    drawSky(settings.backdrop, settings.sky, setup.stage->scene.size.h, painter);
    drawLayers(settings.backdrop, painter);
    if (view.backdropOnly) {
        return;
    }
    drawBoard(setup, state.open, painter);
    drawFruit(setup, state, view, painter);
    if (state.fruit != nowhere) {
        painter.still(settings.fruit, setup.centreOf(state.fruit));
    }
    drawSnake(setup, state, view, painter);
    drawPatrols(setup, state, painter);
    if (state.ticks < settings.safeTime) {
        list.show({Gauge::Sort::Held, settings.head, settings.safeTime - state.ticks,
                   settings.safeTime, Colour::rgb(0x7fe7f2)});
    }
    if (!view.buttons) {
        return;
    }
    for (const auto& [area, button] : screenButtons()) {
        const bool isLevel = button == Button::Left || button == Button::Right;
        DrawItem& item =
            painter.still(isLevel ? settings.buttonRight : settings.buttonUp, area.centre());
        item.flip = {button == Button::Left, button == Button::Down};
        const int resting = area.overlaps(setup.gridArea.bounds) ? 90 : 190;
        item.tint = noTint.withAlpha(state.held.holds(button) ? 255 : resting);
    }
}

} // namespace pr::sim::snake
