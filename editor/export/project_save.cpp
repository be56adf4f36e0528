#include "export/project_save.h"

#include "io/compression.h"
#include "io/project_json.h"
#include "io/zip_archive.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace pr::editor {
namespace {

/// A ZIP with was/PATH, what each file held before, and new/PATH for those that stay.
constexpr const char* journalName = "/.unfinished-save";

std::string fingerprintOf(const QString& folder, const std::string& path) {
    const QString file = folder + '/' + io::qt(path);
    return QFileInfo(file).isFile() ? std::to_string(io::checksum(io::readFile(file))) : "none";
}

/// A project from someone else may bring both a journal and a link that leads anywhere.
bool leadsThroughLink(const QString& folder, const std::string& path) {
    QString partial = folder;
    return std::ranges::any_of(io::qt(path).split('/'), [&](const QString& part) {
        return QFileInfo(partial += '/' + part).isSymLink();
    });
}

void carryOut(const QString& folder, const FileChanges& changes) {
    std::vector<io::OutputFile> written;
    QStringList removed;
    for (const auto& [path, bytes] : changes) {
        if (const QString full = folder + '/' + io::qt(path); bytes) {
            written.push_back({full, *bytes});
        } else {
            removed << full;
        }
    }
    io::saveFiles(written);
    for (const QString& path : removed) {
        if (QFile file(path); file.exists() && !file.remove()) {
            throw Error(path.toStdString(), "",
                        "cannot be removed: " + file.errorString().toStdString());
        }
    }
}

} // namespace

std::unique_ptr<QLockFile> lockProject(const QString& folder) {
    // Outside the project, where version control will not see it.
    const QByteArray hash =
        QCryptographicHash::hash(QDir(folder).canonicalPath().toUtf8(), QCryptographicHash::Sha1);
    return io::takeLock(QDir::temp().filePath("pixel-raiders-" + hash.toHex() + ".lock"));
}

void saveTogether(const QString& folder, const FileChanges& changes) {
    if (changes.size() < 2) {
        carryOut(folder, changes);
        return;
    }
    io::FileSet journal;
    for (const auto& [path, bytes] : changes) {
        journal["was/" + path] = fingerprintOf(folder, path);
        if (bytes) {
            journal["new/" + path] = *bytes;
        }
    }
    io::saveFile(folder + journalName, io::writeZip(journal));
    Problems problems;
    const auto isAsItWas = [&](const auto& change) {
        return fingerprintOf(folder, change.first) == journal.at("was/" + change.first);
    };
    if (attempt(problems, [&] { carryOut(folder, changes); }) ||
        std::ranges::all_of(changes, isAsItWas)) {
        QFile::remove(folder + journalName);
    }
    throwIfErrors(problems);
}

void finishSave(const QString& folder) {
    const QString path = folder + journalName;
    if (!QFile::exists(path)) {
        return;
    }
    const auto lock = lockProject(folder);
    // Another program may have been saving just now.
    if (!QFile::exists(path)) {
        return;
    }
    const io::FileSet journal = io::readZip(io::readFile(path), path.toStdString());
    FileChanges changes;
    for (const auto& [entry, fingerprint] : journal) {
        const std::string file = entry.substr(entry.find('/') + 1);
        const bool isOurs =
            io::isProjectFile(file) || file.ends_with(".damaged") || file.starts_with("sprites/");
        if (entry.starts_with("was/") && isOurs && !leadsThroughLink(folder, file) &&
            fingerprintOf(folder, file) == fingerprint) {
            const auto bytes = journal.find("new/" + file);
            changes[file] = bytes == journal.end() ? std::nullopt : std::optional(bytes->second);
        }
    }
    carryOut(folder, changes);
    QFile::remove(path);
}

} // namespace pr::editor
