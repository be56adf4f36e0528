#include "document/preview.h"
#include "document/project_edits.h"
#include "window/look.h"
#include "window/panels/panels.h"
#include "window/panels/property_form.h"

#include <QAction>
#include <QInputDialog>
#include <QListWidget>

namespace pr::editor {
namespace {

constexpr int iconSide = 40;

class PalettePanel : public QWidget {
public:
    PalettePanel(Workspace& workspace, NameLists& names) : m_workspace(workspace), m_names(names) {
        m_list->setObjectName("palette");
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize({iconSide, iconSide});
        m_list->setGridSize({iconSide + 18, iconSide + 22});
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        m_list->setFont(small);
        layOutPanel(this, {m_list},
                    {makeAction(this, "New kind", "add", {}, [this] { add(); }),
                     makeAction(this, "Duplicate kind", "duplicate", {}, [this] { duplicate(); }),
                     makeAction(this, "Delete kind", "delete", {}, [this] { remove(); })});

        connect(m_list, &QListWidget::itemSelectionChanged, this, &PalettePanel::choose);
        connect(m_list, &QListWidget::itemClicked, this, &PalettePanel::choose);
        connect(&workspace, &Workspace::levelChanged, this, [this] { refresh(false); });
        connect(&workspace.document(), &Document::assetsChanged, this, [this] { refresh(true); });
        connect(&workspace, &Workspace::toolboxChanged, this, &PalettePanel::markBrush);
    }

private:
    /// Those that the level's mode can use, and those whose role no mode has, to be mended.
    std::vector<Kind> shownKinds() const {
        std::vector<Kind> kinds = m_workspace.project().kinds;
        std::erase_if(kinds, [schema = m_workspace.schema()](const Kind& kind) {
            return schema && findRole(sim::schemas(), kind.role) &&
                   std::ranges::count(schema->roles, kind.role, &Role::name) == 0;
        });
        return kinds;
    }

    void refresh(bool artChanged) {
        std::vector<Kind> kinds = shownKinds();
        if (kinds == m_kinds && !artChanged) {
            return;
        }
        m_kinds = std::move(kinds);
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        const auto& assets = m_workspace.document().assets();
        for (const Kind& kind : m_kinds) {
            auto* item = new QListWidgetItem(io::qt(kind.name), m_list);
            item->setToolTip("<p>" + io::qt(kind.name + " (" + kind.role + ")").toHtmlEscaped() +
                             "<br>Ctrl+click several to paint them at random.</p>");
            item->setSizeHint(m_list->gridSize() - QSize(2, 2));
            if (assets) {
                item->setIcon(spriteIcon(assets->atlas,
                                         spriteOf(m_workspace.project(), {kind.name}), iconSide));
            }
        }
        markBrush();
    }

    void markBrush() {
        const Names chosen = m_workspace.brushKinds();
        const QSignalBlocker quiet(m_list);
        for (int row = 0; row < m_list->count(); ++row) {
            m_list->item(row)->setSelected(std::ranges::count(chosen, m_kinds[row].name) > 0);
        }
    }

    void choose() {
        Names names;
        for (const QListWidgetItem* item : m_list->selectedItems()) {
            names.push_back(m_kinds[m_list->row(item)].name);
        }
        if (!names.empty()) {
            m_workspace.chooseKinds(names);
        }
    }

    void insert(Kind kind) {
        kind.name = freeName(kind.name, [this](const std::string& name) {
            return m_workspace.project().findKind(name) != nullptr;
        });
        m_workspace.document().edit("Add kind",
                                    [&](Project& project) { project.kinds.push_back(kind); });
        m_workspace.chooseKinds({kind.name});
    }

    /// For the current layer, from a sprite that the user picks.
    void add() {
        const auto& assets = m_workspace.document().assets();
        if (!m_workspace.schema() || !assets) {
            return;
        }
        const std::string role = std::ranges::find(m_workspace.schema()->layers,
                                                   m_workspace.gridRef().layer, &LayerSchema::name)
                                     ->roles.front();
        bool accepted = false;
        const std::string sprite =
            QInputDialog::getItem(
                this, "New kind",
                io::qt("The sprite for a new " + role +
                       ".\nPNG files in the project's sprites folder appear here."),
                m_names.sprites.stringList(), 0, false, &accepted)
                .toStdString();
        if (accepted) {
            insert({sprite.substr(sprite.find_last_of("/:") + 1), role, {{"sprite", sprite}}});
        }
    }

    void duplicate() {
        if (m_workspace.kind()) {
            insert(*m_workspace.kind());
        }
    }

    void remove() {
        if (!m_workspace.kind()) {
            return;
        }
        const std::string name = m_workspace.kind()->name;
        const Names users = levelsUsing(m_workspace.project(), name);
        m_workspace.document().edit("Delete kind",
                                    [&](Project& project) { removeKind(project, name); });
        emit m_workspace.said(io::qt("Deleted " + name + ", and erased it from " +
                                     counted(std::ssize(users), "level") +
                                     ". Undo brings it back."));
    }

    Workspace& m_workspace;
    NameLists& m_names;
    QListWidget* m_list = new QListWidget;
    std::vector<Kind> m_kinds;
};

} // namespace

QWidget* palettePanel(Workspace& workspace, NameLists& names) {
    return new PalettePanel(workspace, names);
}

} // namespace pr::editor
