#include "player/screens/touch_buttons.h"

#include "player/pointer_router.h"

namespace pr::player {
namespace {

using namespace ui;

void drawThumbKey(Pen& pen, Rect area, bool isHeld) {
    constexpr int opacity = 170;
    pen.button(area, isHeld, opacity);
    for (const Rect edge : {Rect{area.x, area.y, area.w, 1},
                            {area.x, area.bottom() - 1, area.w, 1},
                            {area.x, area.y, 1, area.h},
                            {area.right() - 1, area.y, 1, area.h}}) {
        pen.fill(edge, faded(pen.colours().faint, pen.look().button ? 0 : opacity));
    }
}

} // namespace

Box bombButton(const Kit& kit, const sim::Mode& mode, sim::Input held) {
    if (!mode.uses(sim::Button::Bomb)) {
        return {};
    }
    const int side = kit.room.target * 4 / 3;
    return textBox(kit.say("bomb_button"),
                   kit.colours.buttonText.a != 0 ? kit.colours.buttonText : kit.colours.bright)
        .atLeast({side, side})
        .padded({kit.pad, 0})
        .painted([held](Pen& pen, Rect area, bool) {
            drawThumbKey(pen, area, held.holds(sim::Button::Bomb));
        })
        .named(bombName);
}

Box touchButtonsOf(const Kit& kit, const sim::Mode& mode, sim::Input held) {
    using enum sim::Button;
    const int side = kit.room.target;
    const Size size{3 * side, (mode.uses(Up) ? 3 : 2) * side};
    const auto drawCross = [&mode, held, side](Pen& pen, Rect area, bool) {
        for (const auto& [button, way] :
             {std::pair(Left, Point{-1, 0}), {Right, {1, 0}}, {Up, {0, -1}}, {Down, {0, 1}}}) {
            const Rect key =
                Rect{(way.x * side) - (side / 2), (way.y * side) - (side / 2), side, side}.moved(
                    area.centre());
            if (mode.uses(button)) {
                drawThumbKey(pen, key, held.holds(button));
                pen.arrow(key, way, pen.onButton(pen.colours().bright));
            }
        }
    };
    Box fire = textBox(kit.say("fire_button"),
                       kit.colours.buttonText.a != 0 ? kit.colours.buttonText : kit.colours.bright)
                   .atLeast({2 * side, 2 * side})
                   .painted([held](Pen& pen, Rect area, bool) {
                       drawThumbKey(pen, area, held.holds(Fire));
                   })
                   .named(fireName);
    const Box cross = Box{.least = size}.painted(drawCross).named(crossName);
    // Alone, it is for the right thumb, away from a player who stands at the left.
    return mode.uses(Fire) ? row({cross, spacer(),
                                  column({bombButton(kit, mode, held), std::move(fire)}, kit.pad)})
                           : row({spacer(), cross});
}

Box pauseButton(const Kit& kit, std::function<void()> pause) {
    return kit.tapButton("pause", "", std::move(pause))
        .painted([](Pen& pen, Rect area, bool isHeld) {
            const int bar = std::max(2, area.w / 9);
            drawThumbKey(pen, area, isHeld);
            for (const int x : {-3 * bar / 2, (bar + 1) / 2}) {
                pen.fill(Rect{x, -2 * bar, bar, 4 * bar}.moved(area.centre()),
                         pen.onButton(pen.colours().bright));
            }
        });
}

} // namespace pr::player
