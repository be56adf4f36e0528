#include "player/screens/touch_buttons.h"

#include "player/pointer_router.h"

namespace pr::player {
namespace {

using namespace ui;

void drawThumbKey(Pen& pen, Rect area, bool isHeld) {
    constexpr int opacity = 150;
    pen.fill(area, faded(isHeld ? pen.colours().chosenButton : pen.colours().button, opacity));
}

} // namespace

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
                pen.arrow(key, way, pen.colours().bright);
            }
        }
    };
    Box fire = textBox(kit.say("fire_button"), kit.colours.bright)
                   .atLeast({2 * side, 2 * side})
                   .painted([held](Pen& pen, Rect area, bool) {
                       drawThumbKey(pen, area, held.holds(Fire));
                   })
                   .named(fireName);
    return row({Box{.least = size}.painted(drawCross).named(crossName), spacer(),
                mode.uses(Fire) ? column({std::move(fire)}) : Box{}});
}

Box pauseButton(const Kit& kit, std::function<void()> pause) {
    return kit.tapButton("pause", "", std::move(pause))
        .painted([](Pen& pen, Rect area, bool isHeld) {
            const int bar = std::max(2, area.w / 9);
            drawThumbKey(pen, area, isHeld);
            for (const int x : {-3 * bar / 2, (bar + 1) / 2}) {
                pen.fill(Rect{x, -2 * bar, bar, 4 * bar}.moved(area.centre()),
                         pen.colours().bright);
            }
        });
}

} // namespace pr::player
