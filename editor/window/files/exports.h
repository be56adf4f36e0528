#pragma once

#include "desktop/outputs.h"
#include "window/files/showcase_dialog.h"
#include "window/widgets/notice_bar.h"
#include "workspace/workspace.h"

#include <QSettings>
#include <QTemporaryDir>

class QMenu;

namespace pr::editor {

/// Turns the open project, as it stands, into packs, pages and pictures.
class Exports : public QObject {
public:
    /// `stem` gives the path that suggested names start with.
    Exports(Workspace& workspace, NoticeBar& notices, QSettings& settings,
            std::function<QString()> stem);

    void fillMenu(QMenu& menu);
    QAction* packAction() const { return m_pack; }
    /// Covers and GIFs show the run that this gives. It may throw.
    void setRunToShow(std::function<std::shared_ptr<const Rewind>()> run) {
        m_runToShow = std::move(run);
    }
    /// The next export asks where to write.
    void forgetPath() { m_packPath.clear(); }

private:
    Document& document() const { return m_workspace.document(); }
    /// The dialog has asked whether to replace a file that is there.
    io::Guard guardAfterDialog(const QString& path) const;
    /// Throws if the project has errors.
    Pack assembled();
    /// Leaves out what is unused and adds demos, as the user wants it.
    void prepare(Pack& pack);
    std::string bytesOf(Pack pack);
    void exportPack(bool asks);
    void exportGame();
    std::string pageOf(Pack pack);
    void exportPage();
    void previewPage();
    void exportShowcase(Showcase what);

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QSettings& m_settings;
    std::function<QString()> m_stem;
    std::function<std::shared_ptr<const Rewind>()> m_runToShow;
    QString m_packPath;
    QAction* m_pack;
    /// Made for the first preview.
    std::optional<QTemporaryDir> m_previewFolder;
};

} // namespace pr::editor
