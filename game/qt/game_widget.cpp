#include "qt/game_widget.h"

#include "model/pack.h"
#include "model/project.h"
#include "qt/render/display.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QScreen>
#include <QWindow>

namespace pr::player {
namespace {

using namespace std::chrono_literals;

/// Between frames of a still screen: often enough for a menu, or to notice a new gamepad.
constexpr auto pollWithGamepad = 25ms;
constexpr auto pollWithout = 250ms;
constexpr auto speakerCheck = 2s;

int sourceOf(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? static_cast<int>(event.nativeScanCode()) : event.key();
}

QString droppedFile(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

GameWidget::GameWidget(QWidget* parent, Clock clock)
    : QOpenGLWidget(parent), m_clock(std::move(clock)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    // Every frame replaces all pixels, so Qt need not clear them first.
    setUpdateBehavior(PartialUpdate);
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &GameWidget::presentFrame);
    connect(&m_gamepadTimer, &QTimer::timeout, this, &GameWidget::pollGamepads);
    connect(&m_speakerTimer, &QTimer::timeout, this, [this] { m_speaker->reconnect(); });
    connect(this, &QOpenGLWidget::frameSwapped, this, &GameWidget::scheduleFrame);
}

GameWidget::~GameWidget() {
    if (context()) {
        context()->disconnect(this);
    }
    releaseRenderer();
}

Context& GameWidget::open(std::shared_ptr<const Pack> pack, PlayerOptions options,
                          std::function<void()> onQuit) {
    stop();
    setAcceptDrops(!options.isPlaytest);
    const auto setFullScreen = [this, isOwnWindow = !options.isPlaytest](bool on) {
        if (isOwnWindow) {
            setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
        }
    };
    const auto browse = [this] {
        return QFileDialog::getOpenFileName(this, "Open a pack", {}, "Packs (*.raiders)");
    };
    m_gameContext = std::make_unique<Context>(std::move(pack), std::move(options),
                                              Host{std::move(onQuit), setFullScreen, browse});
    setFullScreen(m_gameContext->settings()->fullScreen);
    m_speaker = std::make_unique<devices::Speaker>(m_gameContext->mixer());
    m_gamepads = std::make_unique<devices::Gamepads>();
    m_gamepadTimer.start(pollWithGamepad);
    m_speakerTimer.start(speakerCheck);
    update();
    return *m_gameContext;
}

void GameWidget::stop() {
    m_gamepadTimer.stop();
    m_speakerTimer.stop();
    m_gamepads.reset();
    m_speaker.reset();
    m_gameContext.reset();
    m_isRunning = false;
}

void GameWidget::initializeGL() {
    m_renderer = std::make_unique<render::GlRenderer>();
    m_drawsStraight = m_drawsStraight && windowHandle() && render::isSoftwareOnX11();
    if (m_drawsStraight) {
        windowHandle()->installEventFilter(this);
    }
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GameWidget::releaseRenderer);
}

void GameWidget::releaseRenderer() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

picture::DeviceSize GameWidget::deviceSize() const {
    const QSize pixels = size() * devicePixelRatio();
    return {pixels.width(), pixels.height()};
}

/// Qt answers an expose with the last picture that went through it, so it gets the present one.
bool GameWidget::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Expose && m_isRunning && m_renderer) {
        makeCurrent();
        m_renderer->draw(m_picture, deviceSize());
        context()->functions()->glFinish();
    }
    return QOpenGLWidget::eventFilter(watched, event);
}

void GameWidget::paintGL() {
    const picture::DeviceSize surface = deviceSize();
    m_picture.reset({});
    if (m_gameContext) {
        runTicks();
        m_gameContext->draw(m_picture, surface, m_step.moment(), [this](ui::Pen& pen) {
            if (m_showsFrameTimes) {
                m_frameTimes.draw(pen);
            }
        });
        m_isRunning = m_gameContext->top().isAnimated();
    }
    m_renderer->draw(m_picture, surface);
}

void GameWidget::runTicks() {
    const Time now = m_clock();
    if (m_isRunning) {
        m_frameTimes.add(now - m_lastFrame, screenPeriod());
    } else {
        m_step.restart(now);
        m_nextFrame = now;
    }
    m_lastFrame = now;
    for (int due = m_step.advance(now); due > 0 && m_gameContext->top().isAnimated(); --due) {
        m_gameContext->tick();
    }
}

Time GameWidget::screenPeriod() const {
    constexpr double usualRate = 60;
    constexpr double lowestRate = 24;
    const double rate = screen()->refreshRate();
    return std::chrono::duration_cast<Time>(1.0s / (rate < lowestRate ? usualRate : rate));
}

