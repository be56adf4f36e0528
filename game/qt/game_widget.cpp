#include "qt/game_widget.h"

#include "desktop/system.h"
#include "model/pack.h"
#include "model/project.h"
#include "player/screens/screens.h"
#include "qt/render/software.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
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

/// As a KeyPress has it. A key's scan code is the same on every layout.
int placeOf(const QKeyEvent& event) {
    static constexpr std::string_view fromQ = "QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    constexpr quint32 codeOfQ = io::isWindows ? 16 : 24;
    const quint32 index = event.nativeScanCode() - codeOfQ;
    return event.nativeScanCode() == 0                   ? 0
           : index < fromQ.size() && fromQ[index] != '.' ? fromQ[index]
                                                         : -1;
}

QString droppedFile(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

GameWidget::GameWidget(QWidget* parent, Clock clock, bool usesOpenGl)
    : QWidget(parent), m_clock(std::move(clock)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &GameWidget::presentFrame);
    connect(&m_gamepadTimer, &QTimer::timeout, this, &GameWidget::pollGamepads);
    connect(&m_speakerTimer, &QTimer::timeout, this, [this] { m_speaker->reconnect(); });
    if (usesOpenGl) {
        m_glView = std::make_unique<render::GlView>(
            *this, [this]() -> const picture::Picture& { return nextPicture(); });
        connect(m_glView.get(), &QOpenGLWidget::frameSwapped, this, &GameWidget::scheduleFrame);
    }
}

Context& GameWidget::open(std::shared_ptr<const Pack> pack, PlayerOptions options,
                          std::function<void()> onQuit, const QString& userFolder) {
    stop();
    setAcceptDrops(!options.isPlaytest);
    m_host = std::make_unique<DesktopHost>(
        *this, DesktopHost::Setup{userFolder, !options.isPlaytest, m_clock, std::move(onQuit),
                                  [this](const QString& path) { openPackFile(path); }});
    m_player = std::make_unique<Player>(std::move(pack), options, *m_host);
    m_speaker = std::make_unique<devices::Speaker>(gameContext().mixer());
    m_gamepads = std::make_unique<devices::Gamepads>();
    m_gamepadTimer.start(pollWithGamepad);
    m_speakerTimer.start(speakerCheck);
    redraw();
    return gameContext();
}

void GameWidget::stop() {
    m_gamepadTimer.stop();
    m_speakerTimer.stop();
    m_gamepads.reset();
    m_speaker.reset();
    m_player.reset();
}

void GameWidget::redraw() {
    (m_glView ? static_cast<QWidget*>(m_glView.get()) : this)->update();
}

const picture::Picture& GameWidget::nextPicture() {
    m_picture.reset({});
    if (m_player) {
        m_nextFrame = isRunning() ? m_nextFrame : m_clock();
        m_player->drawFrame(m_picture, render::deviceSizeOf(*this), screenPeriod(),
                            devicePixelRatio());
    }
    return m_picture;
}

void GameWidget::paintEvent(QPaintEvent* /*event*/) {
    if (!m_glView) {
        render::paintInSoftware(*this, nextPicture(), render::deviceSizeOf(*this), m_softwarePixels,
                                Colour::rgb(0));
        QTimer::singleShot(0, this, &GameWidget::scheduleFrame);
    }
}

void GameWidget::resizeEvent(QResizeEvent* /*event*/) {
    if (m_glView) {
        m_glView->resize(size());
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
    ++m_framesShown;
    if (!m_player) {
        return;
    }
    if (const auto shape = m_player->pointer().isNeeded() ? Qt::ArrowCursor : Qt::BlankCursor;
        cursor().shape() != shape) {
        setCursor(shape);
    }
    setAttribute(Qt::WA_InputMethodEnabled, gameContext().screens().top().takesText());
    setWindowTitle(QString::fromStdString(gameContext().pack()->project.title));
    if (isRunning()) {
        const Time now = m_clock();
        m_nextFrame =
            std::clamp(m_nextFrame + screenPeriod(), now - screenPeriod(), now + screenPeriod());
        m_frameTimer.start(std::chrono::duration_cast<std::chrono::milliseconds>(
            std::max(Time{}, m_nextFrame - now)));
        pollGamepads();
    }
}

void GameWidget::presentFrame() {
    if (m_glView && isRunning() && m_glView->drawStraight() && isRunning()) {
        scheduleFrame();
    } else {
        // A still picture goes through Qt, which then has it for whenever the window is uncovered.
        redraw();
    }
}

void GameWidget::openPackFile(const QString& path) {
    tell([&] { openPack(gameContext(), QFileInfo(path).absoluteFilePath().toStdString()); });
}

void GameWidget::tell(const std::function<void()>& what) {
    if (m_player) {
        what();
        if (!isRunning()) {
            redraw();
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
            tell([&] { m_player->input().padChanged(event); });
        }
    }
    m_gamepadTimer.setInterval(m_gamepads->isEmpty() ? pollWithout : pollWithGamepad);
}

void GameWidget::keyPressEvent(QKeyEvent* event) {
    // Under load Qt misses repeats. They show as a release and a press with one time stamp.
    const bool isRepeat =
        event->isAutoRepeat() || (event->timestamp() != 0 &&
                                  m_lastRelease == std::pair(sourceOf(*event), event->timestamp()));
    tell([&] {
        m_player->input().keyPressed({event->key(), event->text().toStdString(), sourceOf(*event),
                                      isRepeat, event->modifiers().testFlag(Qt::ControlModifier),
                                      event->modifiers() == Qt::AltModifier, placeOf(*event)});
    });
}

void GameWidget::keyReleaseEvent(QKeyEvent* event) {
    m_lastRelease = {sourceOf(*event), event->timestamp()};
    if (m_player && !event->isAutoRepeat()) {
        m_player->input().keyReleased(sourceOf(*event));
    }
}

void GameWidget::inputMethodEvent(QInputMethodEvent* event) {
    tell([&] { m_player->input().keyPressed({.text = event->commitString().toStdString()}); });
}

void GameWidget::point(const QMouseEvent& event, PointerEvent::Phase phase) {
    const QPoint onDevice = (event.position() * devicePixelRatio()).toPoint();
    tell([&] { m_player->pointer().handle({phase, {onDevice.x(), onDevice.y()}}); });
}

void GameWidget::mouseMoveEvent(QMouseEvent* event) {
    point(*event, PointerEvent::Phase::Move);
}

void GameWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        point(*event, PointerEvent::Phase::Down);
    } else if (event->button() == Qt::RightButton) {
        tell([this] { m_player->input().rightClick(); });
    }
}

void GameWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        point(*event, PointerEvent::Phase::Up);
    }
}

void GameWidget::wheelEvent(QWheelEvent* event) {
    m_wheelTurn += event->angleDelta().y();
    if (std::abs(m_wheelTurn) >= QWheelEvent::DefaultDeltasPerStep) {
        tell([this] { m_player->input().turnWheel(m_wheelTurn > 0 ? -1 : 1); });
        m_wheelTurn = 0;
    }
}

void GameWidget::focusOutEvent(QFocusEvent* /*event*/) {
    tell([this] { gameContext().screens().interrupt(); });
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
    openPackFile(droppedFile(*event->mimeData()));
}

} // namespace pr::player
