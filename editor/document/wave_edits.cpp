#include "document/wave_edits.h"

#include "document/project_edits.h"
#include "modes/registry.h"
#include "sim/parts/path.h"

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

const LayerSchema* tileLayerOf(const Level& level) {
    const ModeSchema* schema = findSchema(sim::schemas(), level.mode);
    return schema ? schema->tileLayer() : nullptr;
}

std::string nameOf(const Grid& grid) {
    const Value* name = findKey(grid.look.empty() ? grid.wave : grid.look, gridNameKey);
    return name && name->is<std::string>() ? name->as<std::string>() : "";
}

Rect paintedBounds(const Grid& grid) {
    const Point corner = grid.at.empty() ? Point{} : grid.at.front();
    Rect bounds;
    forEachKey(grid,
               [&](Cell cell, char32_t) { bounds = bounds.united(grid.cellRect(corner, cell)); });
    return bounds.empty() ? grid.bounds(corner) : bounds;
}

GridRef placeWave(Level& level, const Scene& scene, Point at) {
    constexpr int depth = 3;
    const LayerSchema& layer = *waveLayerOf(level);
    std::vector<Grid>& grids = level.layers.at(layer.name);
    const Size cell = grids.back().cell;
    const auto isUnused = [](const Grid& grid) {
        return grid.wave.empty() && std::ranges::all_of(grid.rows, [](const std::u32string& row) {
                   return std::ranges::all_of(row, isEmptyKey);
               });
    };
    const auto index = static_cast<int>(std::ranges::find_if(grids, isUnused) - grids.begin());
    grids.resize(std::max<std::size_t>(grids.size(), index + 1));
    const bool isSideways = scene.course.x != 0;
    const int columns = isSideways ? depth : std::max(1, scene.size.w / cell.w);
    const int rows = isSideways ? std::max(1, scene.size.h / cell.h) : depth;
    const Size size{columns * cell.w, rows * cell.h};
    grids[index] = {cell,
                    {isSideways ? Point{at.x - (size.w / 2), (scene.size.h - size.h) / 2}
                                : Point{(scene.size.w - size.w) / 2, at.y - (size.h / 2)}},
                    {std::size_t(rows), std::u32string(columns, emptyKey)}};
    return {layer.name, index};
}

std::vector<int> duplicateWaves(Level& level, const std::vector<int>& waves, const Scene& scene) {
    const LayerSchema& layer = *waveLayerOf(level);
    std::vector<Grid>& grids = level.layers.at(layer.name);
    std::vector<int> copies;
    Rect all;
    for (const int index : waves) {
        Grid copy = grids[index];
        if (const std::string name = nameOf(copy); !name.empty()) {
            setKey(copy.wave, gridNameKey, freeName(name, [&](const std::string& taken) {
                       return std::ranges::count(grids, taken, nameOf) > 0;
                   }));
        }
        if (!layer.hasPlacedWaves()) {
            // It waits for the copy of what its original waits for, or else for the last wave.
            const auto after =
                std::ranges::find(waves, waveNumber(copy, waveAfterKey) - 1) - waves.begin();
            setKey(copy.wave, waveAfterKey,
                   after < std::ssize(copies) ? copies[after] + 1
                   : copies.empty()           ? int(grids.size())
                                              : copies.front());
        }
        all = all.united(paintedBounds(copy));
        copies.push_back(static_cast<int>(grids.size()));
        grids.push_back(std::move(copy));
    }
    if (layer.hasPlacedWaves()) {
        moveWaves(level, copies, scene.endOf(all) - scene.startOf(all) + (scene.depth() / 4),
                  scene);
    }
    return copies;
}

void mirrorWaves(Level& level, const std::vector<int>& waves, const Scene& scene) {
    const bool isSideways = scene.course.x != 0;
    for (const int index : waves) {
        Grid grid = level.layers.at(waveLayerOf(level)->name)[index];
        const int columns = grid.columnCount();
        const Size size = grid.bounds({}).size();
        for (std::u32string& row : grid.rows) {
            row.resize(columns, emptyKey);
            std::ranges::reverse(isSideways ? std::span<char32_t>() : row);
            for (char32_t& key : row) {
                if (const auto entry = level.legend.find(key); entry != level.legend.end()) {
                    LegendEntry flipped = entry->second;
                    flipped.flip = {flipped.flip.x == isSideways, flipped.flip.y != isSideways};
                    key = keyFor(level, flipped);
                }
            }
        }
        std::ranges::reverse(isSideways ? grid.rows : std::span<std::u32string>());
        for (Point& corner : grid.at) {
            corner = isSideways ? Point{corner.x, scene.size.h - corner.y - size.h}
                                : Point{scene.size.w - corner.x - size.w, corner.y};
        }
        if (const Value* mirror = findKey(grid.wave, waveMirrorKey);
            findKey(grid.wave, sim::pathRole) &&
            (!mirror || *mirror == Value("no") || *mirror == Value("yes"))) {
            setOrOmit(grid.wave, waveMirrorKey, mirror && *mirror == Value("yes") ? "no" : "yes",
                      "no");
        }
        level.layers.at(waveLayerOf(level)->name)[index] = std::move(grid);
    }
}

void moveWaves(Level& level, const std::vector<int>& waves, int distance, const Scene& scene) {
    constexpr int longestDelay = 600'000;
    const LayerSchema& layer = *waveLayerOf(level);
    for (const int index : waves) {
        Grid& grid = level.layers.at(layer.name)[index];
        if (layer.hasPlacedWaves()) {
            for (Point& corner : grid.at) {
                const Point moved = corner + scene.step(distance);
                corner = {std::clamp(moved.x, -limits::coordinate, limits::coordinate),
                          std::clamp(moved.y, -limits::coordinate, limits::coordinate)};
            }
        } else if (std::ranges::count(waves, waveNumber(grid, waveAfterKey) - 1) == 0) {
            // One that waits for another of them moves with that.
            setOrOmit(grid.wave, waveDelayKey,
                      std::clamp(waveNumber(grid, waveDelayKey) + distance, 0, longestDelay), 0);
        }
    }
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
    return layer && !layer->hasPlacedWaves() && grid.layer == layer->name &&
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
