#include "document/preview.h"
#include "document/project_edits.h"
#include "document/wave_edits.h"
#include "window/panels/panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/thumbnail_list.h"

#include <QAction>
#include <QComboBox>
#include <QInputDialog>

namespace pr::editor {
namespace {

class LevelsPanel : public QWidget {
public:
    explicit LevelsPanel(Workspace& workspace) : m_workspace(workspace) {
        m_list->setObjectName("levels");
        m_list->setDragDropMode(QAbstractItemView::InternalMove);
        m_campaigns->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        const QList<QAction*> buttons{
            makeAction(this, "&New level", "add", {QKeySequence::New}, [this] { add(false); }),
            makeAction(this, "&Duplicate level", "duplicate", {Qt::CTRL | Qt::Key_D},
                       [this] { add(true); }),
            makeAction(this, "&Rename level…", "rename", {Qt::Key_F2}, [this] { rename(); }),
            makeAction(this, "De&lete level", "delete", {}, [this] { remove(); }),
            makeAction(this, "Move level &up", "up", {Qt::CTRL | Qt::Key_Up},
                       [this] { shift(-1); }),
            makeAction(this, "Move level do&wn", "down", {Qt::CTRL | Qt::Key_Down},
                       [this] { shift(1); })};
        layOutPanel(this, {m_campaigns, m_list}, buttons);
        addActions(buttons);
        addActions({makeAction(this, "&Previous level", "", {Qt::Key_PageUp}, [this] { step(-1); }),
                    makeAction(this, "Ne&xt level", "", {Qt::Key_PageDown}, [this] { step(1); }),
                    makeAction(this, "Add level &to a campaign…", "", {}, [this] { enlist(); }),
                    makeAction(this, "Rename &campaign…", "", {}, [this] { retitleCampaign(); }),
                    makeAction(this, "Delete ca&mpaign", "", {}, [this] { removeCampaign(); })});
        setContextMenuPolicy(Qt::ActionsContextMenu);

        connect(&workspace, &Workspace::levelChanged, this, &LevelsPanel::refresh);
        connect(&workspace.document(), &Document::changed, this, &LevelsPanel::redraw);
        connect(&workspace.document(), &Document::assetsChanged, this,
                [this] { redraw({}, true); });
        connect(m_campaigns, &QComboBox::activated, this, [this] {
            m_workspace.showCampaign(m_campaigns->currentData().toString().toStdString());
        });
        connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
            const QListWidgetItem* item = m_list->selectedItems().value(0);
            m_workspace.showLevel(item ? nameOf(*item) : "");
        });
        connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &LevelsPanel::adoptOrder,
                Qt::QueuedConnection);
    }

