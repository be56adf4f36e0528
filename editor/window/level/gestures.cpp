#include "window/level/gestures.h"

#include "document/cell_rules.h"
#include "document/legend_sprites.h"
#include "model/limits.h"

#include <QRandomGenerator>

namespace pr::editor {
namespace {

using tools::CellRect;

class PaintGesture : public Gesture {
public:
    PaintGesture(Workspace& workspace, const Target& target, Point start)
        : Gesture(workspace, target, start),
          m_stroke(surfaceOf(workspace, m_before, target.grid), workspace.toolbox(), cellAt(start),
                   QRandomGenerator::global()->generate()) {
        m_name = workspace.toolbox().tool == tools::Tool::Eraser ? "Erase" : "Paint";
    }

    void dragTo(Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        m_stroke.dragTo(cellAt(point));
        redraft();
        const tools::Changes& changes = m_stroke.changes();
        const Cell shift = paint(m_draft, m_target.grid, changes, m_workspace.swatches());
        if (m_workspace.toolbox().shapesBlocks) {
            shapeBlocks(m_draft, m_target.grid, grid(), shift, changes, m_workspace.project());
        }
        if (!changes.empty()) {
            keepOnlyOne(m_draft, m_target.grid, changes.back().first + shift,
                        m_workspace.project());
        }
    }

private:
    tools::Stroke m_stroke;
};

class SelectGesture : public Gesture {
public:
    using Gesture::Gesture;

    void dragTo(Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        m_marked = tools::spanning(cellAt(m_start), cellAt(point))
                       .intersected({0, 0, grid().columnCount(), grid().rowCount()});
    }

    void finish() override {
        m_workspace.followSelection(
            tools::Stamp::capture(surfaceOf(m_workspace, m_before, m_target.grid), m_marked));
    }
};

class CaptureGesture : public SelectGesture {
public:
    using SelectGesture::SelectGesture;

    void finish() override {
        const auto stamp = tools::Stamp::capture(surfaceOf(m_workspace, m_before, m_target.grid),
                                                 std::exchange(m_marked, {}));
        if (stamp.isBlank()) {
            m_workspace.changeToolbox(
                [](tools::Toolbox& toolbox) { toolbox.tool = tools::Tool::Eraser; });
        } else {
            m_workspace.setBrush(stamp);
        }
    }
};

class MoveCellsGesture : public Gesture {
public:
    MoveCellsGesture(Workspace& workspace, const Target& target, Point start, CellRect cells)
        : Gesture(workspace, target, start), m_cells(cells) {
        m_name = "Move cells";
    }

    void dragTo(Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        const tools::Surface surface = surfaceOf(m_workspace, m_before, m_target.grid);
        const Cell wanted = m_cells.corner() + cellAt(point) - cellAt(m_start);
        const Cell corner{
            std::clamp(wanted.x, surface.reach.x, surface.reach.right() - m_cells.w),
            std::clamp(wanted.y, surface.reach.y, surface.reach.bottom() - m_cells.h)};
        tools::Changes changes = tools::erased(m_cells);
        tools::Stamp::capture(surface, m_cells).addTo(changes, corner);
        redraft();
        const Cell shift = paint(m_draft, m_target.grid, changes, m_workspace.swatches(),
                                 m_workspace.toolbox().mirror);
        m_marked = CellRect::at(corner + shift, m_cells.size());
    }

private:
    CellRect m_cells;
};

class MoveGridGesture : public Gesture {
public:
    using Gesture::Gesture;

    void dragTo(Point point, Qt::KeyboardModifiers modifiers) override {
        constexpr int snap = 2;
        m_name = "Move grid";
        const Point way{(point.x - m_start.x) / snap * snap, (point.y - m_start.y) / snap * snap};
        std::vector<Point>& corners = redraft().at;
        for (int copy = 0; copy < std::ssize(corners); ++copy) {
            if (copy == m_target.copy || !modifiers.testFlag(Qt::ShiftModifier)) {
                const Point moved = corners[copy] + way;
                corners[copy] = {std::clamp(moved.x, -limits::coordinate, limits::coordinate),
                                 std::clamp(moved.y, -limits::coordinate, limits::coordinate)};
            }
        }
    }
};

class ResizeGridGesture : public Gesture {
public:
    using Gesture::Gesture;

