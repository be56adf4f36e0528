#include "desktop/files.h"

#include "desktop/system.h"
#include "model/problem.h"
#include "model/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <filesystem>
#include <memory>

namespace pr::io {
namespace {

[[noreturn]] void fail(const QString& path, const std::string& cause) {
    throw Error(path.toStdString(), "", cause);
}

/// `ancestors` are the real paths of the folders that lead here, so that a link cannot loop.
void listInto(QStringList& found, const QDir& folder, const QString& prefix,
              QStringList ancestors) {
    if (ancestors.contains(folder.canonicalPath())) {
        return;
    }
    ancestors << folder.canonicalPath();
    // Hidden is what starts with a dot, on Windows too, so a folder packs alike everywhere.
    const auto add = [&](const QString& name, bool isFolder) {
        if (name.startsWith('.')) {
            return;
        }
        if (isFolder) {
            listInto(found, QDir(folder.filePath(name)), prefix + name + '/', ancestors);
        } else {
            found << prefix + name;
        }
    };
    if (isWindows || folder.path().startsWith(':')) {
        for (const QFileInfo& entry :
             folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::Hidden, QDir::NoSort)) {
            add(entry.fileName(), entry.isDir());
        }
        return;
    }
    // At a name that is not UTF-8, Qt 6.8 loses the rest of the folder.
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error), end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (std::error_code unknown;
            isUtf8(name) && (entry->is_regular_file(unknown) || entry->is_directory(unknown))) {
            add(qt(name), entry->is_directory(unknown));
        }
    }
}

} // namespace

std::string readFile(const QString& path, std::int64_t mostBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        fail(path,
             "cannot be read: " +
                 (QFileInfo(path).isDir() ? "it is a folder" : file.errorString().toStdString()));
    }
    const qint64 size = file.size();
    if (size > mostBytes) {
        fail(path, "is larger than " + theLimitOfBytes(mostBytes));
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (file.read(bytes.data(), size) != size) {
        fail(path, "cannot be read: " + file.errorString().toStdString());
    }
    return bytes;
}

std::unique_ptr<QLockFile> takeLock(const QString& path) {
    constexpr int longestWaitMilliseconds = 10'000;
    // A program that is killed as it takes the lock leaves a file that only its age gives away. The
    // system's own lock keeps a living holder's file from being removed, however old that is.
    constexpr int staleMilliseconds = 100;
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(staleMilliseconds);
    lock->tryLock(longestWaitMilliseconds);
    return lock;
}

QStringList listFiles(const QString& folder) {
    QStringList found;
    listInto(found, QDir(folder), {}, {});
    found.sort();
    return found;
}

QString asOnDisk(const QString& path) {
    const auto folded = [](const QString& name) { return upperCase(toName(name)); };
    QString found;
    for (const QString& part : path.split('/')) {
        const QStringList names = QFileInfo::exists(found + part) || part.isEmpty()
                                      ? QStringList()
                                      : QDir(found).entryList();
        const auto match = std::ranges::find(names, folded(part), folded);
        found += (match == names.end() ? part : *match) + '/';
    }
    return found.chopped(1);
}

QStringList expandWildcards(const QString& path) {
    if ((!path.contains('*') && !path.contains('?')) || path.contains("**") ||
        QFileInfo::exists(path)) {
        return {path};
    }
    const qsizetype slash = path.lastIndexOf('/');
    QString pattern = path.mid(slash + 1);
    pattern.replace('[', "[[]");
    QStringList found;
    for (const QString& folder : slash < 0 ? QStringList{"."} : expandWildcards(path.left(slash))) {
        const QString prefix = slash < 0 ? QString() : folder + '/';
        if (pattern.isEmpty() && QFileInfo(folder).isDir()) {
            found << prefix;
        }
        for (const QString& name :
             QDir(folder + '/').entryList({pattern}, QDir::AllEntries, QDir::Name)) {
            if (!pattern.isEmpty() && !name.startsWith('.')) {
                found << prefix + name;
            }
        }
    }
    return found.isEmpty() ? QStringList{path} : found;
}

QString sharedFile(const QString& name) {
    // A download has the programs at its top. Installed or in a build, they are in bin/.
    const QString folder = "share/pixel-raiders/";
    const QDir programs(QCoreApplication::applicationDirPath());
    return QDir::cleanPath(
        programs.filePath((programs.exists(folder) ? "" : "../") + folder + name));
}

} // namespace pr::io
