#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "modes/registry.h"
#include "window/panels/panels.h"
#include "window/panels/part_choices.h"
#include "window/widgets/helpers.h"

#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace pr::editor {
namespace {

constexpr int partIconSide = 22;

/// The project's paths, patterns, pickups and other parts.
class PartsPanel : public QWidget {
public:
    explicit PartsPanel(Workspace& workspace) : m_workspace(workspace) {
        m_list->setObjectName("parts");
        m_list->setIconSize({partIconSide, partIconSide});
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QAction* add = makeAction(this, "New part", "add", {}, [] {});
        auto* menu = new QMenu(this);
        add->setMenu(menu);
        layOutPanel(this, {m_list},
                    {add,
                     makeAction(this, "Duplicate part", "duplicate", {}, [this] { duplicate(); }),
                     makeAction(this, "Delete part", "delete", {}, [this] { remove(); })});
        for (QToolButton* button : findChildren<QToolButton*>()) {
            button->setPopupMode(QToolButton::InstantPopup);
        }
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { offer(*menu); });

        connect(m_list, &QListWidget::itemSelectionChanged, this, &PartsPanel::choose);
        connect(m_list, &QListWidget::itemClicked, this, &PartsPanel::choose);
        connect(&workspace, &Workspace::levelChanged, this, [this] { refresh(false); });
        connect(&workspace.document(), &Document::assetsChanged, this, [this] { refresh(true); });
        connect(&workspace, &Workspace::partChanged, this, &PartsPanel::mark);
    }

private:
    QIcon iconOf(const Kind& part) const { return partIcon(m_workspace, part, partIconSide); }

    void offer(QMenu& menu) {
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        for (const Role& role : sim::schemas().front()->parts) {
            QMenu* ofRole = menu.addMenu(labelOf(role.name));
            ofRole->addAction(io::qt("A new " + role.name), this,
                              [this, &role] { addPart(m_workspace, {role.name, role.name}); });
            ofRole->addSeparator();
            for (const Kind& ready : readyParts()) {
                if (ready.role == role.name) {
                    ofRole->addAction(iconOf(ready), io::qt(ready.name), this,
                                      [this, &ready] { addPart(m_workspace, ready); });
                }
            }
        }
    }

    void duplicate() {
        if (m_workspace.part()) {
            addPart(m_workspace, Kind(*m_workspace.part()));
        }
    }

    void remove() {
        if (m_workspace.part()) {
            const std::string name = m_workspace.part()->name;
            m_workspace.document().edit("Delete part",
                                        [&](Project& project) { removeKind(project, name); });
            emit m_workspace.feedback().said(io::qt(
                "Deleted " + name + ", and took it from all that named it. Undo brings it back."));
        }
    }

    void choose() {
        if (const QListWidgetItem* item = m_list->selectedItems().value(0)) {
            inspectPart(m_workspace, m_parts[m_list->row(item)].name);
        }
    }

    void refresh(bool artChanged) {
        std::vector<Kind> parts;
        for (const Role& role : sim::schemas().front()->parts) {
            std::ranges::copy_if(m_workspace.project().kinds, std::back_inserter(parts),
                                 [&](const Kind& kind) { return kind.role == role.name; });
        }
        if (parts == m_parts && !artChanged) {
            return;
        }
        m_parts = std::move(parts);
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Kind& part : m_parts) {
            (new QListWidgetItem(iconOf(part), io::qt(part.name + "  (" + part.role + ")"), m_list))
                ->setToolTip(io::qt(findRole(sim::schemas(), part.role)->help));
        }
        if (m_parts.empty()) {
            (new QListWidgetItem("Press + for a path, pattern, pickup or event.", m_list))
                ->setFlags(Qt::NoItemFlags);
        }
        mark();
    }

    void mark() {
        const QSignalBlocker quiet(m_list);
        const Kind* part = m_workspace.part();
        const auto found =
            part ? std::ranges::find(m_parts, part->name, &Kind::name) : m_parts.end();
        m_list->setCurrentRow(found == m_parts.end() ? -1
                                                     : static_cast<int>(found - m_parts.begin()));
    }

    Workspace& m_workspace;
    QListWidget* m_list = new QListWidget;
    std::vector<Kind> m_parts;
};

} // namespace

QWidget* partsPanel(Workspace& workspace) {
    return new PartsPanel(workspace);
}

} // namespace pr::editor
