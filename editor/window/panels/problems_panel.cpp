#include "document/all_problems.h"
#include "document/relink.h"
#include "window/panels/panels.h"
#include "window/panels/relink_dialog.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"
#include "workspace/problem_places.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace pr::editor {
namespace {

constexpr int settleMilliseconds = 150;
constexpr std::size_t mostListed = 500;

constexpr int roomForSeveral = 170;

/// Checks the project in the background after each edit. Its window title counts what it finds.
class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Workspace& workspace) : m_workspace(workspace) {
        m_list->setObjectName("problems");
        m_list->setWordWrap(true);
        m_list->setAlternatingRowColors(true);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
        m_list->setTextElideMode(Qt::ElideNone);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(2);
        column->addWidget(m_relink);
        column->addWidget(m_list);
        m_relink->hide();
        connect(m_relink, &QPushButton::clicked, this,
                [this] { askToRelink(m_workspace, m_relinks, window()); });
        m_settle.setSingleShot(true);
        m_settle.setInterval(settleMilliseconds);
        const auto soon = [this] { m_settle.start(); };
        connect(&workspace.document(), &Document::changed, this, soon);
        connect(&workspace.document(), &Document::assetsChanged, this, soon);
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            if (m_found && m_shownFile != levelFile(m_workspace.levelName())) {
                list(*m_found);
            }
        });
        connect(&m_settle, &QTimer::timeout, this, &ProblemsPanel::check);
        connect(m_list, &QListWidget::itemClicked, this, &ProblemsPanel::goTo);
        connect(m_list, &QListWidget::itemActivated, this, &ProblemsPanel::goTo);
    }

    QSize sizeHint() const override { return {200, 70}; }

private:
    void check() {
        Document& document = m_workspace.document();
        if (m_background.isBusy()) {
            m_settle.start();
        } else if (document.assets()) {
            ByName<Sprite> described;
            Problems listedAnyway;
            attempt(listedAnyway, [&] { described = document.art().described(); });
            m_background.run(
                [project = document.project(), assets = document.assets(), described,
                 read = document.readingProblems()] {
                    return std::pair(findAllProblems(project, assets, read),
                                     findRelinks(project, *assets, described));
                },
                [this](std::pair<Problems, std::vector<Relink>> found) {
                    m_relinks = std::move(found.second);

                    m_relink->setVisible(!m_relinks.empty());
                    list(m_found.emplace(std::move(found.first)));
                });
        }
    }

    void list(Problems problems) {
        const std::string shownFile = levelFile(m_workspace.levelName());
        std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
            return std::pair(problem.severity, problem.file != shownFile);
        });
        setWindowTitle(problems.empty() ? QString("Problems")
                                        : QString("Problems (%1)").arg(problems.size()));
        problems.resize(std::min(problems.size(), mostListed));
        if (std::exchange(m_shownFile, shownFile) == shownFile && problems == m_problems &&
            m_list->count() > 0) {
            return;
        }
        m_problems = std::move(problems);
        m_list->clear();
        // More than a share of a low window would push its foot off the screen.
        m_list->setMinimumHeight(
            m_problems.size() > 1 ? std::min(roomForSeveral, window()->height() / 5) : 0);
        for (const Problem& problem : m_problems) {
            auto* item =
                new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                                    inEditorsWords(problem, shownFile), m_list);
            item->setToolTip("<p>" + io::qt(problem.text()).toHtmlEscaped() + "</p>");
        }
        if (m_problems.empty()) {
            (new QListWidgetItem("No problems found.", m_list))->setFlags(Qt::NoItemFlags);
        }
    }

    void goTo(const QListWidgetItem* item) {
        if (const int row = m_list->row(item); row < std::ssize(m_problems)) {
            const Problem problem = m_problems[row];
            goToProblem(m_workspace, problem);
            emit m_workspace.feedback().said(inEditorsWords(problem));
        }
    }

    Workspace& m_workspace;
    QListWidget* m_list = new QListWidget;
    QPushButton* m_relink = new QPushButton("Relink moved files…");
    std::vector<Relink> m_relinks;
    std::optional<Problems> m_found;
    /// As they are listed.
    Problems m_problems;
    std::string m_shownFile;
    QTimer m_settle;
    BackgroundJobs m_background;
};

} // namespace

QWidget* problemsPanel(Workspace& workspace) {
    return new ProblemsPanel(workspace);
}

} // namespace pr::editor
