#include "player/layout/measure.h"

#include <numeric>

namespace pr::ui {
namespace {

int gapsBetween(std::size_t count, int gap) {
    return count == 0 ? 0 : (static_cast<int>(count) - 1) * gap;
}

int allShares(const Box& box) {
    return std::accumulate(box.children.begin(), box.children.end(), 0,
                           [](int sum, const Box& child) { return sum + child.share; });
}

void alignCells(std::vector<Rect>& cells, int width, Align align) {
    const int shift = (width - cells.back().right()) * static_cast<int>(align) / 2;
    std::ranges::for_each(cells, [shift](Rect& cell) { cell.x += shift; });
}

} // namespace

SetText Measure::textOf(const Box& box, int width) const {
    if (box.text.empty()) {
        return {};
    }
    SetText set{.size = box.size + 1};
    do {
        set.lines = m_type.wrap(box.text, width / --set.size);
    } while (set.size > 1 && (std::ssize(set.lines) > box.sizedLines ||
                              m_type.widestWord(box.text) * set.size > width));
    set.pitch = (m_type.height() + 1) * set.size;
    set.height = (static_cast<int>(set.lines.size()) * set.pitch) - set.size;
    return set;
}

int Measure::widest(const Box& box) const {
    int most = 0;
    for (const std::string& line : box.text.empty() ? Names() : split(box.text, '\n')) {
        most = std::max(most, m_type.width(line) * box.size);
    }
    int sum = gapsBetween(box.children.size(), box.gap);
    int perShare = 0;
    for (const Box& child : box.children) {
        const int own = widest(child);
        most = std::max(most, own);
        sum += child.share == 0 ? own : 0;
        perShare = std::max(perShare, child.share == 0 ? 0 : (own + child.share - 1) / child.share);
    }
    if (box.flow == Box::Flow::Grid) {
        const int across = std::min(static_cast<int>(box.children.size()), std::abs(box.columns));
        most = (most * across) + gapsBetween(across, box.gap);
    } else if (box.flow != Box::Flow::Column) {
        most = sum + (perShare * allShares(box));
    }
    return std::max(box.least.w, std::min(box.mostWidth, most + (2 * box.padding.x)));
}

int Measure::narrowest(const Box& box) const {
    int most = box.text.empty() ? 0 : m_type.widestWord(box.text);
    for (const Box& child : box.children) {
        most = std::max(most, narrowest(child));
    }
    return std::max(box.least.w, most + (2 * box.padding.x));
}

std::vector<Measure::Band> Measure::asColumn(const Box& box, int width) const {
    std::vector<Band> bands;
    for (const Box& child : box.children) {
        bands.push_back({bands.size(), {{0, 0, std::min(width, child.mostWidth), 0}}});
        alignCells(bands.back().cells, width, child.side);
    }
    return bands;
}

std::vector<Measure::Band> Measure::asRow(const Box& box, int width) const {
    int rest = width - gapsBetween(box.children.size(), box.gap);
    for (const Box& child : box.children) {
        rest -= child.share == 0 ? widest(child) : 0;
    }
    Band band;
    for (int x = 0, shares = allShares(box); const Box& child : box.children) {
        const int own = child.share == 0 ? widest(child) : rest * child.share / shares;
        if (rest < 0 || (child.share > 0 && own < narrowest(child))) {
            return asColumn(box, width);
        }
        rest -= child.share == 0 ? 0 : own;
        shares -= child.share;
        band.cells.push_back({x, 0, own, 0});
        x += own + box.gap;
    }
    alignCells(band.cells, width, box.align);
    return {band};
}

std::vector<Measure::Band> Measure::asGrid(const Box& box, int width) const {
    const int count = static_cast<int>(box.children.size());
    int across = box.columns;
    if (across < 0) {
        int cell = 1;
        for (const Box& child : box.children) {
            cell = std::max(cell, widest(child));
        }
        const int most = std::clamp((width + box.gap) / (cell + box.gap), 1, -box.columns);
        const int down = (count + most - 1) / most;
        across = (count + down - 1) / down;
    }
    std::vector<Band> bands;
    for (int first = 0; first < count; first += across) {
        const int here = std::min(across, count - first);
        // Cells that have chosen their own number also fill the last row.
        const int parts = box.columns < 0 ? here : across;
        const int cell = (width - gapsBetween(parts, box.gap)) / parts;
        Band& band = bands.emplace_back(Band{static_cast<std::size_t>(first)});
        for (int index = 0; index < here; ++index) {
            const int x = index * (width + box.gap) / parts;
            const int end = ((index + 1) * (width + box.gap) / parts) - box.gap;
            band.cells.push_back({x, 0, box.columns < 0 ? end - x : cell, 0});
        }
        alignCells(band.cells, width, count < across ? box.align : Align::Left);
    }
    return bands;
}

std::vector<Measure::Band> Measure::asLines(const Box& box, int width) const {
    std::vector<Band> bands(1);
    for (std::size_t index = 0; index < box.children.size(); ++index) {
        const int own = std::min(width, widest(box.children[index]));
        int x = bands.back().cells.empty() ? 0 : bands.back().cells.back().right() + box.gap;
        if (x + own > width) {
            bands.push_back({index});
            x = 0;
        }
        bands.back().cells.push_back({x, 0, own, 0});
    }
    std::ranges::for_each(bands, [&](Band& band) { alignCells(band.cells, width, box.align); });
    return bands;
}

std::vector<Measure::Band> Measure::bandsOf(const Box& box, int width) const {
    if (box.children.empty()) {
        return {};
    }
    switch (box.flow) {
    case Box::Flow::Row:
        return asRow(box, width);
    case Box::Flow::Grid:
        return asGrid(box, width);
    case Box::Flow::Lines:
        return asLines(box, width);
    default:
        return asColumn(box, width);
    }
}

int Measure::heightOfBand(const Box& box, const Band& band, bool isSqueezed) const {
    int most = 0;
    for (std::size_t index = band.first; const Rect cell : band.cells) {
        most = std::max(most, height(box.children[index++], cell.w, isSqueezed));
    }
    return most;
}

int Measure::height(const Box& box, int width, bool isSqueezed) const {
    const int inner = std::max(1, width - (2 * box.padding.x));
    const std::vector<Band> bands = bandsOf(box, inner);
    int sum = textOf(box, inner).height + (box.heightFor ? box.heightFor(inner) : 0) +
              gapsBetween(bands.size(), box.gapDown());
    for (const Band& band : bands) {
        sum += heightOfBand(box, band, isSqueezed);
    }
    sum = std::max(box.least.h, sum + (2 * box.padding.y));
    return isSqueezed ? std::min(sum, box.scrollsFrom.value_or(sum)) : sum;
}

std::vector<Rect> Measure::places(const Box& box, Rect area) const {
    const Rect inner{area.x + box.padding.x, area.y + box.padding.y,
                     std::max(1, area.w - (2 * box.padding.x)), area.h - (2 * box.padding.y)};
    const std::vector<Band> bands = bandsOf(box, inner.w);
    std::vector<int> heights;
    int spare = inner.h - gapsBetween(bands.size(), box.gapDown());
    for (const Band& band : bands) {
        spare -= heights.emplace_back(heightOfBand(box, band, false));
    }
    const bool isOneRow = box.flow == Box::Flow::Row && bands.size() == 1;
    int shares = isOneRow ? 1 : box.flow == Box::Flow::Column ? allShares(box) : 0;
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const int share = isOneRow ? 1 : box.children[index].share;
        const int change =
            spare < 0    ? std::max(spare, heightOfBand(box, bands[index], true) - heights[index])
            : shares > 0 ? spare * share / shares
                         : 0;
        heights[index] += change;
        spare -= change;
        shares -= share;
    }
    std::vector<Rect> all;
    for (int index = 0, y = std::max(0, spare) / 2; const Band& band : bands) {
        for (const Rect cell : band.cells) {
            all.push_back(Rect{cell.x, y, cell.w, heights[index]}.moved(inner.corner()));
        }
        y += heights[index++] + box.gapDown();
    }
    return all;
}

} // namespace pr::ui
