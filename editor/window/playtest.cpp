#include "window/playtest.h"

#include "app/screens/screens.h"
#include "render/display.h"

#include <QKeyEvent>

namespace pr::editor {

Playtest::Playtest(QWidget* canvas, QString userFolder)
    : m_userFolder(std::move(userFolder)), m_openGlProblem(render::findOpenGlProblem()) {
    addWidget(canvas);
    // Made now, because Qt closes and reopens a window that gets its first OpenGL widget later.
    if (!m_openGlProblem) {
        m_game = new app::GameWidget;
        m_game->installEventFilter(this);
        addWidget(m_game);
    }
}

void Playtest::play(Pack pack, const std::string& level) {
    if (m_openGlProblem) {
        throw Error({*m_openGlProblem});
    }
    const app::ShellOptions options{
        .userFolder = m_userFolder, .isPlaytest = true, .scaling = picture::Scaling::Fit};
    // The shell asks to quit from within its own code, so it is ended afterwards.
    const auto stopSoon = [this] {
        QMetaObject::invokeMethod(this, &Playtest::stop, Qt::QueuedConnection);
    };
    app::play(m_game->open(std::make_shared<Pack>(std::move(pack)), options, stopSoon),
              {"", level});
    setCurrentWidget(m_game);
    m_game->setFocus();
    emit playingChanged(true);
}

void Playtest::stop() {
    if (isPlaying()) {
        m_game->stop();
        setCurrentIndex(0);
        currentWidget()->setFocus();
        emit playingChanged(false);
    }
}

/// Plain keys belong to the game, not to the editor's tools.
bool Playtest::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        event->setAccepted(press->key() != Qt::Key_F5 &&
                           !press->modifiers().testFlag(Qt::ControlModifier));
    }
    return false;
}

} // namespace pr::editor
