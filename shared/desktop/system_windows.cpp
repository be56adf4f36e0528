#ifdef _WIN32

#include "desktop/system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QThread>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <memory>
#include <sstream>
#include <windows.h>

namespace pr::io {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Null if it cannot be opened. Works for folders, and for paths of any length.
Handle openFile(const QString& path, DWORD access, DWORD sharing) {
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    const QString unlimited =
        full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.mid(1) : R"(\\?\)" + full;
    HANDLE handle = CreateFileW(unlimited.toStdWString().c_str(), access, sharing, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

Handle lookAt(const QString& path) {
    return openFile(path, FILE_READ_ATTRIBUTES,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
}

bool isOpen(std::FILE* stream) {
    return _fileno(stream) >= 0 &&
           GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) !=
               FILE_TYPE_UNKNOWN;
}

/// A console takes UTF-16. It would show UTF-8 in its own code page.
class ConsoleBuffer : public std::stringbuf {
public:
    explicit ConsoleBuffer(HANDLE console) : m_console(console) {}

protected:
    int sync() override {
        const QString text = QString::fromStdString(str());
        str({});
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written,
                             nullptr)
                   ? 0
                   : -1;
    }

private:
    HANDLE m_console;
};

/// A program without a console of its own prints to the one that it was started from.
void openStreams() {
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [file, stream] : {std::pair(stdout, &std::cout), {stderr, &std::cerr}}) {
        if (isOpen(file) || (GetConsoleOutputCP() != 0 && std::freopen("CONOUT$", "w+", file))) {
            _setmode(_fileno(file), _O_BINARY);
            auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
            if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
                // It must outlive every static object that may print.
                stream->rdbuf(new ConsoleBuffer(handle));
            }
        }
    }
}

} // namespace

QList<QByteArray> openProcess(int /*argc*/, char** /*argv*/) {
    openStreams();
    // main()'s own arguments have lost whatever the system's code page lacks.
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(
        CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    QList<QByteArray> arguments;
    for (int index = 1; index < count; ++index) {
        arguments << QString::fromWCharArray(words.get()[index]).toUtf8();
    }
    return arguments;
}

QString programFolder() {
    constexpr DWORD longestPath = 32'768;
    std::wstring program(longestPath, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
    return QFileInfo(QString::fromStdWString(program)).path();
}

bool hasStandardError() {
    return isOpen(stderr);
}

bool isStandardErrorATerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

FileStamp FileStamp::of(const QString& path) {
    const Handle file = lookAt(path);
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    if (!file ||
        GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) == 0 ||
        (times.FileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ||
        GetFileSizeEx(file.get(), &size) == 0) {
        return {};
    }
    return {size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart};
}

std::uint64_t numberOfFolder(const QString& folder) {
    const Handle handle = lookAt(folder);
    BY_HANDLE_FILE_INFORMATION facts{};
    return handle && GetFileInformationByHandle(handle.get(), &facts) != 0
               ? (std::uint64_t{facts.nFileIndexHigh} << 32) + facts.nFileIndexLow
               : 0;
}

/// NTFS keeps a journal of its folders.
void syncFolder(const QString& /*folder*/) {}

bool waitUntilFree(const QString& path) {
    using namespace std::chrono_literals;
    constexpr int pauseMilliseconds = 20;
    const QDeadlineTimer patience(3s);
    while (!openFile(path, DELETE, 0) && GetLastError() == ERROR_SHARING_VIOLATION) {
        if (patience.hasExpired()) {
            return false;
        }
        QThread::msleep(pauseMilliseconds);
    }
    return true;
}

} // namespace pr::io

#endif
