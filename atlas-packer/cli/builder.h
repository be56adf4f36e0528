#pragma once

#include "packer/build_file.h"
#include "packer/snapshot.h"

namespace pr::packer {

/// Keeps atlases up to date, and prints what it does.
class Builder {
public:
    /// For the atlases of an atlases.json. What it has packed is noted in a hidden file beside
    /// that.
    /// With `names`, only for the atlases whose outputs have those.
    Builder(QString buildFile, QStringList names, bool isWatching, bool isForced);
    /// For watching one atlas.
    explicit Builder(const Job& job);

    /// Packs each atlas whose files have changed, and with Finish::Full each that is only a draft.
    /// Says whether all are in order.
    bool update(Finish finish);

    /// Writes nothing. Says whether every atlas is just what packing it would give.
    bool check();

    /// The files and folders in which a change matters.
    QStringList watched() const;

private:
    struct Target {
        ListedJob listed;
        JobMemory memory;
        /// As of the last try, which may have failed.
        std::optional<Snapshot> seen;
        bool isDraft = false;
        bool hasFailed = false;
    };

    void reload();
    std::vector<ListedJob> chosen(std::vector<ListedJob> jobs) const;
    void update(Target& target, Finish finish);
    /// Whether an earlier process has left the atlas up to date. If so, that is the last try.
    bool adoptNote(Target& target);
    void note(const Target& target);
    QString folder() const;
    QString notesFile() const;

    QString m_buildFile;
    QStringList m_names;
    bool m_isWatching;
    bool m_isForced = false;
    std::optional<io::FileStamp> m_buildFileStamp;
    bool m_isBuildFileBad = false;
    Object m_notes;
    std::vector<Target> m_targets;
};

/// Updates whenever a file changes, until the program is stopped. A change goes out as a draft at
/// once, and in full when the files have been left alone for a moment.
int watch(Builder& builder);

} // namespace pr::packer
