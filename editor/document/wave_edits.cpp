#include "document/wave_edits.h"

#include "document/project_edits.h"
#include "modes/registry.h"

namespace pr::editor {

const LayerSchema* waveLayerOf(const Level& level) {
    const ModeSchema* schema = findSchema(sim::schemas(), level.mode);
    for (const LayerSchema& layer :
         schema ? std::span(schema->layers) : std::span<const LayerSchema>{}) {
        if (!layer.wave.empty() && level.layers.contains(layer.name)) {
            return &layer;
        }
    }
    return nullptr;
}

int waveNumber(const Grid& grid, const char* key) {
    const Value* value = findKey(grid.wave, key);
    return value && value->is<double>()
               ? static_cast<int>(std::clamp<double>(value->as<double>(), 0, INT_MAX / 2.0))
               : 0;
}

GridRef addWave(Level& level) {
    const std::string& layer = waveLayerOf(level)->name;
    std::vector<Grid>& grids = level.layers.at(layer);
    const int count = static_cast<int>(grids.size());
    const Grid& last = grids.back();
    grids.push_back({.cell = last.cell,
                     .at = last.at,
                     .rows = {last.rows.size(), std::u32string(last.columnCount(), emptyKey)},
                     .wave = {{waveAfterKey, count}}});
    return {layer, count};
}

void removeGrid(Level& level, const GridRef& ref) {
    std::vector<Grid>& grids = level.layers.at(ref.layer);
    const int itsAfter = waveNumber(grids[ref.index], waveAfterKey);
    grids.erase(grids.begin() + ref.index);
    for (Grid& grid : grids) {
        if (const int after = waveNumber(grid, waveAfterKey); after > ref.index) {
            setOrOmit(grid.wave, waveAfterKey, after == ref.index + 1 ? itsAfter : after - 1, 0);
        }
    }
    if (grids.empty()) {
        level.layers.erase(ref.layer);
    }
}

bool isHiddenWave(const Level& level, const GridRef& grid, const GridRef& current) {
    const LayerSchema* layer = waveLayerOf(level);
    return layer && grid.layer == layer->name &&
           grid.index != (current.layer == grid.layer ? current.index : 0) &&
           std::ranges::any_of(level.layers.at(grid.layer),
                               [](const Grid& each) { return !each.wave.empty(); });
}

GridRef fullestWave(const Level& level) {
    const LayerSchema* layer = waveLayerOf(level);
    if (!layer || !level.layers.contains(layer->name)) {
        return {};
    }
    const std::vector<Grid>& grids = level.layers.at(layer->name);
    const auto fullest = std::ranges::max_element(grids, {}, [](const Grid& grid) {
        std::size_t cells = 0;
        forEachKey(grid, [&](Cell, char32_t) { cells += grid.at.size(); });
        return cells;
    });
    return {layer->name, static_cast<int>(fullest - grids.begin())};
}

Level withoutHiddenWaves(Level level, const GridRef& current) {
    for (auto& [layer, grids] : level.layers) {
        for (int index = 0; index < std::ssize(grids); ++index) {
            if (isHiddenWave(level, {layer, index}, current)) {
                grids[index].rows.clear();
            }
        }
    }
    return level;
}

} // namespace pr::editor
