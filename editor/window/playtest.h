#pragma once

#include "app/game_widget.h"

#include <QStackedWidget>

namespace pr::editor {

/// Shows the canvas, or in its place the game's own widget.
class Playtest : public QStackedWidget {
    Q_OBJECT

public:
    /// `userFolder` holds the player's settings.
    Playtest(QWidget* canvas, QString userFolder);

    /// Throws if the game cannot be drawn on this display.
    void play(Pack pack, const std::string& level);
    void stop();
    bool isPlaying() const { return currentIndex() != 0; }
    /// Null without OpenGL.
    app::GameWidget* game() const { return m_game; }

signals:
    void playingChanged(bool isPlaying);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString m_userFolder;
    std::optional<Problem> m_openGlProblem;
    app::GameWidget* m_game = nullptr;
};

} // namespace pr::editor
