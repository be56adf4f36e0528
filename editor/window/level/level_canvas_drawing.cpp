#include "window/level/level_canvas.h"

#include "document/legend_sprites.h"
#include "document/wave_edits.h"
#include "tiles/tile_names.h"
#include "window/level/traces.h"
#include "window/widgets/theme.h"

#include <QPainter>

#include <set>

namespace pr::editor {
namespace {

using picture::DeviceRect;
using tools::Tool;

constexpr Colour selection = Colour::rgb(0x7fe7f2);
constexpr Colour line = Colour::rgb(0xc2c9e0);
constexpr Colour danger = Colour::rgb(0xff4050);
/// Grid lines closer than this many device pixels would hide the art.
constexpr int leastLinePitch = 6;

Rect sceneRect(const Grid& grid, Point corner, tools::CellRect cells) {
    return grid.cellRect(corner, cells.corner())
        .united(grid.cellRect(corner, {cells.right() - 1, cells.bottom() - 1}));
}

} // namespace

void LevelCanvas::drawContent(picture::Picture& picture) {
    const Rect scene = extent();
    picture.fill(anchor(), scene, Colour::rgb(0));
    const auto& assets = m_workspace.document().assets();
    if (!assets || !m_workspace.schema()) {
        return;
    }
    if (!m_preview) {
        m_preview.emplace(m_workspace.project(),
                          withoutHiddenWaves(shownLevel(), m_workspace.gridRef()), assets);
        m_attachments.findIn(m_preview->stage());
    }
    m_preview->draw(anchor(), m_age, m_isSkyLit, picture);
    for (const AttachmentEditor::Place& place : m_attachments.places()) {
        if (const auto cuts = picture::cutsOf(assets->atlas, place.sprite); !cuts.empty()) {
            picture.draw(anchor(), place.at, cuts.front(), {place.flip});
        }
        if (m_showsGrid) {
            outline(picture, anchor().toDevice(place.box), selection.withAlpha(140));
        }
    }
    if (m_pathEditor.isActive() && m_workspace.scene().scrolls()) {
        outline(picture, anchor().toDevice(m_workspace.scene().rect().moved(m_pathEditor.screen())),
                selection);
    }

    const Workspace::Traces& traces = m_workspace.traces();
    if (traces.rewind && traces.rewind->tick() > 0) {
        picture.fill(anchor(), scene, surround.withAlpha(120));
        traces.rewind->draw(anchor(), picture);
        drawPaintedCells(picture);
    }

    // What lies beyond the screen is veiled, not hidden, so that it can be dragged back.
    const DeviceRect shown = anchor().toDevice(scene);
    const DeviceRect all = DeviceRect::at({}, deviceSize());
    for (const DeviceRect side :
         {DeviceRect::between(all.x, all.y, all.right(), shown.y),
          DeviceRect::between(all.x, shown.bottom(), all.right(), all.bottom()),
          DeviceRect::between(all.x, shown.y, shown.x, shown.bottom()),
          DeviceRect::between(shown.right(), shown.y, all.right(), shown.bottom())}) {
        picture.fill(side, surround.withAlpha(200));
    }

    drawHeat(traces.deaths, anchor(), picture);
    if (traces.rewind) {
        drawTrail(traces.rewind->trail(), anchor(), picture);
    }
    if (m_hover && !m_gesture) {
        drawGhost(picture, *m_hover);
    }
    drawGrids(picture);
    if (m_pointedAt) {
        outline(picture, anchor().toDevice(Rect::at(*m_pointedAt, {0, 0}).grown(14)), danger, 2);
    }
}

/// A rewound moment no longer shows where things started, which is what is being painted.
void LevelCanvas::drawPaintedCells(picture::Picture& picture) const {
    for (const Point corner : shownGrid().at) {
        forEachKey(shownGrid(), [&](Cell cell, char32_t) {
            outline(picture, anchor().toDevice(shownGrid().cellRect(corner, cell).grown(-2)),
                    accent.withAlpha(70));
        });
    }
}

/// Of the current layer, even if its tiles cannot be seen.
void LevelCanvas::drawSolidCells(picture::Picture& picture, Point corner) const {
    std::set<char32_t> solid;
    for (const auto& [key, entry] : shownLevel().legend) {
        const Kind* kind = m_workspace.project().findKind(entry.kind);
        if (kind &&
            tiles::hasFlag({.properties = overlaid(kind->properties, entry.overrides)}, "solid")) {
            solid.insert(key);
        }
    }
    if (solid.empty()) {
        return;
    }
    forEachKey(shownGrid(), [&](Cell cell, char32_t key) {
        if (solid.contains(key)) {
            picture.fill(anchor(), shownGrid().cellRect(corner, cell), danger.withAlpha(70));
        }
    });
}

void LevelCanvas::drawGrids(picture::Picture& picture) const {
    for (const LayerSchema& layer : m_workspace.schema()->layers) {
        int index = 0;
        for (const Grid& grid : shownLevel().layers.at(layer.name)) {
            if (isHiddenWave(shownLevel(), {layer.name, index++}, m_workspace.gridRef())) {
                continue;
            }
            for (const Point corner : grid.at) {
                if (&grid == &shownGrid()) {
                    drawCurrentCopy(picture, corner);
                } else if (m_showsGrid) {
                    outline(picture, anchor().toDevice(grid.bounds(corner)), line.withAlpha(60));
                }
            }
        }
    }
}

void LevelCanvas::drawCurrentCopy(picture::Picture& picture, Point corner) const {
    const Grid& grid = shownGrid();
    const DeviceRect bounds = anchor().toDevice(grid.bounds(corner));
    const int thin = devicePixels(1);
    if (m_showsGrid && anchor().zoom.edge(std::min(grid.cell.w, grid.cell.h)) >= leastLinePitch) {
        const int columns = grid.columnCount();
        for (int y = 0; y < grid.rowCount(); ++y) {
            const DeviceRect row = anchor().toDevice(sceneRect(grid, corner, {0, y, columns, 1}));
            picture.fill({row.x, row.y, row.w, thin}, line.withAlpha(36));
            for (int x = 0; x < columns && row.overlaps(DeviceRect::at({}, deviceSize())); ++x) {
                picture.fill(
                    {anchor().toDevice(grid.cellRect(corner, {x, y})).x, row.y, thin, row.h},
                    line.withAlpha(36));
            }
        }
    }
    if (m_workspace.toolbox().mirror) {
        const int axis =
            anchor().toDevice(corner + Point{grid.columnCount() * grid.cell.w / 2, 0}).x;
        picture.fill({axis, bounds.y - (8 * thin), thin, bounds.h + (16 * thin)}, selection);
    }
    if (const tools::CellRect marked = m_gesture ? m_gesture->marked() : m_selection;
        !marked.empty()) {
        const DeviceRect area = anchor().toDevice(sceneRect(grid, corner, marked));
        picture.fill(area, selection.withAlpha(50));
        outline(picture, area, selection);
    }
    if (!m_showsGrid) {
        return;
    }
    drawSolidCells(picture, corner);
    outline(picture, bounds, accent.withAlpha(190));
    const DeviceRect move = handleRect(Handle::Move, corner);
    const DeviceRect resize = handleRect(Handle::Resize, corner);
    const Colour mark = Colour::rgb(0x14122b);
    picture.fill(move, accent);
    picture.fill({move.x + (2 * thin), move.y + (5 * thin), 7 * thin, thin}, mark);
    picture.fill({move.x + (5 * thin), move.y + (2 * thin), thin, 7 * thin}, mark);
    picture.fill(resize, accent);
    picture.fill({resize.x + (3 * thin), resize.y + (7 * thin), 5 * thin, thin}, mark);
    picture.fill({resize.x + (7 * thin), resize.y + (3 * thin), thin, 5 * thin}, mark);
}

void LevelCanvas::drawGhost(picture::Picture& picture, Point point) {
    const auto target = paintTargetAt(m_workspace, point);
    tools::Toolbox toolbox = m_workspace.toolbox();
    if (!target || toolbox.tool == Tool::Select) {
        return;
    }
    if (needsNewWave(m_workspace, point)) {
        const auto cuts =
            picture::cutsOf(m_workspace.document().assets()->atlas,
                            spriteOf(m_workspace.project(), {m_workspace.kind()->name}));
        if (!cuts.empty()) {
            picture.draw(anchor(), point, cuts.front(), {.tint = Colour::rgb(0xffffff, 190)});
        }
        return;
    }
    const LayerSchema* tiles = tileLayerOf(shownLevel());
    const bool isTile = tiles && tiles->name == target->grid.layer;
    const Grid& grid = shownLevel().layers.at(target->grid.layer)[target->grid.index];
    const Cell cell = grid.cellAt(target->corner, point);
    toolbox.tool = toolbox.tool == Tool::Fill ? Tool::Rectangle : toolbox.tool;
    const tools::Stroke stroke(surfaceOf(m_workspace, shownLevel(), target->grid), toolbox, cell,
                               0);
    std::set<std::pair<int, int>> drawn;
    for (const auto& [place, paint] : stroke.changes()) {
        if (!drawn.emplace(place.x, place.y).second) {
            continue;
        }
        const LegendEntry entry =
            paint == tools::noPaint ? LegendEntry{} : m_workspace.swatches()[paint].entry;
        const auto cuts = picture::cutsOf(m_workspace.document().assets()->atlas,
                                          spriteOf(m_workspace.project(), entry));
        for (const Point corner : grid.at) {
            const Rect area = grid.cellRect(corner, place);
            picture.fill(anchor(), area, (paint == tools::noPaint ? danger : accent).withAlpha(70));
            if (!cuts.empty()) {
                const Kind* kind = isTile ? m_workspace.project().findKind(entry.kind) : nullptr;
                const Value* edges = kind ? findKey(kind->properties, "edges") : nullptr;
                // A tile stands on its cell's corner. Of one that shapes its edges, the middle
                // shows.
                const bool isPatch = edges && *edges == Value(true);
                const picture::Cut& cut = cuts.front();
                const Point at =
                    isPatch  ? area.corner() - Point{area.w, area.h} + cut.pivot
                    : isTile ? Point{area.x, area.bottom() - cut.frame.sourceSize.h} + cut.pivot
                             : area.centre();
                picture.draw(anchor(), at, cut,
                             {isPatch ? Flip{} : entry.flip, Colour::rgb(0xffffff, 190),
                              isPatch ? area : Rect()});
            }
        }
    }
}

void LevelCanvas::drawLabels(QPainter& painter) {
    painter.setPen(QColor::fromRgb(line.hex()));
    if (m_workspace.levelName().empty()) {
        painter.drawText(rect(), Qt::AlignCenter,
                         hasErrors(m_workspace.document().readingProblems())
                             ? "A file cannot be read. See Problems."
                             : "There is no level to show. Add one with Ctrl+N.");
    } else if (!m_workspace.schema()) {
        painter.drawText(rect(), Qt::AlignCenter, "This level's mode is unknown. See Problems.");
    } else if (!m_workspace.document().assets()) {
        painter.drawText(rect(), Qt::AlignCenter, "Loading sprites…");
    } else if (m_showsGrid && !shownGrid().at.empty()) {
        const Grid& grid = shownGrid();
        const QString label =
            QString("%1  %2×%3")
                .arg(io::qt(nameOf(grid).empty() ? m_workspace.gridRef().layer : nameOf(grid)))
                .arg(grid.columnCount())
                .arg(grid.rowCount());
        painter.setPen(QColor::fromRgb(accent.hex()));
        const QPointF at = toWidget(grid.at.front()) + QPointF(3, -6);
        painter.fillRect(
            QRectF(fontMetrics().boundingRect(label)).translated(at).adjusted(-2, 0, 4, 0),
            QColor(0, 0, 0, 170));
        painter.drawText(at, label);
    }
    if (m_workspace.schema()) {
        m_pathEditor.draw(painter, m_preview ? m_preview->stage() : nullptr);
    }
}

} // namespace pr::editor
