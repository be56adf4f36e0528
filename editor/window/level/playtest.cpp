#include "window/level/playtest.h"

#include "desktop/system.h"
#include "player/screens/screens.h"
#include "player/view/run_view.h"
#include "sim/stage.h"

#include <QKeyEvent>
#include <QWindow>

namespace pr::editor {

Playtest::Playtest(QWidget* canvas, QString userFolder) : m_userFolder(std::move(userFolder)) {
    addWidget(canvas);
    addWidget(m_stage);
    m_stage->setFocusPolicy(Qt::StrongFocus);
    m_stage->installEventFilter(this);
    if (io::isWindows) {
        // Qt would make the editor's window anew for an OpenGL widget that comes later.
        prepareGame();
        return;
    }
    // Loading the OpenGL driver would hold up the editor's start, or else the first playtest.
    constexpr int idleMilliseconds = 600;
    QTimer::singleShot(idleMilliseconds, this, &Playtest::prepareGame);
}

Playtest::~Playtest() {
    m_stage->removeEventFilter(this);
}

void Playtest::prepareGame() {
    if (m_game) {
        return;
    }
    m_game = std::make_unique<player::GameWidget>(io::isWindows ? m_stage : nullptr);
    m_game->setFocusPolicy(Qt::NoFocus);
    m_game->installEventFilter(this);
    if (!m_game->isWindow()) {
        return;
    }
    m_game->setWindowFlags(Qt::FramelessWindowHint | Qt::WindowDoesNotAcceptFocus);
    m_game->setAttribute(Qt::WA_ShowWithoutActivating);
    m_game->setAttribute(Qt::WA_QuitOnClose, false);
    m_game->winId();
    window()->winId();
    m_game->windowHandle()->setParent(window()->windowHandle());
}

void Playtest::placeGame() {
    m_game->setGeometry(
        {m_game->isWindow() ? m_stage->mapTo(window(), QPoint()) : QPoint(), m_stage->size()});
}

void Playtest::play(Pack pack, const std::string& level, const std::optional<sim::Replay>& soFar) {
    player::play(open(std::move(pack), level), {"", level}, soFar);
    showGame();
}

void Playtest::watch(Pack pack, const sim::Replay& replay, sim::Ticks from) {
    player::Context& context = open(std::move(pack), replay.segments.front().stage->name);
    player::watch(context, replay);
    context.runView()->seek(from);
    showGame();
}

player::Context& Playtest::open(Pack pack, const std::string& level) {
    prepareGame();
    m_level = level;
    const player::PlayerOptions options{.isPlaytest = true, .scaling = picture::Scaling::Fit};
    // The game asks to quit from within its own code, so it is ended afterwards.
    const auto stopSoon = [this] {
        QMetaObject::invokeMethod(this, &Playtest::stop, Qt::QueuedConnection);
    };
    return m_game->open(std::make_shared<Pack>(std::move(pack)), options, stopSoon, m_userFolder);
}

void Playtest::showGame() {
    placeGame();
    setCurrentWidget(m_stage);
    m_stage->setFocus();
    placeGame();
    m_game->show();
    emit playingChanged(true);
}

void Playtest::showArtOf(Pack pack) {
    m_game->gameContext().setPack(std::make_shared<Pack>(std::move(pack)));
    m_game->gameContext().runView()->setArt(m_game->gameContext().pack());
    m_game->redraw();
}

void Playtest::stop() {
    if (isPlaying()) {
        if (const sim::Run& run = m_game->gameContext().playedRunView()->run(); run.ticks() > 0) {
            emit ran(m_game->gameContext().pack(), run.isReplay() ? run.tape() : run.record());
        }
        m_game->stop();
        m_game->hide();
        setCurrentIndex(0);
        currentWidget()->setFocus();
        emit playingChanged(false);
    }
}

bool Playtest::eventFilter(QObject* watched, QEvent* event) {
    if (!isPlaying()) {
        return false;
    }
    const QEvent::Type type = event->type();
    // X11 sends keys to the game's window while the pointer is over it, and else to the editor's.
    if (type == QEvent::ShortcutOverride) {
        // Plain keys belong to the game, not to the editor's tools.
        const auto* press = static_cast<QKeyEvent*>(event);
        event->setAccepted((press->key() < Qt::Key_F5 || press->key() > Qt::Key_F7) &&
                           !press->modifiers().testFlag(Qt::ControlModifier));
        return true;
    }
    if (watched != m_stage) {
        if (type == QEvent::MouseButtonPress) {
            m_stage->setFocus();
        }
    } else if (type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::FocusOut) {
        QCoreApplication::sendEvent(m_game.get(), event);
        return type != QEvent::FocusOut;
    } else if (type == QEvent::Hide || type == QEvent::Show) {
        m_game->setVisible(type == QEvent::Show);
    } else if (type == QEvent::Resize || type == QEvent::Paint) {
        placeGame();
    }
    return false;
}

} // namespace pr::editor
