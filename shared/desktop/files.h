#pragma once

#include "codecs/unicode.h"
#include "model/file_set.h"
#include "model/limits.h"

#include <QLockFile>
#include <QString>

#include <memory>
#include <string>
#include <vector>

namespace pr::io {

std::string readFile(const QString& path, std::int64_t mostBytes = limits::fileBytes);

/// Waits some seconds for other programs to let go. See isLocked() for whether they have.
std::unique_ptr<QLockFile> takeLock(const QString& path);

/// The paths of the files under `folder`, relative to it and sorted, without hidden ones.
QStringList listFiles(const QString& folder);

/// The path as the disk spells it, if it was typed where letter case and the form of accents do not
/// count, as on Windows and a Mac. A part that is not there stays as it is.
QString asOnDisk(const QString& path);

/// The paths that `*` and `?` stand for, sorted and without hidden ones. A path that exists, or
/// that matches nothing, stays as it is.
QStringList expandWildcards(const QString& path);

/// One of the files that come with the programs. Needs an application object.
QString sharedFile(const QString& name);

inline std::string toName(const QString& text) {
    return toName(text.toStdString());
}

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace pr::io
