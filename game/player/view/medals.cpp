#include "player/view/medals.h"

#include "sim/awards.h"

#include <array>
#include <bit>

namespace pr::ui {

void drawMedal(Pen& pen, Point corner, int medal, bool isEarned, int size) {
    const Palette& colours = pen.colours();
    const std::array metals{colours.bronze, colours.silver, colours.gold};
    const Colour metal =
        isEarned ? metals[std::countr_zero(static_cast<unsigned>(medal))] : colours.border;
    const Colour ribbon = isEarned ? colours.danger : colours.button;
    const Colour rim = isEarned ? faded(metal, 165) : metal;
    for (const auto& [part, colour] : {std::pair(Rect{1, 0, 2, 2}, ribbon),
                                       {{4, 0, 2, 2}, ribbon},
                                       {{2, 2, 3, 7}, rim},
                                       {{1, 3, 5, 5}, rim},
                                       {{0, 4, 7, 3}, rim},
                                       {{2, 3, 3, 5}, metal},
                                       {{1, 4, 5, 3}, metal},
                                       {{2, 4, 1, 1}, isEarned ? colours.bright : metal}}) {
        pen.fill(Rect{part.x * size, part.y * size, part.w * size, part.h * size}.moved(corner),
                 colour);
    }
}

void drawMedals(Pen& pen, Point top, int offered, int earned, int size) {
    const int pitch = (medalSize.w + 2) * size;
    top.x -= std::popcount(static_cast<unsigned>(offered)) * pitch / 2;
    for (const int medal : {sim::ClearedMedal, sim::ScoreMedal, sim::FlawlessMedal}) {
        if ((offered & medal) != 0) {
            drawMedal(pen, top, medal, (earned & medal) != 0, size);
            top.x += pitch;
        }
    }
}

Box medalIcon(int medal, int size) {
    return Box{.least = {medalSize.w * size, medalSize.h * size}}.painted(
        [=](Pen& pen, Rect area, bool) {
            drawMedal(pen, {area.x, area.centre().y - (medalSize.h * size / 2)}, medal, true, size);
        });
}

} // namespace pr::ui
