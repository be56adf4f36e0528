#include "desktop/saving.h"

#include "desktop/system.h"
#include "model/file_set.h"
#include "model/problem.h"

#include <QDir>
#include <QHash>
#include <QSaveFile>

#include <memory>
#include <ranges>
#include <set>
#include <utility>

namespace pr::io {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
    throw Error(path.toStdString(), "", "cannot be written: " + cause.toStdString());
}

bool alreadyHolds(const QString& path, QByteArrayView bytes) {
    QFile old(path);
    return old.size() == bytes.size() && old.open(QIODevice::ReadOnly) && old.readAll() == bytes;
}

std::unique_ptr<QSaveFile> writeBeside(const QString& path, QByteArrayView bytes) {
    auto out = std::make_unique<QSaveFile>(path);
    if (!out->open(QIODevice::WriteOnly)) {
        failToWrite(path, out->errorString());
    }
    // commit() alone can report success after a short write.
    if (out->write(bytes.data(), bytes.size()) != bytes.size() || !out->flush()) {
        // After a short write, as on a full disk, the file itself only knows of an unknown error.
        failToWrite(path, qt_error_string());
    }
    return out;
}

void requireFree(const QString& path) {
    if (!waitUntilFree(path)) {
        failToWrite(path, "another program has it open; close it there, and try again");
    }
}

void commit(QSaveFile& file) {
    requireFree(file.fileName());
    if (!file.commit()) {
        failToWrite(file.fileName(), file.errorString());
    }
}

/// Windows would write to a device or to a hidden stream, or two files over each other.
void requireWindowsNames(const std::vector<OutputFile>& files) {
    QHash<QString, QString> spellings;
    for (const OutputFile& file : files) {
        const bool hasDrive = file.path.indexOf(':') == 1;
        if (const std::string why = whyNotOnWindows(file.path.mid(hasDrive ? 2 : 0).toStdString());
            !why.empty()) {
            failToWrite(file.path, QString::fromStdString(why));
        }
        if (const QString other = std::exchange(spellings[file.path.toCaseFolded()], file.path);
            !other.isEmpty() && other != file.path) {
            failToWrite(file.path, "Windows takes it for " + other + "; rename one of them");
        }
    }
}

/// Where letter case does not count, a file that is renamed only in that is written under its new
/// name and to be removed under its old one. Returns the new one, or else nothing.
QString respellingOf(const QString& removed, const std::vector<OutputFile>& files) {
    const auto twin = std::ranges::find_if(files, [&](const OutputFile& file) {
        return file.path.compare(removed, Qt::CaseInsensitive) == 0;
    });
    if (twin == files.end()) {
        return {};
    }
    const QFileInfo was(removed);
    const QFileInfo is(twin->path);
    const QStringList names = was.dir().entryList(QDir::Files | QDir::Hidden);
    const bool areTwo = numberOfFolder(was.path()) != numberOfFolder(is.path()) ||
                        (was.fileName() != is.fileName() && names.contains(was.fileName()) &&
                         names.contains(is.fileName()));
    return areTwo ? QString() : twin->path;
}

/// Changes to the disk that remember what stood before them.
class Transaction {
public:
    void carryOut(const std::vector<OutputFile>& files, const QStringList& removed) {
        // Each file that waits holds a descriptor, so a very long list goes in batches.
        constexpr std::size_t mostOpen = 512;
        std::vector<std::unique_ptr<QSaveFile>> waiting;
        for (const OutputFile& file : files) {
            const std::string fetched = file.fetch ? file.fetch() : std::string();
            if (const std::string& bytes = file.fetch ? fetched : file.bytes;
                !alreadyHolds(file.path, bytes)) {
                makeRoomFor(file.path);
                waiting.push_back(writeBeside(file.path, bytes));
            }
            if (waiting.size() == mostOpen || &file == &files.back()) {
                for (const auto& out : waiting) {
                    const bool isLastStep =
                        &file == &files.back() && out == waiting.back() && removed.isEmpty();
                    replace(*out, !isLastStep);
                }
                waiting.clear();
            }
        }
        for (const QString& path : removed) {
            if (const QString respelt = respellingOf(path, files); respelt.isEmpty()) {
                remove(path);
            } else {
                QFile::rename(path, respelt);
            }
        }
    }

