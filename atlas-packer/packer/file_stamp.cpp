#include "packer/file_stamp.h"

#include <QDateTime>
#include <QFileInfo>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

namespace pr::packer {

FileStamp FileStamp::of(const QString& path) {
#ifdef Q_OS_LINUX
    // QFileInfo's times end at milliseconds, and are slow to get.
    const auto nanoseconds = [](timespec time) {
        return (time.tv_sec * 1'000'000'000) + time.tv_nsec;
    };
    struct stat file{};
    if (stat(QFile::encodeName(path).constData(), &file) != 0 || !S_ISREG(file.st_mode)) {
        return {};
    }
    return {file.st_size, nanoseconds(file.st_mtim), nanoseconds(file.st_ctim)};
#else
    const QFileInfo file(path);
    if (!file.isFile()) {
        return {};
    }
    return {file.size(), file.lastModified().toMSecsSinceEpoch(),
            file.metadataChangeTime().toMSecsSinceEpoch()};
#endif
}

} // namespace pr::packer
