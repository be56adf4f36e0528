#include "disk/pack_files.h"
#include "document/designs.h"
#include "document/preview.h"
#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "loader/pack_loader.h"
#include "window/panels/panels.h"
#include "window/panels/part_choices.h"
#include "window/widgets/helpers.h"
#include "window/widgets/thumbnail_list.h"

#include <QAction>
#include <QComboBox>

namespace pr::editor {
namespace {

constexpr int readyPartSide = 56;

/// The designs of the project's own library, those of the bundled game's levels, and ready parts.
class LibraryPanel : public QWidget {
public:
    explicit LibraryPanel(Workspace& workspace) : m_workspace(workspace) {
        m_shelves->setObjectName("shelves");
        m_list->setObjectName("library");
        m_list->setToolTip("Click a design to replace this layer of the level with it.");
        m_parts->setObjectName("readyParts");
        m_parts->setToolTip("Click a part to add a copy of it to the project.");
        m_parts->setIconSize({readyPartSide, readyPartSide});
        layOutPanel(
            this, {m_shelves, m_list, m_parts},
            {makeAction(this, "Add this layer to the library", "add", {}, [this] { add(); }),
             makeAction(this, "Delete from the library", "delete", {}, [this] { remove(); })});
        connect(&workspace, &Workspace::levelChanged, this, &LibraryPanel::refresh);
        connect(&workspace, &Workspace::gridChanged, this, &LibraryPanel::refresh);
        connect(&workspace.document(), &Document::assetsChanged, this, [this] {
            clear();
            refresh();
        });
        connect(m_shelves, &QComboBox::textActivated, this, &LibraryPanel::chooseShelf);
        connect(m_parts, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
            addPart(m_workspace, readyParts()[item->data(Qt::UserRole).toInt()]);
        });
        connect(m_list, &QListWidget::itemClicked, this, &LibraryPanel::use);
        connect(m_list, &QListWidget::itemActivated, this, &LibraryPanel::use);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (std::exchange(m_isBehind, false)) {
            QMetaObject::invokeMethod(this, &LibraryPanel::refresh, Qt::QueuedConnection);
        }
    }

private:
    /// With its name in the project's library; none for a bundled one.
    using Entry = std::pair<std::string, Level>;

    std::vector<Entry> designsFor(const std::string& layer) {
        if (Problems problems; !m_bundled && !attempt(problems, [&] {
                m_bundled = store::loadPackFile(store::bundledPackPath())->project;
            })) {
            m_bundled.emplace();
        }
        std::vector<Entry> designs;
        const auto offer = [&](const std::string& name, const Level& level) {
            if (level.mode != m_workspace.level().mode || !level.layers.contains(layer)) {
                return;
            }
            const Level design = designOf(level, layer);
            const auto rowsOf = [&](const Level& each) {
                return each.layers.at(layer).front().rows;
            };
            const auto isTwin = [&](const Entry& other) {
                return rowsOf(other.second) == rowsOf(design);
            };
            if (!design.legend.empty() &&
                (!name.empty() || std::ranges::none_of(designs, isTwin))) {
                designs.emplace_back(name, design);
            }
        };
        for (const auto& [name, design] : m_workspace.project().library) {
            offer(name, design);
        }
        for (const std::string& name : m_bundled->levelOrder()) {
            offer("", m_bundled->levels.at(name));
        }
        return designs;
    }

    void clear() {
        m_designs.clear();
        m_list->clear();
    }

    void chooseShelf(const QString& shelf) {
        m_role = m_shelves->currentData().toString().toStdString();
        if (m_role.empty()) {
            m_workspace.selectGrid({shelf.toStdString()});
        }
        refresh();
    }

    void listReadyParts() {
        m_parts->clear();
        for (int index = 0; index < std::ssize(readyParts()); ++index) {
            if (const Kind& part = readyParts()[index]; part.role == m_role) {
                (new QListWidgetItem(partIcon(m_workspace, part, readyPartSide), io::qt(part.name),
                                     m_parts))
                    ->setData(Qt::UserRole, index);
            }
        }
    }

