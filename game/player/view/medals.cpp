#include "player/view/medals.h"

#include "sim/awards.h"

#include <array>
#include <bit>

namespace pr::ui {

void drawMedal(Pen& pen, Point corner, int medal, bool isEarned, int size) {
    static constexpr std::array metals{Colour::rgb(0xd98a4b), Colour::rgb(0xc2c9e0),
                                       Colour::rgb(0xffd24a)};
    const Colour metal =
        isEarned ? metals[std::countr_zero(static_cast<unsigned>(medal))] : colours::border;
    const Colour ribbon = isEarned ? colours::red : colours::highlight;
    const Colour rim = isEarned ? mixed(metal, colours::black, 90) : metal;
    for (const auto& [part, colour] : {std::pair(Rect{1, 0, 2, 2}, ribbon),
                                       {{4, 0, 2, 2}, ribbon},
                                       {{2, 2, 3, 7}, rim},
                                       {{1, 3, 5, 5}, rim},
                                       {{0, 4, 7, 3}, rim},
                                       {{2, 3, 3, 5}, metal},
                                       {{1, 4, 5, 3}, metal},
                                       {{2, 4, 1, 1}, isEarned ? colours::bright : metal}}) {
        pen.fill(Rect{part.x * size, part.y * size, part.w * size, part.h * size}.moved(corner),
                 colour);
    }
}

void drawMedals(Pen& pen, Point top, int offered, int earned) {
    constexpr int pitch = medalSize.w + 2;
    top.x -= std::popcount(static_cast<unsigned>(offered)) * pitch / 2;
    for (const int medal : {sim::ClearedMedal, sim::ScoreMedal, sim::FlawlessMedal}) {
        if ((offered & medal) != 0) {
            drawMedal(pen, top, medal, (earned & medal) != 0);
            top.x += pitch;
        }
    }
}

} // namespace pr::ui