    void dragTo(Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        m_name = "Resize grid";
        const auto resized = [](int count, int distance, int cell) {
            return std::clamp(count + floorDiv(distance + (cell / 2), cell), 1, limits::gridSide);
        };
        const CellRect area{0, 0, resized(grid().columnCount(), point.x - m_start.x, grid().cell.w),
                            resized(grid().rowCount(), point.y - m_start.y, grid().cell.h)};
        Grid& resizing = redraft();
        if (area.size() != tools::CellSize{grid().columnCount(), grid().rowCount()}) {
            reframe(resizing, area);
        }
    }
};

} // namespace

Gesture::Gesture(Workspace& workspace, Target target, Point start)
    : m_workspace(workspace), m_target(std::move(target)), m_start(start),
      m_before(workspace.level()), m_draft(m_before) {}

void Gesture::finish() {
    m_workspace.editLevel(m_name, [this](Level& level) { level = m_draft; });
}

Cell Gesture::cellAt(Point point) const {
    return grid().cellAt(m_target.corner, point);
}

Grid& Gesture::redraft() {
    m_draft = m_before;
    return m_draft.layers.at(m_target.grid.layer)[m_target.grid.index];
}

tools::Surface surfaceOf(Workspace& workspace, const Level& level, const GridRef& ref) {
    const Grid& grid = level.layers.at(ref.layer)[ref.index];
    const CellRect bounds{0, 0, grid.columnCount(), grid.rowCount()};
    // A lone grid grows to wherever the scene is painted, and a screen further along a course;
    // copies, which grow together, only a little.
    CellRect reach = bounds.grown(2);
    if (grid.at.size() == 1) {
        const Scene& scene = workspace.scene();
        const Point ahead = scene.step(scene.depth());
        reach = reach
                    .united(tools::spanning(
                        grid.cellAt(grid.at.front(), {}),
                        grid.cellAt(grid.at.front(), {scene.size.w - 1, scene.size.h - 1})))
                    .united(bounds.moved({ahead.x / grid.cell.w, ahead.y / grid.cell.h}));
        // It also grows as far along the course as any other layer reaches.
        const Rect course = scene.reaching(
            scene.scrolls() ? courseLengthOf(level, scene) + (scene.depth() / 2) : 0);
        reach = reach.united(tools::spanning(
            grid.cellAt(grid.at.front(), course.corner()),
            grid.cellAt(grid.at.front(), {course.right() - 1, course.bottom() - 1})));
    }
    reach = reach.intersected(
        bounds.grown(std::max(0, limits::gridSide - std::max(bounds.w, bounds.h) - 2) / 2));

    const auto mirrored =
        [&workspace, known = std::map<tools::Paint, tools::Paint>()](tools::Paint paint) mutable {
            const auto [entry, isNew] = known.try_emplace(paint, paint);
            const auto& assets = workspace.document().assets();
            if (isNew && assets &&
                isLopsided(workspace.project(), assets->atlas, workspace.swatches()[paint].entry)) {
                entry->second = workspace.swatches().flipped(paint, {.x = true});
            }
            return entry->second;
        };
    return {bounds, reach, grid.stagger,
            [&](Cell cell) { return workspace.swatches().paintOf(level, grid.keyAt(cell)); },
            mirrored};
}

GesturePtr paintGesture(Workspace& workspace, const Target& target, Point start) {
    return std::make_unique<PaintGesture>(workspace, target, start);
}

GesturePtr selectGesture(Workspace& workspace, const Target& target, Point start) {
    return std::make_unique<SelectGesture>(workspace, target, start);
}

GesturePtr captureGesture(Workspace& workspace, const Target& target, Point start) {
    return std::make_unique<CaptureGesture>(workspace, target, start);
}

GesturePtr moveCellsGesture(Workspace& workspace, const Target& target, Point start,
                            CellRect cells) {
    return std::make_unique<MoveCellsGesture>(workspace, target, start, cells);
}

GesturePtr moveGridGesture(Workspace& workspace, const Target& target, Point start) {
    return std::make_unique<MoveGridGesture>(workspace, target, start);
}

GesturePtr resizeGridGesture(Workspace& workspace, const Target& target, Point start) {
    return std::make_unique<ResizeGridGesture>(workspace, target, start);
}

} // namespace pr::editor
