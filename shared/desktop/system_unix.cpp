#ifndef _WIN32

#include "desktop/system.h"

#include <QFileInfo>

#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pr::io {

QList<QByteArray> openProcess(int argc, char** argv) {
    // A file size limit is then a failed write, with a message, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + std::min(argc, 1), argv + argc};
}

QString programFolder() {
    const QFileInfo program("/proc/self/exe");
    return program.exists() ? program.canonicalPath() : QString();
}

bool hasStandardError() {
    return true;
}

bool isStandardErrorATerminal() {
    return isatty(STDERR_FILENO) != 0;
}

FileStamp FileStamp::of(const QString& path) {
    // QFileInfo's times end at milliseconds, and are slow to get.
    const auto nanoseconds = [](timespec time) {
        return (time.tv_sec * 1'000'000'000) + time.tv_nsec;
    };
    struct stat file{};
    if (stat(QFile::encodeName(path).constData(), &file) != 0 || !S_ISREG(file.st_mode)) {
        return {};
    }
#ifdef __APPLE__
    return {file.st_size, nanoseconds(file.st_mtimespec), nanoseconds(file.st_ctimespec)};
#else
    return {file.st_size, nanoseconds(file.st_mtim), nanoseconds(file.st_ctim)};
#endif
}

std::uint64_t numberOfFolder(const QString& folder) {
    struct stat status{};
    return stat(QFile::encodeName(folder).constData(), &status) == 0 ? status.st_ino : 0;
}

void syncFolder(const QString& folder) {
    if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY); handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

bool waitUntilFree(const QString& /*path*/) {
    return true;
}

} // namespace pr::io

#endif
