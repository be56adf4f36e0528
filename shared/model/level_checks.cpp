#include "model/level_checks.h"

#include "model/limits.h"
#include "model/project.h"

#include <set>

namespace pr {
namespace {

/// A wave waits only for one before it, so that none can wait for itself.
void checkWave(ValueChecker& checker, const std::string& file, const std::string& place,
               const Grid& grid, int number, const LayerSchema& layer) {
    checker.checkValues(file, place, grid.wave, layer.wave);
    const Value* after = layer.wave.empty() ? nullptr : findKey(grid.wave, waveAfterKey);
    if (after && after->is<double>() && after->as<double>() >= number) {
        checker.report(file, place + "." + waveAfterKey,
                       "this is wave " + std::to_string(number) +
                           ", and it can only wait for a wave before it");
    }
}

/// Parts are shared by all modes, so one may name a painted kind that this mode cannot play.
void checkRolesNamed(ValueChecker& checker, const std::string& file, const ModeSchema& schema,
                     const Object& settings) {
    forEachName(schema.settings, settings, [&](const Property& setting, const std::string& name) {
        const Kind* part = setting.namesKinds() ? checker.project().findKind(name) : nullptr;
        if (!part || !schema.isPart(part->role)) {
            return;
        }
        forEachName(schema.findRole(part->role)->properties, part->properties,
                    [&](const Property& property, const std::string& named) {
                        const Kind* kind =
                            property.namesKinds() ? checker.project().findKind(named) : nullptr;
                        if (kind && !schema.findRole(kind->role)) {
                            checker.report(file, "settings." + setting.key,
                                           inQuotes(name) + " names " + inQuotes(named) +
                                               ", but the mode " + schema.name + " has no role " +
                                               kind->role);
                        }
                    });
    });
}

void checkTileLimits(ValueChecker& checker, const std::string& file, const std::string& place,
                     const std::vector<Grid>& grids) {
    std::int64_t copies = 0;
    std::int64_t cells = 0;
    for (const Grid& grid : grids) {
        copies += std::ssize(grid.at);
        cells += std::ssize(grid.at) * grid.columnCount() * grid.rowCount();
        if (grid.stagger) {
            checker.report(file, place, "rows of tiles cannot be staggered");
        }
        if (std::min(grid.cell.w, grid.cell.h) < limits::leastTileSide) {
            checker.report(file, place,
                           "a tile's cell needs at least " + std::to_string(limits::leastTileSide) +
                               " pixels a side");
        }
    }
    if (copies > limits::tileLayers) {
        checker.report(file, place, "it has more than " + theLimitOf(limits::tileLayers, "grids"));
    } else if (cells > limits::tilesInLevel) {
        checker.report(file, place,
                       "its grids have more than " + theLimitOf(limits::tilesInLevel, "cells"));
    }
}

/// Reports each wrong character once, and returns how many pieces the grid makes.
std::int64_t checkGrid(ValueChecker& checker, const std::string& file, const std::string& place,
                       const Level& level, const Grid& grid, const LayerSchema& layer) {
    std::set<char32_t> seen;
    std::int64_t pieces = 0;
    forEachKey(grid, [&](Cell cell, char32_t key) {
        pieces += std::ssize(grid.at);
        if (!seen.insert(key).second) {
            return;
        }
        const std::string where = place + ".rows, row " + std::to_string(cell.y + 1) + ", column " +
                                  std::to_string(cell.x + 1);
        const Point at = grid.cellRect(grid.at.empty() ? Point{} : grid.at.front(), cell).centre();
        const auto entry = level.legend.find(key);
        if (entry == level.legend.end()) {
            checker.report(file, where,
                           "the character " + inQuotes(toUtf8({&key, 1})) + " is not in the legend",
                           Severity::Error, at);
            return;
        }
        const Kind* kind = checker.project().findKind(entry->second.kind);
        if (kind && findRole(checker.schemas(), kind->role) &&
            std::ranges::find(layer.roles, kind->role) == layer.roles.end()) {
            checker.report(file, where,
                           inQuotes(kind->name) + " has the role " + kind->role +
                               ", but this layer takes " + joined(layer.roles),
                           Severity::Error, at);
        }
    });
    for (const Point corner : grid.at) {
        const Rect bounds = grid.bounds(corner);
        if (std::max(bounds.right(), bounds.bottom()) > limits::coordinate) {
            checker.report(file, place,
                           "the grid reaches beyond " + std::to_string(limits::coordinate) +
                               " pixels");
            break;
        }
    }
    return pieces;
}

void checkLayers(ValueChecker& checker, const std::string& file, const Level& level,
                 const ModeSchema& schema) {
    Names known;
    for (const LayerSchema& layer : schema.layers) {
        known.push_back(layer.name);
    }
    std::int64_t pieces = 0;
    for (const auto& [name, grids] : level.layers) {
        const std::string place = "layers." + name;
        const auto layer = std::ranges::find(schema.layers, name, &LayerSchema::name);
        if (layer == schema.layers.end()) {
            checker.report(file, place, "this layer has no effect" + suggestion(name, known),
                           Severity::Warning);
            continue;
        }
        std::int64_t inLayer = 0;
        for (std::size_t i = 0; i < grids.size(); ++i) {
            const std::string index = grids.size() > 1 ? "[" + std::to_string(i) + "]" : "";
            inLayer += checkGrid(checker, file, place + index, level, grids[i], *layer);
            if (!grids[i].wave.empty()) {
                checkWave(checker, file, place + index + ".wave", grids[i], static_cast<int>(i) + 1,
                          *layer);
            }
            if (!grids[i].look.empty()) {
                checker.checkValues(file, place + index + ".look", grids[i].look, layer->look);
            }
        }
        if (layer->holdsTiles()) {
            checkTileLimits(checker, file, place, grids);
            continue;
        }
        if (inLayer > layer->mostPieces && inLayer <= limits::piecesInLevel) {
            checker.report(file, place,
                           std::to_string(inLayer) + " cells are painted; this layer may have " +
                               std::to_string(layer->mostPieces));
        }
        pieces += inLayer;
    }
    if (pieces > limits::piecesInLevel) {
        checker.report(file, "layers",
                       std::to_string(pieces) + " cells are painted; a level may have " +
                           std::to_string(limits::piecesInLevel));
    }
}

} // namespace

void checkLevel(ValueChecker& checker, const std::string& file, const Level& level) {
    const Project& project = checker.project();
    const ModeSchema* schema = findSchema(checker.schemas(), level.mode);
    if (!schema) {
        checker.report(file, "mode",
                       "there is no mode " + inQuotes(level.mode) + "; this version plays " +
                           joined(modeNames(checker.schemas())) +
                           suggestion(level.mode, modeNames(checker.schemas())));
        return;
    }
    checker.checkLength(file, "title", level.title);
    checker.checkLength(file, "note", level.note);
    checker.checkValues(file, "settings", level.settings, schema->settings);
    checkRolesNamed(checker, file, *schema, completeSettings(project, level, *schema));
    for (const auto& [key, entry] : level.legend) {
        const std::string place = "legend." + toUtf8({&key, 1});
        const Kind* kind = project.findKind(entry.kind);
        if (!kind) {
            checker.report(file, place, checker.notFound("kind", entry.kind, [&] {
                return project.kindNames();
            }));
        } else if (const Role* role = findRole(checker.schemas(), kind->role)) {
            checker.checkKindValues(file, place, entry.overrides, *role);
        }
    }
    checkLayers(checker, file, level, *schema);
}

} // namespace pr
