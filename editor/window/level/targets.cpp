#include "window/level/targets.h"

#include "document/wave_edits.h"

#include <tuple>

namespace pr::editor {
namespace {

int distanceTo(Rect rect, Point point) {
    return std::max({rect.x - point.x, point.x - rect.right() + 1, 0}) +
           std::max({rect.y - point.y, point.y - rect.bottom() + 1, 0});
}

} // namespace

std::optional<Target> targetAt(const Workspace& workspace, Point point, const std::string& layer) {
    std::optional<Target> best;
    std::tuple<int, bool, bool> bestRank;
    // Tiles lie under everything. So while a grid of tiles is current it is the only target, and
    // otherwise tiles are a target only if their layer is asked for.
    const LayerSchema* tiles = tileLayerOf(workspace.level());
    const bool isOnTiles = tiles && tiles->name == workspace.gridRef().layer &&
                           (layer.empty() || layer == tiles->name);
    for (const LayerSchema& each : workspace.schema()->layers) {
        const std::vector<Grid>& grids = workspace.level().layers.at(each.name);
        for (int index = 0; index < std::ssize(grids) && (layer.empty() || layer == each.name);
             ++index) {
            const Grid& grid = grids[index];
            const GridRef ref{each.name, index};
            if (isHiddenWave(workspace.level(), ref, workspace.gridRef()) ||
                (isOnTiles ? ref != workspace.gridRef() : &each == tiles && layer.empty())) {
                continue;
            }
            for (int copy = 0; copy < std::ssize(grid.at); ++copy) {
                const Point corner = grid.at[copy];
                // Where grids overlap, the current one wins. In a search of all layers, as for the
                // eraser, a grid with a painted cell at the point comes before that.
                const bool isBare =
                    !layer.empty() || grid.keyAt(grid.cellAt(corner, point)) == emptyKey;
                const std::tuple rank(distanceTo(grid.bounds(corner), point), isBare,
                                      ref != workspace.gridRef());
                if (!best || rank < bestRank) {
                    best = {ref, corner, copy};
                    bestRank = rank;
                }
            }
        }
    }
    return best;
}

std::optional<Target> paintTargetAt(const Workspace& workspace, Point point) {
    const tools::Tool tool = workspace.toolbox().tool;
    if (tool == tools::Tool::Eraser || tool == tools::Tool::Select) {
        return targetAt(workspace, point, "");
    }
    const std::string layer = workspace.brushLayer();
    return layer.empty() ? std::nullopt : targetAt(workspace, point, layer);
}

bool needsNewWave(const Workspace& workspace, Point point) {
    const LayerSchema* waves = waveLayerOf(workspace.level());
    const tools::Tool tool = workspace.toolbox().tool;
    if (!waves || !waves->hasPlacedWaves() || workspace.brushLayer() != waves->name ||
        tool == tools::Tool::Eraser || tool == tools::Tool::Select) {
        return false;
    }
    const auto target = paintTargetAt(workspace, point);
    const Grid* grid =
        target ? &workspace.level().layers.at(waves->name)[target->grid.index] : nullptr;
    return !grid ||
           distanceTo(grid->bounds(target->corner), point) > std::max(grid->cell.w, grid->cell.h);
}

} // namespace pr::editor
