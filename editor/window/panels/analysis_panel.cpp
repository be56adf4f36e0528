#include "desktop/files.h"
#include "window/panels/panels.h"
#include "window/widgets/difficulty_chart.h"
#include "window/widgets/helpers.h"
#include "window/widgets/pace_chart.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace pr::editor {
namespace {

constexpr int progressMilliseconds = 100;

QString tableOf(const bot::Analysis& analysis) {
    QString table = "<table width='100%'><tr><td>The bot</td><td align='right'>wins</td><td "
                    "align='right'>time</td><td align='right'>score</td></tr>";
    for (int skill = 1; skill <= bot::skillCount; ++skill) {
        const bot::Trials& trials = analysis.trials[skill - 1];
        const QString wins =
            analysis.solution
                ? QString("<b>%1%</b> ±%2").arg(trials.winPercent()).arg(trials.margin())
                : "–";
        table += QString("<tr><td style='color:%1'>Skill %2</td><td align='right'>%3</td><td "
                         "align='right'>%4</td><td align='right'>%5</td></tr>")
                     .arg(DifficultyChart::colourOf(skill).name(), QString::number(skill), wins,
                          io::qt(sim::clockText(trials.ticks)), QString::number(trials.score));
    }
    return table + "</table>";
}

QString warningsOf(const bot::Analysis& analysis) {
    QString text;
    for (const std::string& warning : {analysis.luck, analysis.blindWarning()}) {
        text += warning.empty()
                    ? ""
                    : "<br><b style='color:#ffb347'>Warning:</b> " + io::qt(warning) + ".";
    }
    return text;
}

QString causesOf(const bot::Trials& trials) {
    constexpr std::size_t mostShown = 4;
    QStringList lines;
    for (const auto& [cause, count] :
         std::span(trials.causes).first(std::min(mostShown, trials.causes.size()))) {
        lines << QString::number(count) + " × " + io::qt(cause);
    }
    return lines.isEmpty() ? "It lost no life." : "Lives lost:\n" + lines.join('\n');
}

QString verdictOf(const AnalysisRunner::Result* result) {
    if (!result) {
        return "A solver looks for a win, and a bot plays the level 100 times at each of three "
               "skills.";
    }
    const auto& solution = result->analysis.solution;
    const QString verdict =
        !solution ? "An endless level has no win to find."
                  : (solution->isWon ? "<b>Winnable:</b> " : "<b>Solver:</b> ") +
                        io::qt(result->analysis.verdict()) + "." + warningsOf(result->analysis);
    return result->isStale ? "<b style='color:#ffb347'>Stale:</b> edited since.<br>" + verdict
                           : verdict;
}

class AnalysisPanel : public QScrollArea {
public:
    explicit AnalysisPanel(Workspace& workspace)
        : m_workspace(workspace), m_runner(workspace.document()) {
        addActions({makeAction(this, "&Analyse", "analyse", {Qt::Key_F7},
                               [this] { start({m_workspace.levelName()}); }),
                    makeAction(this, "Analyse the campai&gn", "", {Qt::SHIFT | Qt::Key_F7},
                               [this] { start(m_workspace.listedLevels()); })});
        layOut();
        connect(m_level, &QPushButton::clicked, actions()[0], &QAction::trigger);
        connect(m_campaign, &QPushButton::clicked, actions()[1], &QAction::trigger);
        connect(m_cancel, &QPushButton::clicked, &m_runner, &AnalysisRunner::cancel);
        connect(m_watch, &QPushButton::clicked, this,
                [this] { emit m_workspace.navigation().replayWanted(result()->analysis.replay); });
        connect(m_heat, &QComboBox::activated, this, &AnalysisPanel::refresh);
        connect(m_losses, &QListWidget::itemClicked, this, &AnalysisPanel::watchLoss);
        connect(m_losses, &QListWidget::itemActivated, this, &AnalysisPanel::watchLoss);
        connect(&m_runner, &AnalysisRunner::changed, this, &AnalysisPanel::refresh);
        connect(&m_runner, &AnalysisRunner::failed, &workspace.feedback(), &Feedback::reported);
        connect(&workspace, &Workspace::levelChanged, this, &AnalysisPanel::refresh);
        connect(&m_poll, &QTimer::timeout, this,
                [this] { m_progress->setValue(m_runner.percentDone()); });
        refresh();
    }

private:
    void layOut() {
        auto* content = new QWidget;
        auto* column = new QVBoxLayout(content);
        const auto addRow = [&](QWidget* first, QWidget* second) {
            auto* row = new QHBoxLayout;
            row->addWidget(first, 1);
            row->addWidget(second);
            column->addLayout(row);
        };
        column->setContentsMargins(6, 6, 6, 4);
        addRow(m_level, m_campaign);
        addRow(m_progress, m_cancel);
        column->addWidget(m_verdict);
        column->addWidget(m_table);
        addRow(m_heat, m_watch);
        column->addWidget(m_pace);
        column->addWidget(m_causes);
        column->addWidget(m_losses);
        column->addWidget(m_chart, 1);
        m_causes->setTextFormat(Qt::PlainText);
        m_causes->setWordWrap(true);
        m_losses->setObjectName("losses");
        m_losses->setToolTip("The bot's lost runs. Click one to watch it.");
        m_losses->setFixedHeight(5 * fontMetrics().lineSpacing());
        m_losses->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

        m_verdict->setObjectName("verdict");
        m_verdict->setWordWrap(true);
        m_table->setToolTip("<p>The bot's figures, not people's: its wins over 100 seeds with "
                            "their 95% margin, and its median time and score.</p>");
        m_heat->addItems({"No heat map", "Deaths, skill 1", "Deaths, skill 2", "Deaths, skill 3"});
        m_heat->setCurrentIndex(bot::middleSkill);
        for (QWidget* each :
             std::initializer_list<QWidget*>{m_level, m_campaign, m_cancel, m_watch, m_heat}) {
            each->setFocusPolicy(Qt::TabFocus);
        }
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    const AnalysisRunner::Result* result() const {
        return m_runner.resultOf(m_workspace.levelName());
    }

    void start(const Names& levels) {
        commitTyping();
        m_runner.start(levels);
    }

    /// Whose deaths are listed.
    int skill() const {
        return m_heat->currentIndex() > 0 ? m_heat->currentIndex() : bot::middleSkill;
    }

    void listLosses() {
        m_losses->clear();
        m_causes->clear();
        if (const AnalysisRunner::Result* shown = result()) {
            const bot::Trials& trials = shown->analysis.trials[skill() - 1];
            m_causes->setText(causesOf(trials));
            for (const bot::Attempt& run : trials.attempts) {
                if (!run.isWon) {
                    const std::string text = sim::clockText(run.ticks) + "  " + run.cause +
                                             " (seed " + std::to_string(run.seed) + ")";
                    (new QListWidgetItem(io::qt(text), m_losses))->setData(Qt::UserRole, run.seed);
                }
            }
        }
        m_losses->setVisible(m_losses->count() > 0);
    }

    void watchLoss(const QListWidgetItem* item) {
        constexpr sim::Ticks runUp = 5 * sim::ticksPerSecond;
        const sim::Replay loss = bot::replayOfBot(result()->analysis.replay.segments.front().stage,
                                                  skill(), item->data(Qt::UserRole).toUInt());
        emit m_workspace.navigation().replayWanted(
            loss, std::max(0, static_cast<int>(loss.segments.front().inputs.size()) - runUp));
    }

    void refresh() {
        const bool isBusy = m_runner.isBusy();
        m_level->setVisible(!isBusy);
        m_campaign->setVisible(!isBusy);
        m_progress->setVisible(isBusy);
        m_cancel->setVisible(isBusy);
        m_progress->setValue(m_runner.percentDone());
        if (isBusy) {
            m_poll.start(progressMilliseconds);
        } else {
            m_poll.stop();
        }

        const AnalysisRunner::Result* shown = result();
        const bool isSolved = shown && shown->analysis.solution;
        m_verdict->setText(verdictOf(shown));
        m_table->setText(shown ? tableOf(shown->analysis) : "");
        m_table->setEnabled(shown && !shown->isStale);
        m_heat->setVisible(shown != nullptr);
        m_watch->setVisible(isSolved);
        m_watch->setText(isSolved && shown->analysis.solution->isWon ? "Watch the win"
                                                                     : "Watch its best");
        m_pace->showPace(shown ? &shown->analysis.pace : nullptr);
        listLosses();
        m_chart->update();
        m_workspace.changeTraces([&](Workspace::Traces& traces) {
            traces.deaths = shown && !shown->isStale && m_heat->currentIndex() > 0
                                ? shown->analysis.trials[skill() - 1].deaths
                                : std::vector<Point>{};
        });
    }

    Workspace& m_workspace;
    AnalysisRunner m_runner;
    QTimer m_poll;
    QPushButton* m_level = new QPushButton("This level");
    QPushButton* m_campaign = new QPushButton("Whole campaign");
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_cancel = new QPushButton("Cancel");
    QLabel* m_verdict = new QLabel;
    QLabel* m_table = new QLabel;
    QComboBox* m_heat = new QComboBox;
    QPushButton* m_watch = new QPushButton;
    PaceChart* m_pace = new PaceChart;
    QLabel* m_causes = new QLabel;
    QListWidget* m_losses = new QListWidget;
    DifficultyChart* m_chart = new DifficultyChart(m_workspace, m_runner);
};

} // namespace

QWidget* analysisPanel(Workspace& workspace) {
    return new AnalysisPanel(workspace);
}

} // namespace pr::editor
