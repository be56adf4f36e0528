#pragma once

#include "player/player.h"
#include "qt/desktop_host.h"
#include "qt/devices/gamepads.h"
#include "qt/devices/speaker.h"
#include "qt/render/display.h"
#include "qt/render/gl_view.h"

#include <QTimer>

namespace pr::player {

/// The game's window, which is also the editor's playtest: it paces the frames, and passes
/// Qt's and SDL's input on to a Player. An OpenGL widget fills it, or it draws in software.
class GameWidget : public QWidget {
public:
    explicit GameWidget(QWidget* parent = nullptr, Clock clock = steadyTime,
                        bool usesOpenGl = render::hasOpenGl());

    /// Starts a player with no screen yet. `onQuit` is called when the user wants to leave. Without
    /// `userFolder`, no scores or settings are kept.
    Context& open(std::shared_ptr<const Pack> pack, PlayerOptions options,
                  std::function<void()> onQuit, const QString& userFolder = {});
    /// Ends the player, and lets go of the sound device.
    void stop();
    /// Only after open().
    Player& player() { return *m_player; }
    Context& gameContext() { return m_player->context(); }

    /// Asks for a new frame.
    void redraw();
    std::int64_t framesShown() const { return m_framesShown; }
    /// Null if it draws in software.
    render::GlView* glView() const { return m_glView.get(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const picture::Picture& nextPicture();
    void scheduleFrame();
    void presentFrame();
    void pollGamepads();
    /// Whether its window has the keyboard, or the one that it is set into.
    bool isInFront() const;
    /// Hands something to the player, if there is one, and shows the result.
    void tell(const std::function<void()>& what);
    void openPackFile(const QString& path);
    void point(const QMouseEvent& event, PointerEvent::Phase phase);
    bool isRunning() const { return m_player && m_player->isRunning(); }

    Time screenPeriod() const;

    Clock m_clock;
    std::int64_t m_framesShown = 0;
    Time m_nextFrame{};
    QTimer m_frameTimer;

    std::unique_ptr<DesktopHost> m_host;
    std::unique_ptr<Player> m_player;
    std::unique_ptr<devices::Speaker> m_speaker;
    std::unique_ptr<devices::Gamepads> m_gamepads;
    QTimer m_gamepadTimer;
    QTimer m_speakerTimer;
    /// The source and time stamp of the latest key release.
    std::pair<int, quint64> m_lastRelease;
    int m_wheelTurn = 0;

    picture::Picture m_picture;
    Image m_softwarePixels;
    std::unique_ptr<render::GlView> m_glView;
};

} // namespace pr::player