    /// Returns what could not be put back.
    Problems rollBack() const {
        Problems problems;
        for (const Before& before : std::views::reverse(m_done)) {
            Problems failure;
            const bool isBack =
                before.bytes
                    ? attempt(failure, [&] { commit(*writeBeside(before.path, before.bytes())); })
                    : QFile::remove(before.path);
            if (!isBack) {
                problems.push_back({before.path.toStdString(), "",
                                    "it has been changed, and could not be put back"});
            }
        }
        for (const QString& folder : std::views::reverse(m_newFolders)) {
            QDir().rmdir(folder);
        }
        return problems;
    }

    void syncFolders() const { std::ranges::for_each(m_changedFolders, syncFolder); }

private:
    struct Before {
        QString path;
        /// Empty if there was no such file.
        Spool::Fetch bytes;
    };

    Before stateOf(const QString& path) {
        QFile file(path);
        if (!file.exists()) {
            return {path};
        }
        requireFree(path);
        if (!file.open(QIODevice::ReadOnly)) {
            failToWrite(path, file.errorString());
        }
        return {path, m_spool.keepBytes(file.readAll().toStdString())};
    }

    void makeFolder(const QString& folder) {
        const QString parent = QFileInfo(folder).path();
        if (!QFileInfo::exists(folder) && parent != folder) {
            makeFolder(parent);
            if (QDir().mkdir(folder)) {
                m_newFolders << folder;
                m_changedFolders.insert(parent);
            } else if (m_whyNoFolder.isEmpty()) {
                m_whyNoFolder = qt_error_string();
            }
        }
    }

    /// Qt would find out that a name is too long only as it replaces the file.
    void makeRoomFor(const QString& path) {
        const QFileInfo file(path);
        makeFolder(file.path());
        if (!QFileInfo(file.path()).isDir()) {
            failToWrite(path,
                        "cannot create the folder " + file.path() + ": " +
                            (m_whyNoFolder.isEmpty() ? "a file has that name" : m_whyNoFolder));
        }
        constexpr int longestName = 255;
        if ((isWindows ? file.fileName().size() : file.fileName().toUtf8().size()) > longestName) {
            failToWrite(path, "File name too long");
        }
    }

    void replace(QSaveFile& file, bool mayBeUndone) {
        Before before = mayBeUndone ? stateOf(file.fileName()) : Before{};
        commit(file);
        m_done.push_back(std::move(before));
        m_changedFolders.insert(QFileInfo(file.fileName()).path());
    }

    void remove(const QString& path) {
        if (Before before = stateOf(path); before.bytes) {
            if (QFile file(path); !file.remove()) {
                throw Error(path.toStdString(), "",
                            "cannot be removed: " + file.errorString().toStdString());
            }
            m_done.push_back(std::move(before));
            m_changedFolders.insert(QFileInfo(path).path());
        }
    }

    Spool m_spool;
    std::vector<Before> m_done;
    QStringList m_newFolders;
    QString m_whyNoFolder;
    std::set<QString> m_changedFolders;
};

} // namespace

bool isAlreadySaved(const OutputFile& file) {
    return alreadyHolds(file.path, file.fetch ? file.fetch() : file.bytes);
}

void saveFiles(const std::vector<OutputFile>& files, const QStringList& removed) {
    if (isWindows) {
        requireWindowsNames(files);
    }
    Transaction transaction;
    Problems problems;
    if (!attempt(problems, [&] { transaction.carryOut(files, removed); })) {
        append(problems, transaction.rollBack());
    }
    transaction.syncFolders();
    throwIfErrors(problems);
}

void saveFile(const QString& path, std::string bytes) {
    std::vector<OutputFile> files;
    files.push_back({path, std::move(bytes)});
    saveFiles(files);
}

} // namespace pr::io
