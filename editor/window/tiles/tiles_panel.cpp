#include "document/project_edits.h"
#include "tiles/tile_edits.h"
#include "tiles/tile_names.h"
#include "tiles/tiled/map_reader.h"
#include "window/panels/panels.h"
#include "window/tiles/tile_imports.h"
#include "window/tiles/tile_view.h"
#include "window/widgets/helpers.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QToolBar>

namespace pr::editor {
namespace {

class TilesPanel : public QWidget {
public:
    explicit TilesPanel(Workspace& workspace)
        : m_workspace(workspace), m_view(new TileView(workspace)) {
        setObjectName("tilesPanel");
        m_area->setWidget(m_view);
        m_area->setFocusPolicy(Qt::NoFocus);
        m_area->setBackgroundRole(QPalette::Base);
        m_hint->setAlignment(Qt::AlignCenter);
        m_hint->setWordWrap(true);
        m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_solid->setCheckable(true);
        m_solid->setToolTip("Whether the selected tiles are walls. Those have a red mark.");
        m_animate->setToolTip("Make one animated tile of a selected row");
        m_terrain->setToolTip(
            "<p>Make one tile that shapes its own edges. Select an island of 3×3 tiles, or 5×3 "
            "with a pond of 2×2 inner corners at its top right.</p>");
        layOutPanel(this, {sourceButtons(), m_area, m_hint},
                    {m_solid, m_animate, m_terrain, m_delete});
        const auto* bar = findChild<QToolBar*>();
        for (const auto& [action, name] : {std::pair(m_solid, "solidTiles"),
                                           {m_animate, "animateTiles"},
                                           {m_terrain, "makeTerrain"},
                                           {m_delete, "deleteTiles"}}) {
            bar->widgetForAction(action)->setObjectName(name);
        }
        onFilesDropped(this, [this](const QStringList& paths) {
            for (const QString& path : paths) {
                if (tiles::isTiledFile(path.toStdString())) {
                    importTiledMap(m_workspace, path);
                } else {
                    importTileSheet(m_workspace, path, this);
                }
            }
        });
        connect(m_view, &TileView::revealWanted, this, [this](QRect area) {
            m_area->ensureVisible(area.center().x(), area.center().y(), area.width() / 2,
                                  area.height() / 2);
        });
        connect(m_view, &TileView::tilesChanged, this, &TilesPanel::refresh);
        connect(&workspace, &Workspace::toolboxChanged, this, &TilesPanel::refresh);
        refresh();
    }

protected:
    /// Room for a scroll bar is always left, so that its coming changes nothing.
    void resizeEvent(QResizeEvent* /*event*/) override {
        const QMargins margins = layout()->contentsMargins() + m_area->frameWidth();
        m_view->setRoom(width() - margins.left() - margins.right() -
                        style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    }

private:
    QWidget* sourceButtons() {
        auto* both = new QWidget;
        auto* row = new QHBoxLayout(both);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(2);
        const auto add = [&](const char* label, const char* name, const char* tip,
                             void (*browse)(Workspace&, QWidget*)) {
            auto* button = new QPushButton(label);
            button->setObjectName(name);
            button->setToolTip(tip);
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QPushButton::clicked, this,
                    [this, browse] { browse(m_workspace, this); });
            row->addWidget(button);
        };
        add("Add a sheet…", "addSheet", "Cut a picture into tiles", browseForTileSheet);
        add("Import a map…", "importMap",
            "A map from Tiled (TMX or TMJ), in place of this level's tile layers",
            browseForTiledMap);
        return both;
    }

    /// The brush's cells, row by row. Nothing unless it holds tiles.
    Names brushCells() const {
        Names cells;
        const LayerSchema* layer = tiles::layerOf(m_workspace.schema());
        if (layer && m_workspace.brushLayer() == layer->name) {
            for (const tools::Paint paint : m_workspace.toolbox().brush.paints) {
                cells.push_back(paint == tools::noPaint ? ""
                                                        : m_workspace.swatches()[paint].entry.kind);
            }
        }
        return cells;
    }

    void refresh() {
        m_area->setVisible(!m_view->isEmpty());
        m_hint->setVisible(m_view->isEmpty());
        const Names cells = brushCells();
        const std::set<std::string> selected(cells.begin(), cells.end());
        const tools::CellSize size = m_workspace.toolbox().brush.size;
        m_solid->setEnabled(!cells.empty());
        m_solid->setChecked(!cells.empty() &&
                            std::ranges::all_of(m_workspace.project().kinds, [&](const Kind& kind) {
                                return !selected.contains(kind.name) ||
                                       tiles::hasFlag(kind, tiles::solidKey);
                            }));
        m_animate->setEnabled(cells.size() > 1 && std::min(size.w, size.h) == 1 &&
                              !selected.contains(""));
        m_terrain->setEnabled(!cells.empty() && tiles::isTerrainBlock(size));
        m_delete->setEnabled(!cells.empty());
    }

    /// `work` returns the new kind, which becomes the brush.
    void make(const std::string& remark, const std::function<std::string()>& work) {
        Problems problems;
        if (std::string name; attempt(problems, [&] { name = work(); })) {
            m_workspace.chooseKinds({name});
            emit m_workspace.feedback().said(io::qt("Made " + name + ". " + remark));
        } else {
            emit m_workspace.feedback().reported(problems);
        }
    }

    void animate() {
        make("Its speed is set under Sprites.",
             [this] { return tiles::makeAnimated(m_workspace.document(), brushCells()); });
    }

    void makeTerrain() {
        make("Paint with it, and its edges shape themselves.", [this] {
            return tiles::makeTerrain(m_workspace.document(), brushCells(),
                                      m_workspace.toolbox().brush.size);
        });
    }

    void remove() {
        const Names names = m_workspace.brushKinds();
        m_workspace.document().edit("Delete tiles", [&](Project& project) {
            for (const std::string& name : names) {
                removeKind(project, name);
            }
        });
        emit m_workspace.feedback().said(io::qt("Deleted " + counted(std::ssize(names), "tile") +
                                                ", also wherever painted. Undo brings that back."));
    }

    Workspace& m_workspace;
    TileView* m_view;
    QScrollArea* m_area = new QScrollArea;
    QLabel* m_hint = new QLabel("Drop a sheet of tiles here,\nor a map from Tiled.");
    QAction* m_solid = makeAction(this, "Solid", "", {}, [this] {
        tiles::setSolid(m_workspace.document(), m_workspace.brushKinds(), m_solid->isChecked());
    });
    QAction* m_animate = makeAction(this, "Animate", "", {}, [this] { animate(); });
    QAction* m_terrain = makeAction(this, "Terrain", "", {}, [this] { makeTerrain(); });
    QAction* m_delete = makeAction(this, "Delete tiles", "delete", {}, [this] { remove(); });
};

} // namespace

QWidget* tilesPanel(Workspace& workspace) {
    return new TilesPanel(workspace);
}

} // namespace pr::editor
