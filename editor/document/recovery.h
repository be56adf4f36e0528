#pragma once

#include "document/document.h"

#include <QLockFile>

namespace pr::editor {

/// Unsaved work that an editor left behind when it was killed.
struct LostWork {
    QString file;
    QString projectFolder;
    /// The project's identity; empty in a file from 1.0.0.
    std::string projectId;
    FileChanges changes;
    ArtPatch art;
    /// All of the project with the work in it, if its folder was already missing.
    io::FileSet wholeProject;
    /// Set if the file cannot be read; nothing else is known then.
    Problems whyUnreadable;

    /// Those of its files in the project that have been written after it.
    Names filesChangedSince() const;
};

/// Keeps a document's unsaved changes in a file, which goes when they are saved or given up.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, const QString& folder);
    ~Recovery() override;

    /// Of editors that no longer run, the latest first. Work whose folder is gone counts as the
    /// open project's if that has the same id.
    std::vector<LostWork> findLostWork() const;
    /// As an edit that can be undone. The document has the work's project open.
    void restore(const LostWork& work);
    static void discard(const LostWork& work);

signals:
    /// The unsaved work is not being kept, for this reason; or, with none, is safe again.
    void failureChanged(const pr::Problems& failure);

private:
    void setFailure(const Problems& failure);
    Object content() const;
    /// Says whether the file is up to date.
    bool write();

    Document& m_document;
    QString m_file;
    /// Held while this editor runs, which tells others that the file is not lost.
    QLockFile m_lock;
    QTimer m_timer;
    Problems m_failure;
};

} // namespace pr::editor
