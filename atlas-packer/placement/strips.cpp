#include "placement/strips.h"

#include <cmath>

#include <numeric>

namespace pr::placement {
namespace {

/// Every box is in one strip, if only by itself.
std::vector<Run> cutIntoStrips(std::span<const Size> boxes, const std::vector<Run>& runs,
                               int widest) {
    std::vector<Run> strips;
    std::vector<bool> isInStrip(boxes.size());
    for (const Run& run : runs) {
        int width = widest;
        for (const int box : run) {
            if ((width += boxes[box].w) > widest) {
                strips.emplace_back();
                width = boxes[box].w;
            }
            strips.back().push_back(box);
            isInStrip[box] = true;
        }
    }
    for (int box = 0; box < std::ssize(boxes); ++box) {
        if (!isInStrip[box]) {
            strips.push_back({box});
        }
    }
    return strips;
}

} // namespace

Layout tightenInStrips(std::span<const Size> boxes, const Spots& start,
                       const std::vector<Run>& runs, const SheetRules& rules,
                       const SearchLimits& limits) {
    const std::int64_t area =
        std::transform_reduce(boxes.begin(), boxes.end(), std::int64_t{0}, std::plus{},
                              [](Size box) { return box.area(); });
    const int squareSide = static_cast<int>(std::sqrt(static_cast<double>(area)));
    const std::vector<Run> strips = cutIntoStrips(boxes, runs, squareSide * 2 / 3);
    std::int64_t inStrips = 0;
    for (const Run& strip : strips) {
        for (const int box : strip) {
            inStrips += strip.size() > 1 ? boxes[box].area() : 0;
        }
    }
    // Strips pack a little worse, which only pays if they are most of the sheet.
    if (3 * inStrips < 2 * area) {
        return tighten(boxes, start, rules, limits);
    }
    std::vector<Size> sizes;
    for (const Run& strip : strips) {
        const int width = std::transform_reduce(strip.begin(), strip.end(), 0, std::plus{},
                                                [&](int box) { return boxes[box].w; });
        sizes.push_back({width, boxes[strip.front()].h});
    }
    const int extent = rules.maxSide + rules.overhang;
    const Spots first = fillSheet(sizes, {extent, extent}, rules.rotate);
    if (!std::ranges::all_of(first, &std::optional<Spot>::has_value)) {
        return tighten(boxes, start, rules, limits);
    }
    const Layout found = tighten(sizes, first, rules, limits);
    Layout layout{found.size, Spots(boxes.size())};
    for (std::size_t index = 0; index < strips.size(); ++index) {
        Spot spot = found.spots[index].value();
        for (const int box : strips[index]) {
            layout.spots[box] = spot;
            (spot.rotated ? spot.corner.y : spot.corner.x) += boxes[box].w;
        }
    }
    return layout;
}

} // namespace pr::placement
