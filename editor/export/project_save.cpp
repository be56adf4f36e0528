#include "export/project_save.h"

#include "codecs/compression.h"
#include "codecs/zip_archive.h"
#include "desktop/outputs.h"
#include "formats/project_json.h"

#include <QDir>
#include <QFileInfo>

namespace pr::editor {
namespace {

/// A ZIP with was/PATH, what each file held before, and new/PATH for those that stay.
constexpr const char* journalName = ".unfinished-save";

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
    io::saveFiles(written, removed);
}

/// The first name that is free for a journal that could not be completed.
QString nameToKeepJournal(const QDir& folder) {
    QString name = "unfinished-save.zip";
    for (int copy = 2; folder.exists(name); ++copy) {
        name = QString("unfinished-save-%1.zip").arg(copy);
    }
    return name;
}

FileChanges changesStillDue(const QString& folder, const io::FileSet& journal) {
    FileChanges changes;
    for (const auto& [entry, fingerprint] : journal) {
        const std::string file = entry.substr(entry.find('/') + 1);
        const bool isOurs =
            io::isProjectFile(file) || file.ends_with(".damaged") || file.starts_with("sprites/");
        if (entry.starts_with("was/") && isOurs && io::staysInside(file) &&
            !leadsThroughLink(folder, file) && fingerprintOf(folder, file) == fingerprint) {
            const auto bytes = journal.find("new/" + file);
            changes[file] = bytes == journal.end() ? std::nullopt : std::optional(bytes->second);
        }
    }
    return changes;
}

} // namespace

void saveTogether(const QString& folder, const FileChanges& changes) {
    const QString journalPath = folder + '/' + journalName;
    // One that is still there could not be completed. It must neither be lost, nor undo this save.
    if (QFile old(journalPath);
        old.exists() && !old.rename(folder + '/' + nameToKeepJournal(folder))) {
        throw Error(journalPath.toStdString(), "",
                    "cannot be renamed: " + old.errorString().toStdString());
    }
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
    io::saveFile(journalPath, io::writeZip(journal));
    Problems problems;
    const auto isAsItWas = [&](const auto& change) {
        return fingerprintOf(folder, change.first) == journal.at("was/" + change.first);
    };
    if (attempt(problems, [&] { carryOut(folder, changes); }) ||
        std::ranges::all_of(changes, isAsItWas)) {
        QFile::remove(journalPath);
    }
    throwIfErrors(problems);
}

std::optional<Problem> finishSave(const QString& folder) {
    const QString path = folder + '/' + journalName;
    if (!QFile::exists(path)) {
        return std::nullopt;
    }
    const auto lock = io::lockPlace(folder);
    FileChanges changes;
    Problems failure;
    // Another program may have been saving just now.
    if (!QFile::exists(path) || attempt(failure, [&] {
            changes = changesStillDue(folder, io::readZip(io::readFile(path), journalName));
            carryOut(folder, changes);
        })) {
        QFile::remove(path);
        return std::nullopt;
    }
    const Problem& why = failure.front();
    constexpr int mostLetters = 50;
    const QString whole = QDir(folder).relativeFilePath(io::qt(why.file));
    const std::string file =
        (whole.size() > mostLetters ? whole.left(mostLetters) + "…" : whole).toStdString();
    const std::string unsaved =
        changes.empty()
            ? ""
            : counted(std::ssize(changes), "file") +
                  " did not get its changes, so a renamed sprite may still have its old name. ";
    return Problem{journalName, "",
                   "a save was cut off, and cannot be completed (" + file + ": " + why.cause +
                       "). " + unsaved +
                       "What it meant to write is in this hidden ZIP file, which the editor's "
                       "next save renames to " +
                       nameToKeepJournal(folder).toStdString(),
                   Severity::Warning};
}

} // namespace pr::editor
