#pragma once

#include "document/untitled.h"
#include "window/files/exports.h"
#include "window/files/lost_work_offer.h"
#include "window/widgets/notice_bar.h"
#include "workspace/workspace.h"

#include <QSettings>

namespace pr::editor {

/// What the File menu does: which project is open, and how it gets to and from the disk.
class ProjectFiles : public QObject {
public:
    /// `userFolder` holds untitled projects and recovery files.
    ProjectFiles(Workspace& workspace, NoticeBar& notices, QSettings& settings,
                 const QString& userFolder);
    ~ProjectFiles() override;

    /// Opens the project or pack, or else the latest project, or else a new one.
    void start(const QString& path);
    void fillMenu(QMenu& menu);
    QAction* saveAction() const { return m_save; }
    Exports& exports() { return m_exports; }

    /// It lives in the user's folder until it is saved somewhere else.
    bool isUntitled() const { return isUntitled(document().folder()); }
    bool isUntitled(const QString& folder) const { return m_untitled.contains(folder); }
    /// Asks about unsaved work, if there is any.
    bool mayClose();
    /// A project, or a pack to remix.
    void openPath(const QString& path);

    /// These two ask nothing, and throw if they fail.
    void openFolder(const QString& folder);
    void openUntitled(const io::FileSet& files);
    /// An untitled project goes, or else joins the recent ones.
    void leave(const QString& folder);
    /// Empty if the user cancels.
    QString askWhereItWent(const QString& oldFolder);

private:
    Document& document() const { return m_workspace.document(); }
    QWidget* window() const { return m_notices.window(); }

    void openOrRemix(const QString& path);
    void create(const std::function<io::FileSet()>& files);
    void browse(bool forPack);
    void remember(const QString& folder);
    void forget(const QString& folder);
    void fillRecent(QMenu& menu);
    bool save();
    bool saveAs();
    /// Its error stays through later edits, since the work is still not saved.
    bool guardSave(const std::function<void()>& work);
    void moveTo(const QString& folder);
    void retitle();
    void showConflict();
    void findFolder();

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QSettings& m_settings;
    UntitledFolders m_untitled;
    LostWorkOffer m_lostWork;

    QAction* m_save;
    Exports m_exports;
};

} // namespace pr::editor
