#pragma once

#include "desktop/file_watcher.h"
#include "document/background_jobs.h"
#include "model/assets.h"
#include "model/problem.h"

#include <optional>

namespace pr::editor {

/// Notices changes in a project's folder, and loads its assets anew, both on another thread.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    /// Its first look reports everything as changed. `identity` is the project's.
    void watch(const QString& folder, const std::string& identity);
    /// Looks now, and waits for what follows from that.
    void catchUp();
    /// Looks at once whether the folder has been moved, renamed or deleted, or another
    /// project has taken its place. While that is so, nothing
    /// else is reported.
    bool checkMissing();
    /// As of the last look.
    bool isMissing() const { return m_isMissing; }

signals:
    /// A JSON file of the project's may have changed.
    void documentsChanged();
    void assetsLoaded(const std::shared_ptr<const pr::Assets>& assets,
                      const pr::Problems& problems);
    void missingChanged();

private:
    struct Stamps {
        io::FileStamps documents;
        io::FileStamps assets;
    };

    bool holdsAnotherProject() const;
    void look();
    void compare(const Stamps& seen);
    void reloadAssets();
    /// An editor needs some assets, so the first load goes on even if the folder has gone.
    bool isPaused() { return m_hasLoaded && checkMissing(); }

    QString m_folder;
    std::string m_identity;
    std::uint64_t m_folderNumber = 0;
    std::optional<Stamps> m_seen;
    bool m_hasLoaded = false;
    bool m_isMissing = false;
    std::optional<io::FileWatcher> m_watcher;
    BackgroundJobs m_jobs;
};

} // namespace pr::editor
