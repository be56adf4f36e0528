#include "document/grid_edits.h"

#include "model/limits.h"

#include <cctype>
#include <set>

namespace pr::editor {
namespace {

std::set<char32_t> keysInUse(const Level& level) {
    std::set<char32_t> used;
    for (const auto& [key, entry] : level.legend) {
        used.insert(key);
    }
    for (const auto& [name, grids] : level.layers) {
        for (const Grid& grid : grids) {
            forEachKey(grid, [&](Cell, char32_t key) { used.insert(key); });
        }
    }
    return used;
}

/// A letter of the kind's name if one is free, so that the rows stay readable.
char32_t newKey(const Level& level, const std::string& kind) {
    std::u32string wanted;
    for (const unsigned char letter : kind) {
        if (letter < 0x80 && std::isalnum(letter) != 0) {
            wanted += {char32_t(std::tolower(letter)), char32_t(std::toupper(letter))};
        }
    }
    wanted += U"#@%&*+=<>()[]{}0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const std::set<char32_t> used = keysInUse(level);
    const auto free =
        std::ranges::find_if(wanted, [&](char32_t key) { return !used.contains(key); });
    // There are some twenty thousand of these, and none changes when it is normalised.
    char32_t key = free != wanted.end() ? *free : U'一';
    while (used.contains(key)) {
        ++key;
    }
    return key;
}

} // namespace

tools::Paint Swatches::paintOf(const Swatch& swatch) {
    const auto index = std::ranges::find(m_swatches, swatch) - m_swatches.begin();
    if (index == std::ssize(m_swatches)) {
        m_swatches.push_back(swatch);
    }
    return static_cast<tools::Paint>(index + 1);
}

tools::Paint Swatches::paintOf(const Level& level, char32_t key) {
    if (isEmptyKey(key)) {
        return tools::noPaint;
    }
    const auto entry = level.legend.find(key);
    return paintOf(entry == level.legend.end() ? Swatch{.strayKey = key} : Swatch{entry->second});
}

tools::Paint Swatches::flipped(tools::Paint paint, Flip flip) {
    Swatch swatch = (*this)[paint];
    swatch.entry.flip = {swatch.entry.flip.x != flip.x, swatch.entry.flip.y != flip.y};
    return paintOf(swatch);
}

void Swatches::renameKind(const std::string& from, const std::string& to) {
    for (Swatch& swatch : m_swatches) {
        swatch.entry.kind = swatch.entry.kind == from ? to : swatch.entry.kind;
    }
}

char32_t keyFor(Level& level, const LegendEntry& entry) {
    for (const auto& [key, known] : level.legend) {
        if (known == entry) {
            return key;
        }
    }
    const char32_t key = newKey(level, entry.kind);
    level.legend[key] = entry;
    return key;
}

Cell paint(Level& level, const GridRef& ref, const tools::Changes& changes,
           const Swatches& swatches, bool keepsAxis) {
    Grid& grid = level.layers.at(ref.layer).at(ref.index);
    std::map<std::pair<int, int>, tools::Paint> last;
    for (const auto& [cell, paint] : changes) {
        last[{cell.y, cell.x}] = paint;
    }
    const tools::CellRect old{0, 0, std::max(1, grid.columnCount()), std::max(1, grid.rowCount())};
    tools::CellRect area = old;
    for (const auto& [place, paint] : last) {
        area = paint == tools::noPaint ? area : area.united({place.second, place.first, 1, 1});
    }
    if (keepsAxis) {
        area = area.united({old.w - area.right(), area.y, area.w, area.h});
    }
    if (grid.stagger && area.y % 2 != 0) {
        // Odd rows must stay odd.
        area = area.united({area.x, area.y - 1, 1, 1});
    }
    if (area != old) {
        reframe(grid, area);
    }

    for (const auto& [place, paint] : last) {
        const Cell cell = Cell{place.second, place.first} - area.corner();
        char32_t key = emptyKey;
        if (paint != tools::noPaint) {
            const Swatches::Swatch& swatch = swatches[paint];
            key = swatch.strayKey != 0 ? swatch.strayKey : keyFor(level, swatch.entry);
        }
        if (grid.keyAt(cell) != key) {
            grid.rows.resize(area.h);
            grid.rows[cell.y].resize(area.w, emptyKey);
            grid.rows[cell.y][cell.x] = key;
        }
    }
    return Cell{} - area.corner();
}

void reframe(Grid& grid, tools::CellRect area) {
    std::vector<std::u32string> rows(area.h, std::u32string(area.w, emptyKey));
    forEachKey(grid, [&](Cell cell, char32_t key) {
        if (area.contains(cell)) {
            rows[cell.y - area.y][cell.x - area.x] = key;
        }
    });
    grid.rows = std::move(rows);
    for (Point& corner : grid.at) {
        corner += Point{area.x * grid.cell.w, area.y * grid.cell.h};
    }
}

void setCellSize(Grid& grid, Size cell) {
    const Point before = grid.bounds({}).centre();
    grid.cell = cell;
    for (Point& corner : grid.at) {
        corner += before - grid.bounds({}).centre();
    }
}

void spaceEvenly(Grid& grid, int copies, Size scene) {
    const int y = grid.at.empty() ? 0 : grid.at.front().y;
    const int width = grid.bounds({}).w;
    const int pitch = scene.w / (copies + 1);
    const int first = (scene.w - width - (pitch * (copies - 1))) / 2;
    grid.at.clear();
    for (int copy = 0; copy < copies; ++copy) {
        grid.at.push_back({std::max(first + (copy * pitch), -limits::coordinate), y});
    }
}

int courseLengthOf(const Level& level, const Scene& scene) {
    int length = 0;
    for (const auto& [name, grids] : level.layers) {
        for (const Grid& grid : grids) {
            for (const Point corner : grid.at) {
                length = std::max(length, scene.endOf(grid.bounds(corner)));
            }
        }
    }
    return length;
}

Level withAllLayers(Level level, const ModeSchema& schema) {
    for (const LayerSchema& layer : schema.layers) {
        if (level.layers[layer.name].empty()) {
            level.layers[layer.name] = {layer.blank};
        }
    }
    return level;
}

} // namespace pr::editor