private:
    static std::string nameOf(const QListWidgetItem& item) {
        return item.data(Qt::UserRole).toString().toStdString();
    }

    Names shownNames() const {
        Names names;
        for (int row = 0; row < m_list->count(); ++row) {
            names.push_back(nameOf(*m_list->item(row)));
        }
        return names;
    }

    void refresh() {
        const Project& project = m_workspace.project();
        m_campaigns->clear();
        for (const Campaign& campaign : project.campaigns) {
            m_campaigns->addItem(io::qt(campaign.shownTitle()), io::qt(campaign.name));
        }
        m_campaigns->addItem("All levels", QString(""));
        m_campaigns->setCurrentIndex(m_campaigns->findData(io::qt(m_workspace.campaignName())));

        const QSignalBlocker quiet(m_list);
        const Names names = m_workspace.listedLevels();
        if (names != shownNames()) {
            m_list->clear();
            for (const std::string& name : names) {
                QListWidgetItem* item = m_list->add({}, [this, name] { return snapshotOf(name); });
                item->setData(Qt::UserRole, io::qt(name));
                item->setToolTip("<p>" + io::qt(levelFile(name)).toHtmlEscaped() + "</p>");
            }
        }
        for (int row = 0; row < m_list->count(); ++row) {
            m_list->item(row)->setText(
                io::qt(std::to_string(row + 1) + ". " + project.titleOfLevel(names[row])));
        }
        if (!m_list->currentItem() || nameOf(*m_list->currentItem()) != m_workspace.levelName()) {
            m_list->setCurrentRow(static_cast<int>(
                std::ranges::find(names, m_workspace.levelName()) - names.begin()));
        }
    }

    Image snapshotOf(const std::string& name) const {
        const Project& project = m_workspace.project();
        const auto& assets = m_workspace.document().assets();
        return assets && project.levels.contains(name)
                   ? Preview(project,
                             withoutHiddenWaves(project.levels.at(name),
                                                fullestWave(project.levels.at(name))),
                             assets)
                         .snapshot()
                   : Image();
    }

    void redraw(const Names& levels, bool all) {
        for (int row = 0; row < m_list->count(); ++row) {
            if (all || std::ranges::count(levels, nameOf(*m_list->item(row))) > 0) {
                m_list->redraw(row);
            }
        }
    }

    void editCampaign(const QString& name, const std::function<void(Campaign&)>& change) {
        if (m_workspace.campaignName().empty()) {
            emit m_workspace.feedback().said("Choose a campaign above the list of levels first.");
            refresh();
            return;
        }
        m_workspace.document().edit(name, [&](Project& project) {
            change(
                *std::ranges::find(project.campaigns, m_workspace.campaignName(), &Campaign::name));
        });
    }

    /// Levels that the list cannot show, because they are missing or broken, keep their places.
    void reorder(const Names& order) {
        editCampaign("Reorder levels", [&](Campaign& campaign) {
            auto next = order.begin();
            for (std::string& name : campaign.levels) {
                name = m_workspace.project().levels.contains(name) ? *next++ : name;
            }
        });
    }

    void adoptOrder() { reorder(shownNames()); }

    void shift(int by) {
        Names order = shownNames();
        const int row = m_list->currentRow();
        if (row >= 0 && row + by >= 0 && row + by < m_list->count()) {
            std::swap(order[row], order[row + by]);
            reorder(order);
        }
    }

    void step(int by) {
        m_list->setCurrentRow(
            std::clamp(m_list->currentRow() + by, 0, std::max(0, m_list->count() - 1)));
    }

    bool isTaken(const std::string& name) const {
        const auto isSame = [wanted = io::qt(name)](const auto& level) {
            return io::qt(level.first).compare(wanted, Qt::CaseInsensitive) == 0;
        };
        const StoredProject& stored = m_workspace.document().stored();
        return std::ranges::any_of(m_workspace.project().levels, isSame) ||
               (stored.hasFile(levelFile(name)) && !stored.project().levels.contains(name));
    }

    void add(bool asCopy) {
        const std::string current = m_workspace.levelName();
        asCopy = asCopy && !current.empty();
        const std::string name =
            freeName(asCopy ? current : "level-" + std::to_string(m_list->count() + 1),
                     std::bind_front(&LevelsPanel::isTaken, this));
        Level level = asCopy
                          ? m_workspace.project().levels.at(current)
                          : blankLevel(m_workspace.schema() ? *m_workspace.schema()
                                                            : likeliestMode(m_workspace.project()));
        level.title = asCopy ? m_workspace.project().titleOfLevel(current) + " (copy)"
                             : "Level " + std::to_string(m_list->count() + 1);
        m_workspace.document().edit(
            asCopy ? "Duplicate level" : "Add level", [&](Project& project) {
                addLevel(project, name, level, m_workspace.campaignName(), current);
            });
    }

    std::string ask(const QString& title, const QString& label, const std::string& text) {
        return io::toName(
            QInputDialog::getText(this, title, label, QLineEdit::Normal, io::qt(text)).trimmed());
    }

    /// The title as it is typed, and the file after it.
    void rename() {
        const std::string from = m_workspace.levelName();
        const std::string title =
            from.empty() ? from
                         : ask("Rename level", "Its title; its file is renamed to match.",
                               m_workspace.project().titleOfLevel(from));
        if (title.empty() || !m_workspace.project().levels.contains(from)) {
            return;
        }
        const std::string to = freeName(fileNameFor(title), [&](const std::string& name) {
            return name != from && isTaken(name);
        });
        m_workspace.document().edit("Rename level", [&](Project& project) {
            renameLevel(project, from, to);
            project.levels.at(to).title = title;
        });
    }

    void remove() {
        const std::string name = m_workspace.levelName();
        step(m_list->currentRow() + 1 < m_list->count() ? 1 : -1);
        m_workspace.document().edit("Delete level",
                                    [&](Project& project) { removeLevel(project, name); });
    }

    void enlist() {
        QStringList titles;
        for (const Campaign& campaign : m_workspace.project().campaigns) {
            titles << io::qt(campaign.shownTitle());
        }
        bool accepted = false;
        const std::string title = io::toName(
            QInputDialog::getItem(this, "Add level to a campaign",
                                  "Choose one, or type a new title.", titles, 0, true, &accepted)
                .trimmed());
        if (!accepted || title.empty() || m_workspace.levelName().empty()) {
            return;
        }
        std::string name;
        m_workspace.document().edit("Add level to campaign", [&](Project& project) {
            auto campaign = std::ranges::find(project.campaigns, title, &Campaign::shownTitle);
            if (campaign == project.campaigns.end()) {
                const auto isTakenName = [&](const std::string& each) {
                    return project.findCampaign(each) != nullptr;
                };
                campaign =
                    project.campaigns.insert(campaign, {freeName(title, isTakenName), title});
            }
            campaign->levels.push_back(m_workspace.levelName());
            name = campaign->name;
        });
        m_workspace.showCampaign(name);
    }

    void retitleCampaign() {
        const std::string title = ask("Rename campaign", "Its title in the game.",
                                      m_campaigns->currentText().toStdString());
        if (!title.empty()) {
            editCampaign("Rename campaign", [&](Campaign& campaign) { campaign.title = title; });
        }
    }

    void removeCampaign() {
        m_workspace.document().edit("Delete campaign", [&](Project& project) {
            std::erase_if(project.campaigns, [&](const Campaign& campaign) {
                return campaign.name == m_workspace.campaignName();
            });
        });
    }

    Workspace& m_workspace;
    QComboBox* m_campaigns = new QComboBox;
    ThumbnailList* m_list = new ThumbnailList;
};

} // namespace

QWidget* levelsPanel(Workspace& workspace) {
    return new LevelsPanel(workspace);
}

} // namespace pr::editor
