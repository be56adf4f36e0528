#pragma once

#include "player/context.h"
#include "player/frame_times.h"
#include "qt/devices/speaker.h"
#include "qt/render/gl_renderer.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace pr::player {

/// The game's window, which is also the editor's playtest: it paces the frames, and passes
/// Qt's and SDL's input on to a shell.
class GameWidget : public QOpenGLWidget {
public:
    explicit GameWidget(QWidget* parent = nullptr, Clock clock = steadyTime);
    ~GameWidget() override;

    /// Starts a shell with no screen yet. `onQuit` is called when the player wants to leave.
    Context& open(std::shared_ptr<const Pack> pack, PlayerOptions options,
                  std::function<void()> onQuit);
    /// Ends the shell, and lets go of the sound device.
    void stop();
    /// Null unless one is open.
    Context* gameContext() { return m_gameContext.get(); }
    const FrameTimes& frameTimes() const { return m_frameTimes; }

    /// Whether moving pictures bypass Qt's composing. Known once the widget has been shown.
    bool drawsStraight() const { return m_drawsStraight; }
    /// As it is everywhere but in software OpenGL on X11.
    void alwaysDrawThroughQt() { m_drawsStraight = false; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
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
    void runTicks();
    void scheduleFrame();
    void presentFrame();
    void pollGamepads();
    /// Whether its window has the keyboard, or the one that it is set into.
    bool isInFront() const;
    void releaseRenderer();
    /// Hands something to the shell, if there is one, and shows the result.
    void tell(const std::function<void(Context&)>& what);
    picture::DeviceSize deviceSize() const;
    picture::DevicePoint onDevice(QPointF position) const;
    Time screenPeriod() const;

    Clock m_clock;
    FixedStep m_step;
    /// Whether the last frame was animated, so that the time since then counts.
    bool m_isRunning = false;
    bool m_drawsStraight = true;
    Time m_lastFrame{};
    Time m_nextFrame{};
    QTimer m_frameTimer;
    FrameTimes m_frameTimes;
    bool m_showsFrameTimes = false;

    std::unique_ptr<Context> m_gameContext;
    std::unique_ptr<devices::Speaker> m_speaker;
    std::unique_ptr<devices::Gamepads> m_gamepads;
    QTimer m_gamepadTimer;
    QTimer m_speakerTimer;
    /// The source and time stamp of the latest key release.
    std::pair<int, quint64> m_lastRelease;
    int m_wheelTurn = 0;

    picture::Picture m_picture;
    std::unique_ptr<render::GlRenderer> m_renderer;
};

} // namespace pr::player
