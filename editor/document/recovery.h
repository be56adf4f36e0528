#pragma once

#include "document/document.h"

#include <QLockFile>

namespace pr::editor {

/// Unsaved work that an editor left behind when it was killed.
struct LostWork {
    QString file;
    QString projectFolder;
    FileChanges changes;
    ArtPatch art;

    /// Those of its files in the project that have been written after it.
    Names filesChangedSince() const;
};

/// Keeps a document's unsaved changes in a file, which goes when they are saved or given up.
class Recovery {
public:
    Recovery(Document& document, const QString& folder);
    ~Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Of editors that no longer run, the latest first.
    std::vector<LostWork> findLostWork() const;
    /// As an edit that can be undone. The document has the work's project open.
    void restore(const LostWork& work);
    static void discard(const LostWork& work);

private:
    /// Says whether the file is up to date.
    bool write();

    Document& m_document;
    QString m_file;
    /// Held while this editor runs, which tells others that the file is not lost.
    QLockFile m_lock;
    QTimer m_timer;
};

} // namespace pr::editor
