#include "document/folder_watcher.h"

#include "desktop/files.h"
#include "export/project_folder.h"
#include "formats/json.h"
#include "model/node.h"
#include "model/project.h"

#include <QDateTime>
#include <QFileInfo>

namespace pr::editor {
namespace {

constexpr std::chrono::milliseconds settling{200};

io::FileStamps stampsOf(const QString& folder, const QStringList& parts) {
    io::FileStamps stamps;
    for (const QString& part : parts) {
        stamps.merge(io::stampsUnder(folder + '/' + part));
    }
    return stamps;
}

} // namespace

void FolderWatcher::watch(const QString& folder, const std::string& identity) {
    m_folder = folder;
    m_identity = identity;
    m_folderNumber = io::numberOfFolder(folder);
    m_jobs.forget();
    m_seen.reset();
    m_hasLoaded = false;
    checkMissing();
    look();
    m_watcher.emplace(settling, [this](bool /*wasQuiet*/) { look(); });
}

void FolderWatcher::catchUp() {
    m_jobs.finish();
    look();
    m_jobs.finish();
}

/// Only if both the folder and the identity are new. A new identity alone is an edit, and a new
/// folder alone is a fresh checkout.
bool FolderWatcher::holdsAnotherProject() const {
    bool isAnother = false;
    Problems unreadable;
    if (io::numberOfFolder(m_folder) != m_folderNumber) {
        attempt(unreadable, [&] {
            const Value head =
                io::parseComposedJson(io::readFile(m_folder + '/' + projectFile), "");
            const Node root(head, "");
            isAnother = root.textOr("id", root.textOr("title", "")) != m_identity;
        });
    }
    return isAnother;
}

bool FolderWatcher::checkMissing() {
    if (const bool isMissing = isGone(m_folder) || holdsAnotherProject();
        std::exchange(m_isMissing, isMissing) != isMissing) {
        m_seen.reset();
        emit missingChanged();
    }
    return m_isMissing;
}

void FolderWatcher::look() {
    const auto take = [folder = m_folder] {
        Stamps seen{stampsOf(folder, {projectFile, kindsFile, "levels", "story", "library"}),
                    stampsOf(folder, {"sprites", "sounds"})};
        // A folder's own time also tells of files that cannot be listed.
        for (const char* part : {"/sprites", "/sounds"}) {
            seen.assets[part].changed =
                QFileInfo(folder + part).metadataChangeTime().toMSecsSinceEpoch();
        }
        return seen;
    };
    if (!m_jobs.isBusy()) {
        m_jobs.run(take, [this](const Stamps& seen) { compare(seen); });
    }
}

void FolderWatcher::compare(const Stamps& seen) {
    if (isPaused()) {
        return;
    }
    const std::optional<Stamps> before = std::exchange(m_seen, seen);
    if (!before || before->assets != seen.assets) {
        reloadAssets();
        // Not the project's own folder, which may hold a deep .git or a build.
        m_watcher->follow({m_folder + "/sprites", m_folder + "/sounds", m_folder + "/levels"});
    }
    if (!before || before->documents != seen.documents) {
        emit documentsChanged();
    }
}

void FolderWatcher::reloadAssets() {
    const auto load = [folder = m_folder] {
        Problems problems;
        auto assets = std::make_shared<Assets>();
        attempt(problems, [&] { *assets = loadAssets(folder, problems); });
        // The editor draws from any page at any moment.
        for (HeldImage& page : assets->atlas.pages) {
            page = page.whole();
        }
        return std::pair(assets, problems);
    };
    m_jobs.run(load, [this](const auto& loaded) {
        if (!isPaused()) {
            m_hasLoaded = true;
            emit assetsLoaded(loaded.first, loaded.second);
        }
    });
}

} // namespace pr::editor
