#pragma once

#include <QDir>

namespace pr::io {

/// The path as seen from `folder`. It is empty unless the path lies inside that folder. For a path
/// on another drive, Qt gives an absolute one.
inline QString pathWithin(const QString& folder, const QString& path) {
    const QString relative = QDir(QFileInfo(folder).absoluteFilePath())
                                 .relativeFilePath(QFileInfo(path).absoluteFilePath());
    return relative.startsWith("../") || relative == ".." || relative == "." ||
                   QDir::isAbsolutePath(relative)
               ? QString()
               : relative;
}

} // namespace pr::io
