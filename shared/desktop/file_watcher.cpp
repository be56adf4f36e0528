#include "desktop/file_watcher.h"

#include "desktop/files.h"

#include <QDirIterator>

namespace pr::io {

FileStamps stampsUnder(const QString& path) {
    FileStamps stamps;
    for (const QString& file : QFileInfo(path).isDir() ? listFiles(path) : QStringList{{}}) {
        const QString whole = QDir::cleanPath(path + '/' + file);
        if (const FileStamp stamp = FileStamp::of(whole); stamp != FileStamp{}) {
            stamps[whole] = stamp;
        }
    }
    return stamps;
}

FileWatcher::FileWatcher(std::chrono::milliseconds settling,
                         const std::function<void(bool)>& look) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(settling);
    m_quiet.start(std::chrono::seconds(1));
    for (const auto changed :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        QObject::connect(&m_events, changed, &m_soon, qOverload<>(&QTimer::start));
    }
    for (QTimer* timer : {&m_soon, &m_quiet}) {
        timer->callOnTimeout([this, look, timer] {
            look(timer == &m_quiet);
            m_quiet.start();
        });
    }
}

void FileWatcher::follow(const QStringList& paths) {
    // On Windows, a folder that is being watched cannot be deleted or replaced.
    if (isWindows) {
        return;
    }
    QSet<QString> wanted(paths.begin(), paths.end());
    for (const QString& path : paths) {
        for (QDirIterator folders(path, QDir::Dirs | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             folders.hasNext();) {
            wanted << folders.next();
        }
    }
    for (const QString& known : m_events.files() + m_events.directories()) {
        if (!wanted.remove(known)) {
            m_events.removePath(known);
        }
    }
    if (!wanted.isEmpty()) {
        m_events.addPaths(wanted.values());
    }
}

} // namespace pr::io
