#pragma once

#include "desktop/spool.h"

#include <QStringList>

#include <string>
#include <vector>

namespace pr::io {

struct OutputFile {
    QString path;
    std::string bytes;
    /// If it is set, it gives the bytes instead, when their turn has come.
    Spool::Fetch fetch;
};

/// Whether the disk has these very bytes at its path.
bool isAlreadySaved(const OutputFile& file);

/// Writes `files` in their order and then removes `removed`: all of that, or nothing. After a
/// failure, what was already replaced is put back. Each file is whole at every moment, and on the
/// disk when this returns. Missing folders are made. A file that already holds its bytes is left
/// alone.
void saveFiles(const std::vector<OutputFile>& files, const QStringList& removed = {});
void saveFile(const QString& path, std::string bytes);

} // namespace pr::io
