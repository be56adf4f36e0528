#pragma once

#include "desktop/system.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>
#include <map>

namespace pr::io {

using FileStamps = std::map<QString, FileStamp>;

/// Of a file, or of all files in a folder. They differ once one is added, removed or written.
FileStamps stampsUnder(const QString& path);

/// Says when to compare stamps: soon after the system tells of a change, and after each quiet
/// second. The system loses track when git replaces a folder, and on network drives.
class FileWatcher {
public:
    /// A save is several events, for the last of which it waits as long as `settling`.
    FileWatcher(std::chrono::milliseconds settling, const std::function<void(bool wasQuiet)>& look);

    /// From now on only these files and folders, with the folders in them. On Windows it does
    /// nothing, which leaves the look each second.
    void follow(const QStringList& paths);

private:
    QFileSystemWatcher m_events;
    QTimer m_soon;
    QTimer m_quiet;
};

} // namespace pr::io
