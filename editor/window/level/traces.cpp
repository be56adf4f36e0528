#include "window/level/traces.h"

#include <map>
#include <set>

namespace pr::editor {

void drawHeat(const std::vector<Point>& deaths, const picture::Anchor& level,
              picture::Picture& picture) {
    constexpr int side = 4;
    constexpr int reach = 4;
    static constexpr std::array<std::uint32_t, 4> ramp{0x2fa3e8, 0xbb4fd1, 0xff3030, 0xffe98a};
    std::map<std::pair<int, int>, int> heat;
    int most = 1;
    for (const Point death : deaths) {
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                if (const int warmth = (reach * reach) + 2 - (x * x) - (y * y); warmth > 0) {
                    most = std::max(
                        most,
                        heat[{floorDiv(death.x, side) + x, floorDiv(death.y, side) + y}] += warmth);
                }
            }
        }
    }
    for (const auto& [place, warmth] : heat) {
        const int along = 3 * 255 * warmth / (most + 1);
        const Colour colour = mixed(Colour::rgb(ramp[along / 255]),
                                    Colour::rgb(ramp[(along / 255) + 1]), along % 255);
        picture.fill(level, {place.first * side, place.second * side, side, side},
                     colour.withAlpha(std::min(200, 50 + (along / 2))));
    }
}

void drawTrail(const Trail& trail, const picture::Anchor& level, picture::Picture& picture) {
    constexpr Colour pathColour = Colour::rgb(0x7fe7f2, 170);
    constexpr int dotPitch = 3;
    std::set<std::pair<int, int>> dots;
    for (std::size_t index = 1; index < trail.path.size(); ++index) {
        const Point from = trail.path[index - 1];
        const Point way = trail.path[index] - from;
        const int steps = 1 + (std::max(std::abs(way.x), std::abs(way.y)) / dotPitch);
        for (int step = 0; step < steps; ++step) {
            dots.emplace(from.x + (way.x * step / steps), from.y + (way.y * step / steps));
        }
    }
    for (const auto& [x, y] : dots) {
        picture.fill(level, {x, y, 1, 1}, pathColour);
    }
    for (const Point fall : trail.falls) {
        for (int along = -4; along <= 4; ++along) {
            for (const int side : {-1, 1}) {
                picture.fill(level, Rect::at(fall + Point{along - 1, (side * along) - 1}, {2, 2}),
                             Colour::rgb(0xff4050));
            }
        }
    }
}

} // namespace pr::editor