/// With vsync the swap has already waited, and the next frame is due. Without it, the timer keeps
/// the loop from spinning.
void GameWidget::scheduleFrame() {
    if (!m_gameContext) {
        return;
    }
    if (const auto shape = m_gameContext->needsPointer() ? Qt::ArrowCursor : Qt::BlankCursor;
        cursor().shape() != shape) {
        setCursor(shape);
    }
    setAttribute(Qt::WA_InputMethodEnabled, m_gameContext->top().takesText());
    setWindowTitle(QString::fromStdString(m_gameContext->pack()->project.title));
    if (m_isRunning) {
        const Time now = m_clock();
        m_nextFrame =
            std::clamp(m_nextFrame + screenPeriod(), now - screenPeriod(), now + screenPeriod());
        m_frameTimer.start(std::chrono::duration_cast<std::chrono::milliseconds>(
            std::max(Time{}, m_nextFrame - now)));
        pollGamepads();
    }
}

/// Qt shows an OpenGL widget by drawing two more full-size layers, which in software OpenGL takes
/// longer than a frame. So there, while the game moves, it draws straight into its window instead.
/// That is outside Qt's documented use, and only safe on X11: under Wayland the window's
/// framebuffer may belong to another context.
void GameWidget::presentFrame() {
    QWindow* surface = windowHandle();
    if (m_drawsStraight && m_isRunning && surface->isExposed() && context()->makeCurrent(surface)) {
        context()->functions()->glBindFramebuffer(GL_FRAMEBUFFER,
                                                  context()->defaultFramebufferObject());
        paintGL();
        context()->swapBuffers(surface);
        if (m_isRunning) {
            emit frameSwapped();
            return;
        }
    }
    // A still picture goes through Qt, which then has it for whenever the window is uncovered.
    update();
}

void GameWidget::tell(const std::function<void(Context&)>& what) {
    if (m_gameContext) {
        what(*m_gameContext);
        if (!m_isRunning) {
            update();
        }
    }
}

bool GameWidget::isInFront() const {
    const QWindow* focus = QGuiApplication::focusWindow();
    const QWindow* own = window()->windowHandle();
    return focus && own && (focus == own || focus == own->parent());
}

void GameWidget::pollGamepads() {
    for (const devices::PadEvent& event : m_gamepads->poll()) {
        if (event.type != devices::PadEvent::Type::Pressed || isInFront()) {
            tell([&](Context& gameContext) { gameContext.padChanged(event); });
        }
    }
    m_gamepadTimer.setInterval(m_gamepads->isEmpty() ? pollWithout : pollWithGamepad);
}

void GameWidget::keyPressEvent(QKeyEvent* event) {
    // Under load Qt misses repeats. They show as a release and a press with one time stamp.
    const bool isRepeat =
        event->isAutoRepeat() || (event->timestamp() != 0 &&
                                  m_lastRelease == std::pair(sourceOf(*event), event->timestamp()));
    const bool isAltEnter = event->key() == Qt::Key_Return && event->modifiers() == Qt::AltModifier;
    tell([&](Context& gameContext) {
        if (event->key() == Qt::Key_Q && event->modifiers().testFlag(Qt::ControlModifier)) {
            gameContext.host().quit();
        } else if (event->key() == Qt::Key_F3) {
            m_showsFrameTimes = m_showsFrameTimes != !isRepeat;
        } else {
            gameContext.keyPressed({isAltEnter ? int{Qt::Key_F11} : event->key(), event->text(),
                                    sourceOf(*event), isRepeat});
        }
    });
}

void GameWidget::keyReleaseEvent(QKeyEvent* event) {
    m_lastRelease = {sourceOf(*event), event->timestamp()};
    if (m_gameContext && !event->isAutoRepeat()) {
        m_gameContext->keyReleased(sourceOf(*event));
    }
}

void GameWidget::inputMethodEvent(QInputMethodEvent* event) {
    tell([&](Context& gameContext) { gameContext.keyPressed({.text = event->commitString()}); });
}

picture::DevicePoint GameWidget::onDevice(QPointF position) const {
    return {qRound(position.x() * devicePixelRatio()), qRound(position.y() * devicePixelRatio())};
}

void GameWidget::mouseMoveEvent(QMouseEvent* event) {
    tell([&](Context& gameContext) { gameContext.pointer(onDevice(event->position()), false); });
}

void GameWidget::mousePressEvent(QMouseEvent* event) {
    tell([&](Context& gameContext) {
        if (event->button() == Qt::LeftButton) {
            gameContext.pointer(onDevice(event->position()), true);
        } else if (event->button() == Qt::RightButton) {
            gameContext.command(Command::Back);
        }
    });
}

void GameWidget::mouseReleaseEvent(QMouseEvent* /*event*/) {
    tell([](Context& gameContext) { gameContext.pointerReleased(); });
}

void GameWidget::wheelEvent(QWheelEvent* event) {
    m_wheelTurn += event->angleDelta().y();
    if (std::abs(m_wheelTurn) >= QWheelEvent::DefaultDeltasPerStep) {
        tell([&](Context& gameContext) {
            gameContext.command(m_wheelTurn > 0 ? Command::Up : Command::Down);
        });
        m_wheelTurn = 0;
    }
}

void GameWidget::focusOutEvent(QFocusEvent* /*event*/) {
    tell([](Context& gameContext) { gameContext.interrupt(); });
}

void GameWidget::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void GameWidget::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    tell([&](Context& gameContext) { gameContext.tryPack(droppedFile(*event->mimeData())); });
}

} // namespace pr::player
