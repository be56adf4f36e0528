#include "packer/likeness.h"

#include <numeric>

namespace pr::packer {
namespace {

/// By a few rows. Only pixels that differ from their left neighbour count: a flat run costs nothing
/// anyway.
bool areAlike(const Source& a, const Source& b) {
    constexpr int sampleRows = 6;
    constexpr int leastPercent = 25;
    const int shift = a.offset.x - b.offset.x;
    int details = 0;
    int shared = 0;
    for (int sample = 0; sample < sampleRows; ++sample) {
        const int y = a.picture.height() * ((2 * sample) + 1) / (2 * sampleRows);
        const Image first = a.picture.cropped({0, y, a.picture.width(), 1});
        const Image second = b.picture.cropped({0, y, b.picture.width(), 1});
        for (int x = 1; x < first.width(); ++x) {
            if (const Colour colour = first.at(x, 0);
                colour.a != 0 && colour != first.at(x - 1, 0)) {
                ++details;
                shared += x + shift >= 0 && x + shift < second.width() &&
                                  second.at(x + shift, 0) == colour
                              ? 1
                              : 0;
            }
        }
    }
    return 100 * shared > leastPercent * details;
}

} // namespace

std::vector<placement::Run> findLikeRuns(const std::vector<const Source*>& pictures) {
    std::vector<int> order(pictures.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int index) { return pictures[index]->picture.height(); });
    std::vector<placement::Run> runs;
    for (const int index : order) {
        const Source* before = runs.empty() ? nullptr : pictures[runs.back().back()];
        if (!before || before->picture.height() != pictures[index]->picture.height() ||
            !areAlike(*before, *pictures[index])) {
            runs.emplace_back();
        }
        runs.back().push_back(index);
    }
    return runs;
}

} // namespace pr::packer
