#include "document/course_edits.h"

#include "document/path_edits.h"
#include "document/project_edits.h"
#include "modes/registry.h"
#include "sim/terrain.h"

#include <ranges>
#include <set>

namespace pr::editor {
namespace {

/// Rows become columns, and then the course's axis is mirrored.
struct Turn {
    Turn(const Scene& from, const Scene& to)
        : swaps((from.course.x != 0) != (to.course.x != 0)),
          reverses(from.course.x + from.course.y != to.course.x + to.course.y),
          flip{reverses && to.course.x != 0, reverses && to.course.y != 0} {}

    bool swaps;
    bool reverses;
    Flip flip;
};

void turnTiles(Level& level, const Project& project, const Turn& turn) {
    for (auto& [key, entry] : level.legend) {
        const Kind* kind = project.findKind(entry.kind);
        if (!kind || kind->role != sim::tileRole) {
            continue;
        }
        const Object values = overlaid(kind->properties, entry.overrides);
        const auto has = [](const Object& all, const char* flag) {
            return findKey(all, flag) && *findKey(all, flag) == Value(true);
        };
        if (!has(values, "edges")) {
            // A tile is flipped before its rows become columns.
            const bool isTurned = has(values, "turned") != turn.swaps;
            entry.flip = {entry.flip.x != (isTurned ? turn.flip.y : turn.flip.x),
                          entry.flip.y != (isTurned ? turn.flip.x : turn.flip.y)};
            setOrOmit(entry.overrides, "turned", isTurned, has(kind->properties, "turned"));
        }
    }
}

Names turnPaths(Project& project, const std::string& name, const Scene& from, const Scene& to) {
    std::set<std::string> shared;
    for (const auto& [other, level] : project.levels) {
        for (const Kind& kind :
             other == name ? std::vector<Kind>() : withOnlyLevel(project, other).kinds) {
            shared.insert(kind.name);
        }
    }
    for (const Kind& kind : withOnlyLevel(project, name).kinds) {
        const auto path = pathOf(&kind);
        if (path && !shared.contains(kind.name)) {
            setPathPoints(project, kind.name, turned(path->points, from, to));
        } else if (path) {
            std::string copy;
            for (Grid& grid :
                 project.levels.at(name).layers | std::views::values | std::views::join) {
                if (const Value* used = findKey(grid.wave, "path");
                    used && *used == Value(kind.name)) {
                    copy = copy.empty() ? addKind(project, kind) : copy;
                    setPathPoints(project, copy, turned(path->points, from, to));
                    setKey(grid.wave, "path", copy);
                }
            }
        }
    }
    Names stay;
    for (const Kind& kind : withOnlyLevel(project, name).kinds) {
        if (shared.contains(kind.name) && pathOf(&kind)) {
            stay.push_back(kind.name);
        }
    }
    return stay;
}

} // namespace

Scene sceneFor(const Scene& scene, Point course) {
    return {Turn(scene, {{}, course}).swaps ? scene.size.transposed() : scene.size, course};
}

PathPoints turned(PathPoints points, const Scene& from, const Scene& to) {
    const Turn turn(from, to);
    const auto turnWithin = [&](Point at, Size size) {
        at = turn.swaps ? Point{at.y, at.x} : at;
        return Point{turn.flip.x ? size.w - at.x : at.x, turn.flip.y ? size.h - at.y : at.y};
    };
    for (PathPoint& point : points) {
        point.at = turnWithin(point.at, to.size);
        if (point.handle) {
            point.handle = turnWithin(*point.handle, {});
        }
    }
    return points;
}

void layAlong(Level& level, const Scene& from, const Scene& to) {
    const Turn turn(from, to);
    for (auto& [name, grids] : level.layers) {
        for (Grid& grid : grids) {
            const Grid old = grid;
            const int columns = turn.swaps ? old.rowCount() : old.columnCount();
            const int rows = turn.swaps ? old.columnCount() : old.rowCount();
            grid.cell = turn.swaps ? old.cell.transposed() : old.cell;
            grid.rows.assign(rows, std::u32string(columns, emptyKey));
            forEachKey(old, [&](Cell cell, char32_t key) {
                cell = turn.swaps ? Cell{cell.y, cell.x} : cell;
                grid.rows[turn.flip.y ? rows - 1 - cell.y : cell.y]
                         [turn.flip.x ? columns - 1 - cell.x : cell.x] = key;
            });
            for (Point& corner : grid.at) {
                const Rect bounds = old.bounds(corner);
                const int across = from.course.x != 0 ? bounds.y : bounds.x;
                const int along = to.course.x + to.course.y > 0 ? from.startOf(bounds)
                                                                : to.depth() - from.endOf(bounds);
                corner = to.course.x != 0 ? Point{along, across} : Point{across, along};
            }
        }
    }
}

Names turnLevel(Project& project, const std::string& name, const Value& course) {
    Level& level = project.levels.at(name);
    const ModeSchema& schema = sim::findMode(level.mode)->schema;
    const Scene from = sceneOf(project, level, sim::schemas());
    setInLevel(level, project, schema, courseKey, course);
    const Scene to = sceneFor(from, sceneOf(project, level, sim::schemas()).course);
    if (to == from) {
        return {};
    }
    setInLevel(level, project, schema, sceneWidthKey, to.size.w);
    setInLevel(level, project, schema, sceneHeightKey, to.size.h);
    layAlong(level, from, to);
    turnTiles(level, project, Turn(from, to));
    return turnPaths(project, name, from, to);
}

} // namespace pr::editor
