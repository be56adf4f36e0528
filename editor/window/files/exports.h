#pragma once

#include "window/widgets/notice_bar.h"
#include "workspace/workspace.h"

#include <QSettings>
#include <QTemporaryDir>

class QMenu;

namespace pr::editor {

/// Turns the open project, as it stands, into packs.
class Exports : public QObject {
public:
    /// `stem` gives the path that suggested names start with.
    Exports(Workspace& workspace, NoticeBar& notices, QSettings& settings,
            std::function<QString()> stem);

    void fillMenu(QMenu& menu);
    QAction* packAction() const { return m_pack; }
    /// The next export asks where to write.
    void forgetPath() { m_packPath.clear(); }

private:
    Document& document() const { return m_workspace.document(); }
    /// Throws if the project has errors.
    Pack assembled();
    /// With demos, if the user wants them.
    std::string bytesOf(Pack pack);
    void exportPack(bool asks);
    void exportGame();
    std::string pageOf(const Pack& pack);
    void exportPage();
    void previewPage();

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QSettings& m_settings;
    std::function<QString()> m_stem;
    QString m_packPath;
    QAction* m_pack;
    /// Made for the first preview.
    std::optional<QTemporaryDir> m_previewFolder;
};

} // namespace pr::editor
