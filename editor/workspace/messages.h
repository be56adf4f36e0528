#pragma once

#include "model/problem.h"
#include "run/replay.h"

#include <QObject>

namespace pr::editor {

/// What a panel has to tell the user. The main window decides where that shows.
class Feedback : public QObject {
    Q_OBJECT

signals:
    /// In passing.
    void said(const QString& message);
    /// Errors, or else warnings, that stay until they are closed.
    void reported(const pr::Problems& problems);
};

/// What one panel wants another to bring into view.
class Navigation : public QObject {
    Q_OBJECT

signals:
    void levelWanted();
    /// Of the level that is shown.
    void placeWanted(std::optional<pr::Point> place);
    /// The same, but without pointing at it.
    void viewWanted(pr::Point centre);
    /// The chosen part or the brush's kind, with its properties.
    void kindWanted();
    /// The current one, with its properties.
    void waveWanted();
    void spriteWanted();
    /// The field for `key`, in the dock or tab of this name. `subject` is what a tab is to show for
    /// it: a mode, a sprite or a sound.
    void fieldWanted(const QString& panel, const std::string& key, const std::string& subject = {});
    void replayWanted(const pr::sim::Replay& replay, int fromTick = 0);
};

} // namespace pr::editor
