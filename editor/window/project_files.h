#pragma once

#include "document/recovery.h"
#include "window/notice_bar.h"
#include "window/workspace.h"

#include <QSettings>

class QMenu;

namespace pr::editor {

/// What the File menu does: which project is open, and how it gets to and from the disk.
class ProjectFiles : public QObject {
public:
    /// `userFolder` holds untitled projects and recovery files.
    ProjectFiles(Workspace& workspace, NoticeBar& notices, QSettings& settings, QString userFolder);
    ~ProjectFiles() override;

    /// Opens the project or pack, or else the latest project, or else a new one.
    void start(const QString& path);
    void fillMenu(QMenu& menu);
    QAction* saveAction() const { return m_save; }
    QAction* exportAction() const { return m_export; }

    /// It lives in the user's folder until it is saved somewhere else.
    bool isUntitled() const;
    /// Asks about unsaved work, if there is any.
    bool mayClose();
    /// A project, or a pack to remix.
    void openPath(const QString& path);
    /// A pack of one level as it stands. Throws if that, or a kind in it, has errors.
    Pack assembleLevel(const std::string& level);

private:
    Document& document() const { return m_workspace.document(); }
    QWidget* window() const { return m_notices.window(); }

    void dropUntitled(const QString& folder) const;
    void openFolder(const QString& folder);
    void openUntitled(const io::FileSet& files);
    void openOrRemix(const QString& path);
    void create(const std::function<io::FileSet()>& files);
    void browse(bool forPack);
    void remember();
    void fillRecent(QMenu& menu);
    bool save();
    bool saveAs();
    void exportPack(bool asks);
    void exportGame();
    /// Throws if the project has errors.
    std::string bytesToExport();
    void retitle();
    void showConflict();
    void offerLostWork();

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QSettings& m_settings;
    QString m_userFolder;
    Recovery m_recovery;
    QString m_packPath;
    QAction* m_save;
    QAction* m_export;
};

} // namespace pr::editor
