#include "qt/desktop_host.h"

#include "desktop/files.h"
#include "disk/folder_storage.h"
#include "disk/pack_files.h"
#include "player/saves/keys.h"

#include <QFileDialog>
#include <QKeySequence>
#include <QRandomGenerator>

#include <QClipboard>
#include <QGuiApplication>
#include <array>

namespace pr::player {

// So the widget passes Qt's codes on as they are.
static_assert(std::array{keys::space, keys::escape, keys::backspace, keys::enter, keys::keypadEnter,
                         keys::left, keys::up, keys::right, keys::down, keys::f3, keys::f11,
                         keys::control, keys::alt, keys::unknown, int{'P'}} ==
              std::to_array<int>({Qt::Key_Space, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Return,
                                  Qt::Key_Enter, Qt::Key_Left, Qt::Key_Up, Qt::Key_Right,
                                  Qt::Key_Down, Qt::Key_F3, Qt::Key_F11, Qt::Key_Control,
                                  Qt::Key_Alt, Qt::Key_unknown, Qt::Key_P}));

std::shared_ptr<store::Storage> DesktopHost::storage() {
    if (m_setup.userFolder.isEmpty()) {
        return std::make_shared<store::MemoryStorage>();
    }
    return std::make_shared<store::FolderStorage>(m_setup.userFolder);
}

std::uint32_t DesktopHost::seed() {
    return QRandomGenerator::global()->generate();
}

std::string DesktopHost::keyName(int key) {
    // Qt has no name for a modifier alone.
    return key >= keys::control - 1 && key <= keys::alt
               ? keys::usualName(key)
               : QKeySequence(key).toString(QKeySequence::NativeText).toStdString();
}

bool DesktopHost::shareLink(const std::string& link) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(link));
    return true;
}

std::string DesktopHost::clipboardText() {
    return QGuiApplication::clipboard()->text().toStdString();
}

std::string DesktopHost::libraries() {
    return "Qt, SDL, ICU, libpng, giflib, libwebp, libvorbis, libzip, libdeflate, zlib and "
           "nlohmann/json";
}

Names DesktopHost::findPacks(const Names& recent) {
    return store::findPackFiles(recent);
}

std::shared_ptr<const Pack> DesktopHost::loadPack(const std::string& place) {
    return store::loadPackFile(io::qt(place));
}

void DesktopHost::browseForPack() {
    auto* dialog = new QFileDialog(&m_window, "Open a pack", {}, "Packs (*.raiders)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &m_window, m_setup.onPackChosen);
    dialog->open();
}

void DesktopHost::setFullScreen(bool isOn) {
    if (m_setup.isOwnWindow) {
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, isOn));
    }
}

} // namespace pr::player
