#include "document/wave_edits.h"
#include "model/limits.h"
#include "window/panels/panels.h"
#include "window/widgets/bar_pair.h"
#include "window/widgets/helpers.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace pr::editor {
namespace {

constexpr int mostCopies = 32;

class GridBar : public BarPair {
public:
    explicit GridBar(Workspace& workspace) : m_workspace(workspace) {
        first().addWidget(new QLabel(" Layer "));
        first().addWidget(m_grids);
        m_grids->setObjectName("grids");
        m_grids->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_grids->setFocusPolicy(Qt::TabFocus);
        first().addActions(
            {makeAction(this, "Add another grid to this layer", "add", {}, [this] { addGrid(); }),
             makeAction(this, "Delete this grid", "delete", {}, [this] { removeGrid(); }),
             m_addWave});
        qobject_cast<QToolButton*>(first().widgetForAction(m_addWave))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        addNumber(
            " Copies ", "copies", mostCopies, [](const Grid& grid) { return int(grid.at.size()); },
            [this](Grid& grid, int copies) {
                spaceEvenly(grid, copies, m_workspace.scene().size);
            });
        second().addAction(
            makeAction(this, "Space the copies evenly", "space", {Qt::CTRL | Qt::Key_L}, [this] {
                m_workspace.editGrid("Space evenly", [this](Grid& grid) {
                    spaceEvenly(grid, std::max(1, int(grid.at.size())), m_workspace.scene().size);
                });
            }));
        addNumber(
            " Cell ", "cell width", limits::cellSide, [](const Grid& grid) { return grid.cell.w; },
            [](Grid& grid, int value) { setCellSize(grid, {value, grid.cell.h}); });
        addNumber(
            " × ", "cell height", limits::cellSide, [](const Grid& grid) { return grid.cell.h; },
            [](Grid& grid, int value) { setCellSize(grid, {grid.cell.w, value}); });
        second().addSeparator();
        second().addWidget(m_stagger);
        m_stagger->setToolTip("Shifts odd rows by half a cell.");
        connect(m_stagger, &QCheckBox::clicked, this, [this](bool on) {
            m_workspace.editGrid("Stagger rows", [on](Grid& grid) { grid.stagger = on; });
        });

        connect(&workspace, &Workspace::levelChanged, this, &GridBar::refresh);
        connect(&workspace, &Workspace::gridChanged, this, &GridBar::refresh);
        connect(m_grids, &QComboBox::activated, this,
                [this](int index) { m_workspace.selectGrid(GridRef(m_refs[index])); });
    }

private:
    using Getter = int (*)(const Grid&);

    void addNumber(const QString& label, const QString& name, int most, Getter get,
                   const std::function<void(Grid&, int)>& set) {
        auto* field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(1, most);
        field->setKeyboardTracking(false);
        second().addWidget(new QLabel(label));
        second().addWidget(field);
        connect(field, &QSpinBox::valueChanged, this, [=, this](int value) {
            m_workspace.editGrid("Change " + name, [&](Grid& grid) { set(grid, value); }, name);
        });
        connect(field, &QSpinBox::editingFinished, field, &QWidget::clearFocus);
        m_numbers.emplace_back(field, get);
    }

    void refresh() {
        setEnabled(m_workspace.schema() != nullptr);
        if (!m_workspace.schema()) {
            return;
        }
        m_addWave->setVisible(waveLayerOf(m_workspace.level()) != nullptr);
        m_grids->clear();
        m_refs.clear();
        for (const LayerSchema& layer : m_workspace.schema()->layers) {
            const auto count = std::ssize(m_workspace.level().layers.at(layer.name));
            for (int index = 0; index < count; ++index) {
                m_refs.push_back({layer.name, index});
                const std::string name = nameOf(m_workspace.level().layers.at(layer.name)[index]);
                m_grids->addItem(fontMetrics().elidedText(
                    io::qt(layer.name + (!name.empty() ? ": " + name
                                         : count > 1   ? " " + std::to_string(index + 1)
                                                       : "")),
                    Qt::ElideRight, 150));
            }
        }
        m_grids->setCurrentIndex(
            static_cast<int>(std::ranges::find(m_refs, m_workspace.gridRef()) - m_refs.begin()));
        for (const auto& [field, get] : m_numbers) {
            const QSignalBlocker quiet(field);
            field->setValue(get(m_workspace.grid()));
        }
        m_stagger->setChecked(m_workspace.grid().stagger);
        const LayerSchema* tiles = tileLayerOf(m_workspace.level());
        m_stagger->setEnabled(!tiles || tiles->name != m_workspace.gridRef().layer ||
                              m_stagger->isChecked());
    }

    /// One copy, in the middle of the scene, where it is easy to find.
    void addGrid() {
        const std::string layer = m_workspace.gridRef().layer;
        Grid grid{.cell = m_workspace.grid().cell, .rows = {3, std::u32string(6, emptyKey)}};
        grid.at = {Point{(m_workspace.scene().size.w - grid.bounds({}).w) / 2,
                         (m_workspace.scene().size.h / 2) + 8}};
        if (const LayerSchema* waves = waveLayerOf(m_workspace.level());
            waves && waves->name == layer && waves->hasPlacedWaves()) {
            addWave();
            return;
        }
        // Layers of tiles lie over each other.
        if (const LayerSchema* tiles = tileLayerOf(m_workspace.level());
            tiles && tiles->name == layer) {
            const Grid& current = m_workspace.grid();
            grid = {current.cell,
                    current.at,
                    {current.rows.size(), std::u32string(current.columnCount(), emptyKey)}};
        }
        m_workspace.editLevel("Add grid",
                              [&](Level& level) { level.layers.at(layer).push_back(grid); });
        m_workspace.selectGrid(
            {layer, static_cast<int>(m_workspace.level().layers.at(layer).size()) - 1});
    }

    void addWave() {
        GridRef added;
        m_workspace.editLevel("Add wave", [&](Level& level) {
            added = waveLayerOf(level)->hasPlacedWaves()
                        ? placeWave(level, m_workspace.scene(), m_workspace.viewCentre())
                        : editor::addWave(level);
        });
        m_workspace.selectGrid(added);
        emit m_workspace.navigation().waveWanted();
    }

    void removeGrid() {
        m_workspace.editLevel("Delete grid", [ref = m_workspace.gridRef()](Level& level) {
            editor::removeGrid(level, ref);
        });
    }

    Workspace& m_workspace;
    QAction* m_addWave = makeAction(this, "Add a wave", "add", {}, [this] { addWave(); });
    QComboBox* m_grids = new QComboBox;
    std::vector<GridRef> m_refs;
    std::vector<std::pair<QSpinBox*, Getter>> m_numbers;
    QCheckBox* m_stagger = new QCheckBox("Stagger rows");
};

} // namespace

QWidget* gridBar(Workspace& workspace) {
    return new GridBar(workspace);
}

} // namespace pr::editor
