#include "window/files/exports.h"

#include "desktop/outputs.h"
#include "export/exporter.h"
#include "export/project_folder.h"
#include "export/sharing.h"
#include "formats/pack_file.h"
#include "window/widgets/helpers.h"

#include <QFileDialog>
#include <QMenu>
#include <QProgressDialog>

#include <thread>

namespace pr::editor {
namespace {

constexpr const char* demosKey = "exportDemos";

/// Does the work on another thread, behind a dialog whose button asks it to stop.
void waitFor(QWidget* parent, const QString& text, const QString& stopLabel,
             const std::function<void(const std::stop_token&)>& work) {
    QProgressDialog dialog(text, stopLabel, 0, 0, parent);
    const std::jthread worker([&](const std::stop_token& stop) {
        work(stop);
        QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
    });
    dialog.exec();
}

} // namespace

Exports::Exports(Workspace& workspace, NoticeBar& notices, QSettings& settings,
                 std::function<QString()> stem)
    : m_workspace(workspace), m_notices(notices), m_settings(settings), m_stem(std::move(stem)),
      m_pack(makeAction(this, "&Export pack", "export", {Qt::CTRL | Qt::Key_E},
                        [this] { exportPack(false); })) {}

void Exports::fillMenu(QMenu& menu) {
    menu.addActions(
        {m_pack,
         makeAction(this, "E&xport pack as…", "", {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                    [this] { exportPack(true); }),
         makeAction(this, "Export a standalone ga&me…", "", {}, [this] { exportGame(); })});
    QAction* demos = menu.addAction("Include winning replays as &demos");
    demos->setCheckable(true);
    demos->setChecked(m_settings.value(demosKey).toBool());
    connect(demos, &QAction::toggled, this, [this](bool on) { m_settings.setValue(demosKey, on); });
}

Pack Exports::assembled() {
    commitTyping();
    document().catchUp();
    throwIfErrors(document().readingProblems());
    return assemble(document().project(), *document().assets());
}

std::string Exports::bytesOf(Pack pack) {
    if (m_settings.value(demosKey).toBool()) {
        Problems unsolved;
        waitFor(m_notices.window(), "Looking for a win in each level…", "Skip the rest",
                [&](const std::stop_token& stop) { addDemos(pack, unsolved, stop); });
        if (!unsolved.empty()) {
            m_notices.ask("demos",
                          io::qt(counted(std::ssize(unsolved), "level") + " got no demo. " +
                                 unsolved.front().text()),
                          {{"OK"}});
        }
    }
    return packBytes(pack);
}

void Exports::exportGame() {
    m_notices.guard("The game was not exported.", [&] {
        Pack pack = assembled();
        const QFileInfo usual(m_stem() + "-to-play");
        const QString parent = QFileDialog::getExistingDirectory(
            m_notices.window(), "Where should the folder " + usual.fileName() + " go?",
            usual.path());
        if (!parent.isEmpty()) {
            emit m_workspace.feedback().said(
                "Exported. Players start " +
                exportStandalone(document().project().title, bytesOf(std::move(pack)),
                                 QDir(parent).filePath(usual.fileName()),
                                 projectInputs(document().folder())));
        }
    });
}

void Exports::exportPack(bool asks) {
    m_notices.guard("The pack was not exported.", [&] {
        Pack pack = assembled();
        if (asks || m_packPath.isEmpty()) {
            const QString beside = m_stem() + io::packExtension;
            QFileDialog dialog(m_notices.window(), "Export a pack",
                               m_packPath.isEmpty() ? beside : m_packPath, "Packs (*.raiders)");
            dialog.setAcceptMode(QFileDialog::AcceptSave);
            dialog.setDefaultSuffix(io::packExtension);
            if (dialog.exec() != QDialog::Accepted) {
                return;
            }
            m_packPath = dialog.selectedFiles().front();
        }
        // After a failure, the next export asks again.
        const QString path = std::exchange(m_packPath, {});
        io::saveOutputs({{path, bytesOf(std::move(pack))}}, projectInputs(document().folder()));
        m_packPath = path;
        emit m_workspace.feedback().said("Exported " + m_packPath);
    });
}

} // namespace pr::editor
