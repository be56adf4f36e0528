#pragma once

#include "document/art.h"
#include "document/folder_watcher.h"
#include "document/patch.h"
#include "document/stored_project.h"
#include "model/pack.h"

#include <QUndoStack>

namespace pr::editor {

/// The open project: its one undo history, its assets, and its tie to the folder on disk.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Throws, and keeps what is open, if the folder cannot be opened. Assets follow later.
    void open(const QString& folder);

    const Project& project() const { return m_project; }
    /// Whether the change that is being announced has come from the disk.
    bool isTakingIn() const { return m_isTakingIn; }
    const StoredProject& stored() const { return m_stored; }
    const QString& folder() const { return m_stored.folder(); }
    /// With the unsaved art. Null until they have been loaded.
    const std::shared_ptr<const Assets>& assets() const { return m_assets; }
    /// What went wrong in reading files.
    Problems readingProblems() const;
    /// Takes in whatever has changed on disk, and waits for the assets.
    void catchUp() { m_watcher.catchUp(); }
    /// A pack of one level. Throws if that, or a kind in it, has errors.
    Pack assembleLevel(const std::string& level);

    /// One undo step, unless nothing changes. Steps that follow each other with the same `mergeKey`
    /// become one.
    void edit(const QString& name, const std::function<void(Project&)>& change,
              const QString& mergeKey = {});
    /// The same, for a change to one level; it does not copy the others.
    void setLevel(const QString& name, const std::string& levelName, Level level,
                  const QString& mergeKey = {});
    /// The same, for the art, and with `change` for the project too. Throws if a file cannot be
    /// read.
    void editArt(const QString& name, ArtPatch patch,
                 const std::function<void(Project&)>& change = {}, const QString& mergeKey = {});
    Art& art() { return m_art; }
    /// What the history holds of pixels.
    std::size_t undoPixelBytes() const;
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// False if the folder is missing or was changed by someone else, which the user must settle
    /// first.
    bool save();
    /// Copies the project to a new or empty folder, and goes on there.
    void saveAs(const QString& newFolder);

    /// It has been moved, renamed or deleted. The project and its art stay as they were last seen.
    bool isFolderMissing() const { return m_watcher.isMissing(); }
    /// All of the project as files, its unsaved work included, without reading the folder.
    io::FileSet filesFromMemory() const;
    /// Goes on in the place to which the folder has been moved. Throws unless the project is there.
    void followFolder(const QString& newFolder);

    /// Files changed on disk while there were unsaved edits, or can no longer be read.
    bool hasConflict() const { return m_hasConflict; }
    /// Empty if the files on disk can be read.
    const Problems& whyUnreadable() const { return m_whyUnreadable; }
    /// Settles a conflict in favour of the edits made here. Changes to other files are taken in.
    void keepMine();
    /// Settles a conflict in favour of the disk. It can be undone. Throws if the files cannot be
    /// read.
    void takeTheirs();

signals:
    void opened();
    /// `levels` are those that changed; `beyondLevels` says whether anything else did.
    void changed(const pr::Names& levels, bool beyondLevels);
    void assetsChanged();
    /// `frame` is the one whose pixels were drawn on, if any.
    void artEdited(const std::string& frame);
    /// Also when the folder goes missing or is found.
    void conflictChanged();

private:
    class Step;

    void push(const QString& name, Patch patch, const QString& mergeKey, ArtPatch art = {});
    void takeIn(const QString& name, const Project& outside);
    void apply(Patch& patch, ArtPatch& art);
    void showArt();
    void takeOutsideArt(bool dropsEdits);
    void takeAssets(const std::shared_ptr<const Assets>& assets, const Problems& problems);
    void compareWithFolder();
    void setConflict(bool hasConflict);

    StoredProject m_stored;
    Project m_project;
    Art m_art;
    std::shared_ptr<const Assets> m_assetsOnDisk;
    std::shared_ptr<const Assets> m_assets;
    /// As they were before sprites or sounds vanished from the disk, which may be the start of the
    /// whole folder's going. Kept until the next save.
    std::shared_ptr<const Assets> m_assetsBeforeLoss;
    Problems m_assetProblems;
    Problems m_artProblems;
    QUndoStack m_history;
    bool m_hasConflict = false;
    bool m_isTakingIn = false;

    Problems m_whyUnreadable;
    FolderWatcher m_watcher;
};

} // namespace pr::editor
