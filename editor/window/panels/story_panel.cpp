#include "document/project_edits.h"
#include "window/panels/panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"
#include "window/widgets/property_form.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>

namespace pr::editor {
namespace {

/// The pages of the current campaign's story, scene by scene.
class StoryPanel : public QWidget {
public:
    StoryPanel(Workspace& workspace, NameLists& names)
        : m_workspace(workspace), m_picture(new SpriteBox(names.sprites, "Choose a picture…")) {
        m_scenes->setObjectName("scenes");
        m_text->setObjectName("storyText");
        m_text->setUndoRedoEnabled(false);
        m_text->setPlaceholderText("Add a page, then write it here.");

        m_pages->setIconSize({40, 40});
        m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_scenes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        layOutPanel(this, {m_scenes, m_pages, m_picture, m_text},
                    {makeAction(this, "Add page", "add", {}, [this] { addPage(); }),
                     makeAction(this, "Delete page", "delete", {}, [this] { removePage(); }),
                     makeAction(this, "Move page up", "up", {}, [this] { shift(-1); }),
                     makeAction(this, "Move page down", "down", {}, [this] { shift(1); }),
                     makeAction(this, "Remove the page's picture", "eraser", {},
                                [this] { setPicture({}); })});

        connect(&workspace, &Workspace::levelChanged, this, &StoryPanel::refresh);
        connect(&workspace.document(), &Document::assetsChanged, this, &StoryPanel::refresh);
        connect(m_scenes, &QComboBox::activated, this, &StoryPanel::refresh);
        connect(m_pages, &QListWidget::currentRowChanged, this, &StoryPanel::showPage);
        connect(m_picture, &QComboBox::textActivated, this, &StoryPanel::setPicture);
        connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
            const int row = m_pages->currentRow();
            editPages(
                "Write story",
                [&](Pages& pages) { pages[row].text = io::toName(m_text->toPlainText()); },
                io::qt("story/" + m_workspace.campaignName() + "/" + cue() + "/" +
                       std::to_string(row)));
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    using Pages = std::vector<StoryPage>;

    std::string cue() const { return m_scenes->currentData().toString().toStdString(); }

    Pages pagesOf(const std::string& scene) const {
        const Project& project = m_workspace.project();
        const Campaign* campaign = project.findCampaign(m_workspace.campaignName());
        const auto story = campaign ? project.stories.find(campaign->story) : project.stories.end();
        return story != project.stories.end() && story->second.scenes.contains(scene)
                   ? story->second.scenes.at(scene)
                   : Pages{};
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        setEnabled(!m_workspace.campaignName().empty());
        std::vector<std::pair<std::string, std::string>> scenes{
            {"opening", "Opening"},
            {"before:" + m_workspace.levelName(), "Before this level"},
            {"victory", "Victory"},
            {"help", "How to play"}};
        for (const std::string& each :
             m_workspace.schema() ? m_workspace.schema()->cues : Names{}) {
            scenes.emplace_back(each, labelOf(each).toStdString());
        }
        const int chosen =
            std::clamp(m_scenes->currentIndex(), 0, static_cast<int>(scenes.size()) - 1);
        m_scenes->clear();
        for (const auto& [scene, label] : scenes) {
            m_scenes->addItem(
                io::qt(label + " (" + counted(std::ssize(pagesOf(scene)), "page") + ")"),
                io::qt(scene));
        }
        m_scenes->setCurrentIndex(chosen);

        const QSignalBlocker quiet(m_pages);
        const int row = std::max(0, m_pages->currentRow());
        const auto& assets = m_workspace.document().assets();
        m_pages->clear();
        for (const StoryPage& page : pagesOf(cue())) {
            const QIcon picture = assets && !page.picture.empty()
                                      ? spriteIcon(assets->atlas, page.picture, 40)
                                      : QIcon();
            new QListWidgetItem(
                picture, page.text.empty() ? "(empty)" : io::qt(page.text).simplified(), m_pages);
        }
        m_pages->setCurrentRow(std::min(row, m_pages->count() - 1));
        showPage();
    }

    void showPage() {
        const int row = m_pages->currentRow();
        const StoryPage page = row >= 0 ? pagesOf(cue())[row] : StoryPage{};
        m_text->setEnabled(row >= 0);
        m_picture->setEnabled(row >= 0);
        m_picture->showName(io::qt(page.picture));
        if (io::toName(m_text->toPlainText()) != page.text) {
            const QSignalBlocker quiet(m_text);
            m_text->setPlainText(io::qt(page.text));
        }
    }

    /// A campaign gets its story with its first page.
    void editPages(const QString& name, const std::function<void(Pages&)>& change,
                   const QString& mergeKey = {}) {
        const Project& now = m_workspace.project();
        if (const std::string& named = now.findCampaign(m_workspace.campaignName())->story;
            !now.stories.contains(named) &&
            m_workspace.document().stored().isUnreadable(storyFile(named))) {
            emit m_workspace.feedback().said(
                io::qt(storyFile(named) + " cannot be read; see Problems."));
            return;
        }
        const auto edit = [&](Project& project) {
            Campaign& campaign =
                *std::ranges::find(project.campaigns, m_workspace.campaignName(), &Campaign::name);
            const auto isTaken = [&](const std::string& story) {
                return project.stories.contains(story) ||
                       m_workspace.document().stored().hasFile(storyFile(story));
            };
            if (!project.stories.contains(campaign.story)) {
                campaign.story = freeName("story", isTaken);
            }
            auto& scenes = project.stories[campaign.story].scenes;
            change(scenes[cue()]);
            if (scenes[cue()].empty()) {
                scenes.erase(cue());
            }
        };
        m_workspace.document().edit(name, edit, mergeKey);
    }

    void addPage() {
        const int row = m_pages->currentRow() + 1;
        editPages("Add page", [&](Pages& pages) { pages.emplace(pages.begin() + row); });
        m_pages->setCurrentRow(row);
        m_text->setFocus();
    }

    void removePage() {
        if (const int row = m_pages->currentRow(); row >= 0) {
            editPages("Delete page", [&](Pages& pages) { pages.erase(pages.begin() + row); });
        }
    }

    void shift(int by) {
        if (const int row = m_pages->currentRow();
            row >= 0 && row + by >= 0 && row + by < m_pages->count()) {
            editPages("Move page", [&](Pages& pages) { std::swap(pages[row], pages[row + by]); });
            m_pages->setCurrentRow(row + by);
        }
    }

    void setPicture(const QString& sprite) {
        if (const int row = m_pages->currentRow(); row >= 0) {
            editPages("Change picture",
                      [&](Pages& pages) { pages[row].picture = sprite.toStdString(); });
        }
    }

    Workspace& m_workspace;
    QComboBox* m_scenes = new QComboBox;
    QListWidget* m_pages = new QListWidget;
    SpriteBox* m_picture;
    QPlainTextEdit* m_text = new QPlainTextEdit;
};

} // namespace

QWidget* storyPanel(Workspace& workspace, NameLists& names) {
    return new StoryPanel(workspace, names);
}

} // namespace pr::editor
