#include "document/all_problems.h"
#include "window/panels/panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"

#include <QListWidget>

namespace pr::editor {
namespace {

constexpr int settleMilliseconds = 150;
constexpr std::size_t mostListed = 500;

/// Checks the project in the background after each edit. Its window title counts what it finds.
class ProblemsPanel : public QListWidget {
public:
    explicit ProblemsPanel(Workspace& workspace) : m_workspace(workspace) {
        setObjectName("problems");
        setWordWrap(true);
        setAlternatingRowColors(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setTextElideMode(Qt::ElideNone);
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
        connect(this, &QListWidget::itemClicked, this, &ProblemsPanel::goTo);
        connect(this, &QListWidget::itemActivated, this, &ProblemsPanel::goTo);
    }

    QSize sizeHint() const override { return {200, 70}; }

private:
    void check() {
        const Document& document = m_workspace.document();
        if (m_background.isBusy()) {
            m_settle.start();
        } else if (document.assets()) {
            m_background.run(
                [project = document.project(), assets = document.assets(),
                 read = document.readingProblems()] {
                    return findAllProblems(project, assets, read);
                },
                [this](Problems problems) { list(m_found.emplace(std::move(problems))); });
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
            count() > 0) {
            return;
        }
        m_problems = std::move(problems);
        clear();
        for (const Problem& problem : m_problems) {
            const std::string where = (problem.file == shownFile ? "" : problem.file + ": ") +
                                      (problem.place.empty() ? "" : problem.place + ": ");
            auto* item =
                new QListWidgetItem(icon(problem.severity == Severity::Error ? "error" : "warning"),
                                    io::qt(where + problem.cause), this);
            item->setToolTip("<p>" + io::qt(problem.text()).toHtmlEscaped() + "</p>");
        }
        if (m_problems.empty()) {
            (new QListWidgetItem("No problems found.", this))->setFlags(Qt::NoItemFlags);
        }
    }

    void goTo(const QListWidgetItem* item) {
        if (row(item) >= std::ssize(m_problems)) {
            return;
        }
        const Problem problem = m_problems[row(item)];
        for (const std::string& name : keysOf(m_workspace.project().levels)) {
            if (problem.file == levelFile(name)) {
                m_workspace.showLevel(name);
                emit m_workspace.navigation().placeWanted(problem.at);
            }
        }
        for (const std::string& name : m_workspace.project().kindNames()) {
            if (problem.file == kindsFile &&
                (problem.place + ".").starts_with("kinds." + name + ".")) {
                m_workspace.chooseKinds({name});
                emit m_workspace.navigation().kindWanted();
            }
        }
        emit m_workspace.feedback().said(io::qt(problem.text()));
    }

    Workspace& m_workspace;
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
