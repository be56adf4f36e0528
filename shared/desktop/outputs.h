#pragma once

#include "desktop/saving.h"

#include <QLockFile>
#include <QSet>

/// Keeps what a command writes from destroying what it reads, or anyone else's file.
namespace pr::io {

/// The same for every path that leads to a file.
QString identityOf(const QString& path);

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

struct OutputKind {
    /// For messages, such as "a pack".
    std::string name;
    /// Whether the file at this path is an earlier output of this kind.
    std::function<bool(const QString& path)> isAt;
    /// Whether it belongs among a project's sprites.
    bool isArt = false;

    /// Of a kind that is known by a file's bytes alone.
    static OutputKind byBytes(std::string name, bool (*isOne)(std::string_view bytes));
};

/// For a picture whose whole name the user has given.
OutputKind pngOutput();
OutputKind gifOutput();

/// What an output has to spare.
struct Guard {
    /// These are never replaced.
    QStringList inputs;
    /// Any other file is, and a project's folders are written to.
    bool isForced = false;
};

/// Throws if an output is one of the inputs, or if two outputs are one file.
void requireInputsSpared(const QStringList& outputs, const QStringList& inputs);

/// Throws unless each file is new, empty, an earlier output of this kind or already holds its
/// bytes, and lies outside the folders that a project is read from.
void requireRoomFor(const std::vector<OutputFile>& files, const OutputKind& kind,
                    const Guard& guard);

/// saveFiles() behind both of those. Every file that a user names for output is written with this.
void saveOutputs(const std::vector<OutputFile>& files, const OutputKind& kind, const Guard& guard,
                 const QStringList& removed = {});

/// Keeps other programs that ask for the same file or folder waiting, for as long as it lives.
/// Throws if one of them does not let go.
std::unique_ptr<QLockFile> lockPlace(const QString& path);

} // namespace pr::io
