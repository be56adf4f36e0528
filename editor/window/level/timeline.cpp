#include "window/level/timeline.h"

#include "bot/analysis.h"
#include "desktop/files.h"
#include "modes/registry.h"
#include "player/view/run_view.h"
#include "window/widgets/helpers.h"

#include <QAction>
#include <QProxyStyle>

namespace pr::editor {
namespace {

constexpr int followMilliseconds = 500;
/// The slider's range while there is no run to give it one.
constexpr int blankRange = 1000;

/// A click on the groove goes straight there.
class JumpingSlider : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_Slider_AbsoluteSetButtons
                   ? int{Qt::LeftButton}
                   : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

QString captionOf(const Rewind& rewind) {
    static constexpr std::array endings{"F5 takes over.", "Won.", "Lost."};
    const sim::Status status = rewind.run().game().status();
    return rewind.tick() == 0 ? "Drag to see any moment."
                              : QString("%1, tick %2. %3")
                                    .arg(io::qt(sim::clockText(status.ticks)))
                                    .arg(status.ticks)
                                    .arg(endings[static_cast<int>(status.outcome)]);
}

} // namespace

Timeline::Timeline(Workspace& workspace, Playtest& playtest)
    : m_workspace(workspace), m_playtest(playtest) {
    const auto command = [this](const QString& text, const char* iconName, const QKeySequence& key,
                                const std::function<void(Rewind&)>& change) {
        return makeAction(this, text, iconName, {key}, [this, change] { move(change); });
    };
    m_commands = {
        makeAction(this, "Pause &here, to rewind or edit", "pause", {Qt::Key_F6},
                   [this] { pause(); }),
        command("Back to the &start", "first", Qt::Key_Home,
                [](Rewind& rewind) { rewind.seek(0); }),
        command("One tick &back", "left", Qt::Key_Comma,
                [](Rewind& rewind) { rewind.seek(rewind.tick() - 1); }),
        command("One tick &forward", "right", Qt::Key_Period,
                [](Rewind& rewind) { rewind.stepForward(); }),
        command("Watch the last r&un", "watch", Qt::SHIFT | Qt::Key_F5, [this](Rewind& rewind) {
            emit m_workspace.navigation().replayWanted(rewind.whole());
        })};
    m_commands << makeAction(this, "Show the sol&ver's play instead", "analyse", {}, [this] {
        m_playtest.stop();
        m_rewind.reset();
        seek(0);
    });
    setIconSize({16, 16});
    addActions(m_commands);
    addWidget(m_slider);
    addWidget(m_label);

    auto* style = new JumpingSlider;
    style->setParent(this);
    m_slider->setStyle(style);
    m_slider->setObjectName("timeline");
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setPageStep(sim::ticksPerSecond);
    m_slider->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_label->setContentsMargins(8, 0, 4, 0);
    m_label->setFixedWidth(fontMetrics().horizontalAdvance("88:88, tick 88888. F5 takes over. ") +
                           12);
    connect(m_slider, &QSlider::valueChanged, this, &Timeline::seek);

    connect(&playtest, &Playtest::ran, this,
            [this](std::shared_ptr<const Pack> pack, const sim::Replay& run) {
                m_rewind = std::make_shared<Rewind>(std::move(pack), run.segments.back());
                m_isSolvers = false;
                m_isBehind = true;
            });
    connect(&playtest, &Playtest::playingChanged, this, &Timeline::refresh);
    connect(&workspace, &Workspace::levelChanged, this, &Timeline::followEdit);
    connect(&workspace.document(), &Document::assetsChanged, this, &Timeline::followEdit);
    connect(&workspace.document(), &Document::assetsChanged, this, &Timeline::showNewArt);
    connect(&workspace.navigation(), &Navigation::replayWanted, this, &Timeline::watch);
    connect(&workspace.document(), &Document::opened, this, [this] {
        m_playtest.stop();
        m_rewind.reset();
        refresh();
    });
    m_follow.setInterval(followMilliseconds);
    connect(&m_follow, &QTimer::timeout, this, &Timeline::refresh);
    refresh();
}

void Timeline::play() {
    const bool takesOver = m_rewind && m_rewind->tick() > 0 && !m_isBehind &&
                           m_rewind->run().game().status().outcome == sim::Outcome::Running;
    m_playtest.play(document().assembleLevel(m_workspace.levelName()), m_workspace.levelName(),
                    takesOver ? std::optional(m_rewind->run().record()) : std::nullopt);
}

std::shared_ptr<const Rewind> Timeline::currentRun() {
    if (m_workspace.levelName().empty()) {
        throw Error(projectFile, "", "it has no level to show");
    }
    move([](Rewind&) {});
    if (!m_rewind || m_isBehind) {
        letSolverPlay();
        refresh();
    }
    return m_rewind;
}

void Timeline::pause() {
    const sim::Ticks tick = m_playtest.isPlaying()
                                ? m_playtest.game()->gameContext().playedRunView()->run().ticks()
                                : limits::replayTicks;
    move([tick](Rewind& rewind) { rewind.seek(tick); });
}

void Timeline::watch(const sim::Replay& replay, sim::Ticks from) {
    m_playtest.stop();
    if (Problems problems; !attempt(problems, [&] {
            m_playtest.watch(document().assembleLevel(replay.segments.front().stage->name), replay,
                             from);
        })) {
        emit m_workspace.feedback().reported(problems);
    }
}

void Timeline::showNewArt() {
    if (m_playtest.isPlaying() && m_workspace.project().levels.contains(m_playtest.level())) {
        Problems shownInTheirPanel;
        attempt(shownInTheirPanel,
                [this] { m_playtest.showArtOf(document().assembleLevel(m_playtest.level())); });
    }
}

void Timeline::move(const std::function<void(Rewind&)>& change) {
    m_playtest.stop();
    if (m_rewind && m_workspace.project().levels.contains(m_rewind->level())) {
        m_workspace.showLevel(m_rewind->level());
        Problems problems;
        if (m_isBehind && attempt(problems, [this] {
                if (m_isSolvers) {
                    letSolverPlay();
                } else {
                    m_rewind->restage(
                        std::make_shared<Pack>(document().assembleLevel(m_rewind->level())));
                }
            })) {
            m_isBehind = false;
        }
        if (m_isBehind) {
            m_rewind->seek(0);
            emit m_workspace.feedback().said("The run cannot be shown while the level has errors.");
        } else {
            change(*m_rewind);
        }
    }
    refresh();
}

void Timeline::letSolverPlay() {
    constexpr sim::Ticks longest = 4 * 60 * sim::ticksPerSecond;
    const auto pack = std::make_shared<Pack>(document().assembleLevel(m_workspace.levelName()));
    const auto stage = sim::stageOf(*pack, m_workspace.levelName());
    const sim::Segment run =
        sim::isEndless(stage->settings)
            ? bot::replayOfBot(stage, bot::skillCount, 1, longest).segments.front()
            : sim::Segment{stage,
                           {},
                           bot::solve(*sim::findMode(stage->mode)->start(stage, {}), longest, {},
                                      {2 * longest})
                               .inputs};
    const sim::Ticks tick = m_rewind ? m_rewind->tick() : 0;
    m_rewind = std::make_shared<Rewind>(pack, run);
    m_rewind->seek(tick);
    m_isSolvers = true;
    m_isBehind = false;
}

void Timeline::seek(int tick) {
    if (!m_rewind && !m_playtest.isPlaying()) {
        if (Problems problems; !attempt(problems, [this] { letSolverPlay(); })) {
            emit m_workspace.feedback().said("The level cannot be played while it has errors.");
        }
        tick = m_rewind ? m_rewind->length() * tick / blankRange : 0;
    }
    move([tick](Rewind& rewind) { rewind.seek(tick); });
}

void Timeline::followEdit() {
    m_isBehind = true;
    if (m_rewind && m_rewind->level() != m_workspace.levelName()) {
        m_rewind.reset();
    }
    // Only a moment that is on the canvas is worth the time that this takes.
    if (m_rewind && m_rewind->tick() > 0 && !m_playtest.isPlaying()) {
        move([](Rewind&) {});
    } else {
        refresh();
    }
}

void Timeline::refresh() {
    const bool isPlaying = m_playtest.isPlaying();
    const QSignalBlocker quiet(m_slider);
    for (QAction* action : m_commands) {
        action->setEnabled(isPlaying || m_rewind);
    }
    m_slider->setEnabled(m_workspace.schema() && document().assets());
    if (isPlaying) {
        const sim::Run& run = m_playtest.game()->gameContext().runView()->run();
        m_slider->setRange(0, run.length());
        m_slider->setValue(run.ticks());
        m_label->setText(io::qt(sim::clockText(run.ticks())) + ". F6 pauses here.");
        m_follow.start();
        return;
    }
    m_follow.stop();
    m_slider->setRange(0, m_rewind ? m_rewind->length() : blankRange);
    m_slider->setValue(m_rewind ? m_rewind->tick() : 0);
    m_label->setText(m_rewind ? captionOf(*m_rewind) : "Drag to see any moment.");
    m_workspace.changeTraces([this](Workspace::Traces& traces) {
        traces.rewind =
            m_rewind && m_rewind->level() == m_workspace.levelName() ? m_rewind : nullptr;
    });
}

} // namespace pr::editor
