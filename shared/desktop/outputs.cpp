#include "desktop/outputs.h"

#include "codecs/png_codec.h"
#include "desktop/files.h"
#include "desktop/system.h"
#include "model/problem.h"
#include "model/project.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace pr::io {
namespace {

QString realPathOf(const QString& path) {
    const QFileInfo place(path);
    if (QString real = place.canonicalFilePath(); !real.isEmpty()) {
        return real;
    }
    return place.path() == place.filePath()
               ? path
               : QDir::cleanPath(realPathOf(place.path()) + '/' + place.fileName());
}

/// The folder of a project's, such as its levels/, that this one is or lies in. Else empty.
QString projectPartAround(const QString& folder) {
    for (const QString& start : {QFileInfo(folder).absoluteFilePath(), realPathOf(folder)}) {
        for (QFileInfo place(start); place.path() != place.filePath();
             place = QFileInfo(place.path())) {
            if (QString name = isWindows ? place.fileName().toLower() : place.fileName();
                std::ranges::count(projectFolders, name.toStdString()) > 0 &&
                place.dir().exists(projectFile) && place.dir().exists(kindsFile)) {
                return name;
            }
        }
    }
    return {};
}

/// Empty if nothing speaks against writing it.
std::string whyNotOver(const OutputFile& file, const OutputKind& kind) {
    const bool isFree =
        QFileInfo(file.path).size() == 0 || kind.isAt(file.path) || isAlreadySaved(file);
    return isFree ? "" : "another file is here, and " + kind.name + " would replace it";
}

} // namespace

QString identityOf(const QString& path) {
    return isWindows ? realPathOf(path).toCaseFolded() : realPathOf(path);
}

OutputKind OutputKind::byBytes(std::string name, bool (*isOne)(std::string_view)) {
    return {std::move(name), [isOne](const QString& path) {
                bool isKnown = false;
                Problems isAnother;
                attempt(isAnother, [&] { isKnown = isOne(readFile(path)); });
                return isKnown;
            }};
}

OutputKind pngOutput() {
    return OutputKind::byBytes(
        "a PNG", [](std::string_view bytes) { return isPng(bytes) && !isMarkedAsSheet(bytes); });
}

OutputKind gifOutput() {
    return OutputKind::byBytes("a GIF",
                               [](std::string_view bytes) { return bytes.starts_with("GIF8"); });
}

PathSet::PathSet(const QStringList& paths) {
    for (const QString& path : paths) {
        add(path);
    }
}

bool PathSet::add(const QString& path) {
    const qsizetype before = m_realPaths.size();
    m_realPaths.insert(identityOf(path));
    return m_realPaths.size() > before;
}

bool PathSet::contains(const QString& path) const {
    return m_realPaths.contains(identityOf(path));
}

void requireInputsSpared(const QStringList& outputs, const QStringList& inputs) {
    PathSet written;
    for (const QString& output : outputs) {
        if (!written.add(output)) {
            throw Error(output.toStdString(), "",
                        "two outputs would be written to this file; choose another name");
        }
    }
    // There may be thousands of inputs, and only a file that exists can be lost.
    if (std::ranges::none_of(outputs, qOverload<const QString&>(&QFileInfo::exists))) {
        return;
    }
    for (const QString& input : inputs) {
        if (written.contains(input)) {
            throw Error(input.toStdString(), "",
                        "this input would be replaced by the output; choose another name");
        }
    }
}

void requireRoomFor(const std::vector<OutputFile>& files, const OutputKind& kind,
                    const Guard& guard) {
    Problems problems;
    std::map<QString, QString> partByFolder;
    for (const OutputFile& file : files) {
        const QFileInfo place(file.path);
        if (place.exists() && !place.isFile()) {
            throw Error(file.path.toStdString(), "",
                        std::string("cannot be written: it is ") +
                            (place.isDir() ? "a folder" : "a device or a pipe"));
        }
        if (guard.isForced || !hasRoom(problems)) {
            continue;
        }
        const auto [entry, isNew] = partByFolder.try_emplace(place.path());
        const QString part = entry->second =
            isNew ? projectPartAround(place.path()) : entry->second;
        const std::string why =
            part.isEmpty() || (part == "sprites" && kind.isArt)
                ? whyNotOver(file, kind)
                : kind.name + " does not belong in a project's " + part.toStdString() + "/";
        if (!why.empty()) {
            problems.push_back({.file = file.path.toStdString(),
                                .cause = why + "; choose another name",
                                .code = ProblemCode::NeedsForce});
        }
    }
    throwIfErrors(problems);
}

void saveOutputs(const std::vector<OutputFile>& files, const OutputKind& kind, const Guard& guard,
                 const QStringList& removed) {
    QStringList outputs = removed;
    for (const OutputFile& file : files) {
        outputs << file.path;
    }
    requireInputsSpared(outputs, guard.inputs);
    requireRoomFor(files, kind, guard);
    saveFiles(files, removed);
}

std::unique_ptr<QLockFile> lockPlace(const QString& path) {
    // Not at the place itself, which may not exist yet, or be watched or under version control.
    const QByteArray hash =
        QCryptographicHash::hash(identityOf(path).toUtf8(), QCryptographicHash::Sha1);
    auto lock = takeLock(QDir::temp().filePath("pixel-raiders-" + hash.toHex() + ".lock"));
    if (lock->error() == QLockFile::LockFailedError) {
        throw Error(path.toStdString(), "", "another program is writing here; try again");
    }
    return lock;
}

} // namespace pr::io
