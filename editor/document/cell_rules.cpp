#include "document/cell_rules.h"

#include "document/legend_sprites.h"
#include "modes/registry.h"

#include <map>
#include <set>

namespace pr::editor {

namespace {

/// The names of its kinds; empty for a shape that it lacks.
struct BlockSet {
    std::string plain;
    std::string shoulder;
    std::string arch;
};

/// By each kind that is in one.
ByName<BlockSet> findBlockSets(const Project& project) {
    std::map<std::pair<std::string, std::string>, std::string> bySprite;
    for (const Kind& kind : project.kinds) {
        bySprite.try_emplace({kind.role, spriteOf(project, {kind.name})}, kind.name);
    }
    ByName<BlockSet> sets;
    for (const auto& entry : bySprite) {
        const auto shaped = [&](std::string_view ending) {
            const auto found =
                bySprite.find({entry.first.first, entry.first.second + std::string(ending)});
            return found == bySprite.end() ? "" : found->second;
        };
        const BlockSet set{entry.second, shaped(shoulderEnding), shaped(archEnding)};
        for (const std::string& name : {set.shoulder, set.arch}) {
            if (!name.empty()) {
                sets[name] = sets[set.plain] = set;
            }
        }
    }
    return sets;
}

LegendEntry shapeAt(const Grid& grid, Cell cell, const BlockSet& set) {
    const auto has = [&](int x, int y) { return !isEmptyKey(grid.keyAt(cell + Cell{x, y})); };
    for (const int side : {-1, 1}) {
        const Flip flip{.x = side > 0};
        if (!set.shoulder.empty() && !has(0, -1) && !has(side, 0) && has(-side, 0) && has(0, 1)) {
            return {.kind = set.shoulder, .flip = flip};
        }
        if (!set.arch.empty() && !has(0, 1) && has(0, -1) && has(side, 0) && has(side, 1) &&
            !has(-side, 1)) {
            return {.kind = set.arch, .flip = flip};
        }
    }
    return {set.plain};
}

const Role* roleOfKey(const Level& level, char32_t key, const Project& project) {
    const auto entry = level.legend.find(key);
    const Kind* kind = entry == level.legend.end() ? nullptr : project.findKind(entry->second.kind);
    return kind ? findRole(sim::schemas(), kind->role) : nullptr;
}

} // namespace

void shapeBlocks(Level& level, const GridRef& ref, const Grid& before, Cell shift,
                 const tools::Changes& changes, const Project& project) {
    const ByName<BlockSet> sets = findBlockSets(project);
    Grid& grid = level.layers.at(ref.layer).at(ref.index);
    std::set<std::pair<int, int>> painted;
    for (const auto& [cell, paint] : sets.empty() ? tools::Changes() : changes) {
        painted.emplace(cell.x + shift.x, cell.y + shift.y);
    }
    const Grid unshaped = grid;
    forEachKey(unshaped, [&](Cell cell, char32_t key) {
        const auto entry = level.legend.find(key);
        if (entry == level.legend.end() || !sets.contains(entry->second.kind)) {
            return;
        }
        const BlockSet& set = sets.at(entry->second.kind);
        const LegendEntry asItWas = painted.contains({cell.x, cell.y})
                                        ? LegendEntry{set.plain}
                                        : shapeAt(before, cell - shift, set);
        if (const LegendEntry wanted = shapeAt(unshaped, cell, set);
            entry->second == asItWas && wanted != asItWas) {
            grid.rows[cell.y][cell.x] = keyFor(level, wanted);
        }
    });
}

void keepOnlyOne(Level& level, const GridRef& ref, Cell cell, const Project& project) {
    std::vector<Grid>& grids = level.layers.at(ref.layer);
    const char32_t kept = grids[ref.index].keyAt(cell);
    const Role* role = roleOfKey(level, kept, project);
    if (!role || !role->isUnique) {
        return;
    }
    for (Grid& grid : grids) {
        for (std::u32string& row : grid.rows) {
            std::ranges::replace_if(
                row, [&](char32_t key) { return roleOfKey(level, key, project) == role; },
                emptyKey);
        }
    }
    grids[ref.index].rows[cell.y][cell.x] = kept;
}

} // namespace pr::editor