    void listShelves() {
        m_shelves->clear();
        for (const LayerSchema& layer : m_workspace.schema()->layers) {
            m_shelves->addItem(io::qt(layer.name));
        }

        for (const Role& role : m_workspace.schema()->parts) {
            if (std::ranges::count(readyParts(), role.name, &Kind::role) > 0) {
                m_shelves->addItem(io::qt("ready " + role.name + "s"), io::qt(role.name));
            }
        }
        m_shelves->setCurrentIndex(m_role.empty()
                                       ? m_shelves->findText(io::qt(m_workspace.gridRef().layer))
                                       : m_shelves->findData(io::qt(m_role)));
    }

    void refresh() {
        // Behind another dock's tab it counts as visible, and loading the bundled game is slow.
        m_isBehind = visibleRegion().isEmpty();
        if (m_isBehind || !m_workspace.schema()) {
            clear();
            return;
        }
        listShelves();
        m_list->setVisible(m_role.empty());
        m_parts->setVisible(!m_role.empty());
        if (m_parts->count() == 0 ||
            readyParts()[m_parts->item(0)->data(Qt::UserRole).toInt()].role != m_role) {
            listReadyParts();
        }
        if (std::vector<Entry> designs = designsFor(m_workspace.gridRef().layer);
            designs != m_designs) {
            m_designs = std::move(designs);
            m_list->clear();
            for (const auto& [name, design] : m_designs) {
                m_list->add(io::qt(name.empty() ? design.title : "★ " + name),
                            [this, shown = design] { return snapshotOf(shown); });
            }
        }
    }

    /// With this project's kinds, and close up.
    Image snapshotOf(const Level& design) const {
        if (!m_workspace.document().assets()) {
            return {};
        }
        Level level{.mode = design.mode};
        applyDesign(level, design, m_workspace.project());
        Rect used;
        for (const Grid& grid : level.layers.begin()->second) {
            used = grid.at.empty() ? used : used.united(grid.bounds(grid.at[grid.at.size() / 2]));
        }
        const Image whole =
            Preview(m_workspace.project(), level, m_workspace.document().assets()).snapshot();
        const int width =
            std::clamp(std::max(used.w + 16, (used.h + 12) * 16 / 9), 144, whole.width());
        const Size size{width, std::min(width * 9 / 16, whole.height())};
        const Point corner{std::clamp(used.centre().x - (size.w / 2), 0, whole.width() - size.w),
                           std::clamp(used.centre().y - (size.h / 2), 0, whole.height() - size.h)};
        return whole.cropped(Rect::at(corner, size));
    }

    void use(const QListWidgetItem* item) {
        const Level design = m_designs[m_list->row(item)].second;
        m_workspace.editLevel("Use library design", [&](Level& level) {
            applyDesign(level, design, m_workspace.project());
        });
        emit m_workspace.feedback().said(io::qt("Replaced the whole " +
                                                m_workspace.gridRef().layer +
                                                " layer. Undo brings the old one back."));
    }

    void add() {
        if (!m_workspace.schema()) {
            return;
        }
        const Level design = designOf(m_workspace.level(), m_workspace.gridRef().layer);
        if (design.legend.empty()) {
            emit m_workspace.feedback().said("This layer is empty.");
            return;
        }
        const auto isTaken = [this](const std::string& name) {
            return m_workspace.project().library.contains(name) ||
                   m_workspace.document().stored().hasFile(libraryFile(name));
        };
        const std::string name =
            freeName(m_workspace.levelName() + "-" + m_workspace.gridRef().layer, isTaken);
        m_workspace.document().edit("Add to library",
                                    [&](Project& project) { project.library[name] = design; });
    }

    void remove() {
        const std::string name =
            m_list->currentRow() < 0 ? "" : m_designs[m_list->currentRow()].first;
        if (name.empty()) {
            emit m_workspace.feedback().said("Only your own designs, marked ★, can be deleted.");
        }
        m_workspace.document().edit("Delete from library",
                                    [&](Project& project) { project.library.erase(name); });
    }

    Workspace& m_workspace;
    QComboBox* m_shelves = new QComboBox;
    /// Of the ready parts on show; empty while designs are.
    std::string m_role;
    QListWidget* m_parts = new QListWidget;
    ThumbnailList* m_list = new ThumbnailList;
    std::optional<Project> m_bundled;
    /// It was out of sight when it should have been refreshed.
    bool m_isBehind = true;
    std::vector<Entry> m_designs;
};

} // namespace

QWidget* libraryPanel(Workspace& workspace) {
    return new LibraryPanel(workspace);
}

} // namespace pr::editor
