#pragma once

#include "model/pack.h"
#include "qt/game_widget.h"

#include <QStackedWidget>

namespace pr::editor {

/// Shows the canvas, or over it the game's own widget. That is a window of its own, set into the
/// editor's: as a plain child it would make Qt draw the whole editor through OpenGL, which takes
/// most of a frame where OpenGL is software. On Windows such a window may stay blank, so there it
/// is a plain child.
class Playtest : public QStackedWidget {
    Q_OBJECT

public:
    /// `userFolder` holds the player's settings.
    Playtest(QWidget* canvas, QString userFolder);
    ~Playtest() override;

    /// With `soFar`, play goes on from the end of that.
    void play(Pack pack, const std::string& level, const std::optional<sim::Replay>& soFar = {});
    void watch(Pack pack, const sim::Replay& replay, sim::Ticks from);
    /// The game goes on with the pack's art; its rules apply from the next new game.
    void showArtOf(Pack pack);
    void stop();
    const std::string& level() const { return m_level; }
    bool isPlaying() const { return currentIndex() != 0; }
    /// Null until it has been needed.
    player::GameWidget* game() const { return m_game.get(); }

signals:
    void playingChanged(bool isPlaying);
    /// Before it stops, if any tick was played or watched.
    void ran(std::shared_ptr<const pr::Pack> pack, const pr::sim::Replay& run);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void prepareGame();
    void placeGame();
    player::Context& open(Pack pack, const std::string& level);
    void showGame();

    QString m_userFolder;
    std::string m_level;
    /// Keeps the game's place, and the focus, and hands it the keys.
    QWidget* m_stage = new QWidget;
    std::unique_ptr<player::GameWidget> m_game;
};

} // namespace pr::editor
