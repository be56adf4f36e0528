#pragma once

#include "model/limits.h"

#include <QLockFile>
#include <QString>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace pr::io {

/// File contents by path within a folder or an archive.
using FileSet = std::map<std::string, std::string>;

std::string readFile(const QString& path, std::int64_t mostBytes = limits::fileBytes);

/// Waits some seconds for other programs to let go. See isLocked() for whether they have.
std::unique_ptr<QLockFile> takeLock(const QString& path);

/// The paths of the files under `folder`, relative to it and sorted, without hidden ones.
QStringList listFiles(const QString& folder);

/// In Unicode's composed form (NFC), as every name is.
std::string toName(const QString& text);
std::string toName(const std::string& text);
std::string withoutExtension(const std::string& path);
/// In lower case and without the dot.
std::string extensionOf(const std::string& path);

/// Whether a name, used as a path, stays inside the folder that it is appended to.
bool staysInside(const std::string& name);

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace pr::io
