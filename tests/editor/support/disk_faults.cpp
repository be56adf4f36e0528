#include "editor/support/disk_faults.h"

#include <cerrno>
#include <filesystem>

namespace pr::test {
namespace {

/// Other threads, such as Qt's and SDL's, are left alone.
thread_local std::function<int(const DiskStep&)>* watcher = nullptr;

} // namespace

DiskFaults::DiskFaults(std::function<int(const DiskStep&)> before) {
    watcher = new std::function(std::move(before));
}

DiskFaults::~DiskFaults() {
    delete watcher;
    watcher = nullptr;
}

} // namespace pr::test

#ifdef __linux__

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace pr::test {
namespace {

template <class... Arguments>
long take(DiskStep::Type type, const char* path, long call, Arguments... arguments) {
    if (const int error = watcher ? (*watcher)({type, path}) : 0) {
        errno = error;
        return -1;
    }
    return syscall(call, arguments...);
}

template <class... Arguments>
long takeOnFile(DiskStep::Type type, long call, int handle, Arguments... arguments) {
    std::error_code error;
    const std::string path =
        watcher ? std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(handle), error)
                      .string()
                : "";
    return path.starts_with('/') ? take(type, path.c_str(), call, handle, arguments...)
                                 : syscall(call, handle, arguments...);
}

} // namespace
} // namespace pr::test

// A program's own definitions take the place of the C library's, for its libraries too.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
using pr::test::take;
using pr::test::takeOnFile;
using Step = pr::test::DiskStep::Type;

extern "C" ssize_t write(int handle, const void* bytes, size_t count) {
    return takeOnFile(Step::Write, SYS_write, handle, bytes, count);
}

extern "C" int fsync(int handle) {
    return static_cast<int>(takeOnFile(Step::Sync, SYS_fsync, handle));
}

extern "C" int linkat(int fromFolder, const char* from, int toFolder, const char* to,
                      int flags) noexcept {
    return static_cast<int>(
        take(Step::Link, to, SYS_linkat, fromFolder, from, toFolder, to, flags));
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return static_cast<int>(take(Step::Rename, to, SYS_renameat, AT_FDCWD, from, AT_FDCWD, to));
}

extern "C" int unlink(const char* path) noexcept {
    return static_cast<int>(take(Step::Remove, path, SYS_unlinkat, AT_FDCWD, path, 0));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#endif
