#pragma once

#include "desktop/saving.h"

#include <QSet>

/// Keeps what a command writes from destroying what it reads.
namespace pr::io {

/// Files, known by whatever path or link leads to them. They need not exist yet.
class PathSet {
public:
    explicit PathSet(const QStringList& paths = {});

    /// Says whether the file is new to the set.
    bool add(const QString& path);
    bool contains(const QString& path) const;

private:
    QSet<QString> m_realPaths;
};

/// Throws if an output is one of the inputs, or if two outputs are one file.
void requireInputsSpared(const QStringList& outputs, const QStringList& inputs);

/// saveFiles() behind that guard. Every file that a user names for output is written with this.
void saveOutputs(const std::vector<OutputFile>& files, const QStringList& inputs,
                 const QStringList& removed = {});

} // namespace pr::io
