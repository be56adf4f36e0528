#pragma once

#include "window/level/playtest.h"
#include "workspace/workspace.h"

#include <QLabel>
#include <QSlider>
#include <QTimer>
#include <QToolBar>

namespace pr::editor {

/// The bar under the canvas that starts a playtest, and rewinds the last one. Before there is one,
/// it shows the solver's play.
class Timeline : public QToolBar {
public:
    Timeline(Workspace& workspace, Playtest& playtest);

    /// Plays the level, from the rewound moment if there is one. Throws if it has errors.
    void play();
    /// The last playtest over the level as it is now, or else the solver's play. Throws if the
    /// level
    /// has errors.
    std::shared_ptr<const Rewind> currentRun();
    /// For the menu.
    const QList<QAction*>& commands() const { return m_commands; }

private:
    Document& document() const { return m_workspace.document(); }
    void pause();
    void watch(const sim::Replay& replay, sim::Ticks from);
    void showNewArt();
    /// Does something with the run, brought up to date, and shows the result.
    void move(const std::function<void(Rewind&)>& change);
    /// Throws if the level has errors.
    void letSolverPlay();
    void seek(int tick);
    void followEdit();
    void refresh();

    Workspace& m_workspace;
    Playtest& m_playtest;

    std::shared_ptr<Rewind> m_rewind;
    /// The level has been edited since the run was last laid over it.
    bool m_isBehind = false;
    /// The run is the solver's, which plays anew after each edit.
    bool m_isSolvers = false;

    QList<QAction*> m_commands;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_label = new QLabel;
    QTimer m_follow;
};

} // namespace pr::editor
