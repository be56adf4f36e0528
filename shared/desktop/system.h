#pragma once

#include <QStringList>

#include <cstdint>

/// All that has to differ between Windows and the other systems, and that Qt does not hide.
namespace pr::io {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// Readies the process and its standard streams, which then take UTF-8 as it is. Returns the
/// program's arguments as they were typed, without its name.
QList<QByteArray> startProcess(int argc, char** argv);

/// What startProcess() needs of the system. The folder is empty on one that does not tell.
QList<QByteArray> openProcess(int argc, char** argv);
QString programFolder();

/// False for a program that was started by a double click on Windows.
bool hasStandardError();
bool isStandardErrorATerminal();

/// What changes when a file is written or replaced. All 0 for one that is not there.
struct FileStamp {
    std::int64_t size = 0;
    std::int64_t time = 0;
    /// When the system last noted any change. Unlike `time`, no program can set that back.
    std::int64_t changed = 0;

    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

/// What the disk knows a folder by, whatever its name. 0 if it is not there.
std::uint64_t numberOfFolder(const QString& folder);

/// A file's name is part of its folder, and survives a power cut only once that is on the disk.
void syncFolder(const QString& folder);

/// Windows lets no file be replaced or removed while another program has it open, as a virus
/// scanner does for a moment. Waits some seconds, and says whether the file is free.
bool waitUntilFree(const QString& path);

} // namespace pr::io
