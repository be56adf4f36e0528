#include "document/legend_sprites.h"
#include "document/project_edits.h"
#include "document/sprite_edits.h"
#include "modes/registry.h"
#include "tiles/tile_names.h"
#include "window/panels/panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"
#include "window/widgets/property_form.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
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
        addNumberKeys(this, [this](int row) {
            if (row < std::ssize(m_kinds)) {
                m_workspace.chooseKinds({m_kinds[row].name});
            }
        });
        connect(&workspace, &Workspace::levelChanged, this, [this] { refresh(false); });
        connect(&workspace.document(), &Document::assetsChanged, this, [this] { refresh(true); });
        connect(&workspace, &Workspace::toolboxChanged, this, &PalettePanel::markBrush);
    }

private:
    /// Those that the level's mode can use, and those whose role no mode has, to be mended.
    /// Tiles have a panel of their own.
    std::vector<Kind> shownKinds() const {
        std::vector<Kind> kinds = m_workspace.project().kinds;
        std::erase_if(kinds, [schema = m_workspace.schema()](const Kind& kind) {
            return schema && findRole(sim::schemas(), kind.role) &&
                   std::ranges::count(schema->roles, kind.role, &Role::name) == 0;
        });
        if (const LayerSchema* layer = tiles::layerOf(m_workspace.schema())) {
            std::erase_if(kinds,
                          [&](const Kind& kind) { return kind.role == layer->roles.front(); });
        }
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
                             (m_list->count() <= 10
                                  ? QString("<br>The key %1 chooses it.").arg(m_list->count() % 10)
                                  : "") +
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
        if (const QListWidgetItem* first = m_list->selectedItems().value(0)) {
            m_list->scrollToItem(first);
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

    /// From a role and a sprite that the user picks.
    void add() {
        if (!m_workspace.schema() || !m_workspace.document().assets()) {
            return;
        }
        QDialog dialog(this);
        dialog.setWindowTitle("New kind");
        auto* role = new QComboBox;
        for (const Role& each : m_workspace.schema()->roles) {
            role->addItem(io::qt(each.name));
        }
        auto* sprite = new SpriteBox(m_names.sprites);
        sprite->setMinimumWidth(200);
        sprite->showName(m_names.sprites.index(0).data(Qt::DisplayRole).toString());
        auto* picture = new QLabel;
        const auto showSprite = [&](const QString& name) {
            picture->setPixmap(
                spriteIcon(m_workspace.document().assets()->atlas, name.toStdString(), 2 * iconSide)
                    .pixmap(2 * iconSide));
        };
        connect(sprite, &QComboBox::currentTextChanged, &dialog, showSprite);
        showSprite(sprite->currentText());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        auto* form = new QFormLayout(&dialog);
        form->addRow("Role", role);
        form->addRow("Sprite", sprite);
        form->addRow("", picture);
        form->addRow(new QLabel("Draw or import more under Sprites."));
        form->addRow(buttons);
        const bool isAccepted = dialog.exec() == QDialog::Accepted;
        sprite->disconnect(&dialog);
        if (const std::string name = sprite->currentText().toStdString(); isAccepted) {
            m_workspace.addKind(kindFor(name, role->currentText().toStdString()));
        }
    }

    void duplicate() {
        if (m_workspace.kind()) {
            m_workspace.addKind(*m_workspace.kind());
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
        emit m_workspace.feedback().said(io::qt("Deleted " + name + ", and erased it from " +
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
