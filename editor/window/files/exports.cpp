#include "window/files/exports.h"

#include "export/exporter.h"
#include "export/project_folder.h"
#include "export/sharing.h"
#include "export/web_page.h"
#include "formats/pack_file.h"
#include "window/widgets/helpers.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QUrl>

#include <thread>

namespace pr::editor {
namespace {

constexpr const char* demosKey = "exportDemos";
constexpr const char* everythingKey = "exportEverything";

/// Does the work on another thread, behind a dialog whose button asks it to stop.
void waitFor(QWidget* parent, const QString& text, const QString& stopLabel,
             const std::function<void(const std::stop_token&)>& work) {
    QProgressDialog dialog(text, stopLabel, 0, 0, parent);
    dialog.setWindowTitle("Export");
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
         makeAction(this, "Export a &web page…", "", {}, [this] { exportPage(); }),
         makeAction(this, "Preview in the &browser", "", {}, [this] { previewPage(); }),
         makeAction(this, "Export a standalone ga&me…", "", {}, [this] { exportGame(); }),
         makeAction(this, "Export a &cover picture…", "", {},
                    [this] { exportShowcase(Showcase::Cover); }),
         makeAction(this, "Export a G&IF…", "", {}, [this] { exportShowcase(Showcase::Gif); })});
    for (const auto& [label, key] : {std::pair("Include winning replays as &demos", demosKey),
                                     {"Include what is un&used, for a remix", everythingKey}}) {
        QAction* choice = menu.addAction(label);
        choice->setCheckable(true);
        choice->setChecked(m_settings.value(key).toBool());
        connect(choice, &QAction::toggled, this,
                [this, setting = key](bool on) { m_settings.setValue(setting, on); });
    }
}

io::Guard Exports::guardAfterDialog(const QString& path) const {
    return {projectInputs(document().folder()), QFile::exists(path)};
}

Pack Exports::assembled() {
    commitTyping();
    document().catchUp();
    throwIfErrors(document().readingProblems());
    return assemble(document().project(), *document().assets());
}

void Exports::prepare(Pack& pack) {
    m_notices.dismiss("left out");
    if (const Names leftOut = prepareToShare(pack, m_settings.value(everythingKey).toBool());
        !leftOut.empty()) {
        constexpr int mostLetters = 110;
        QString text = "The game does not use these, so they are left out:";
        for (const std::string& each : leftOut) {
            const QString line = io::qt(each);
            text += '\n' + (line.size() > mostLetters ? line.left(mostLetters) + "…" : line);
        }
        const auto showAll = [this, all = io::qt(joined(leftOut, "\n\n"))] {
            auto* list = new QPlainTextEdit(all, m_notices.window());
            list->setWindowFlag(Qt::Dialog);
            list->setWindowTitle("Left out of the export");
            list->setAttribute(Qt::WA_DeleteOnClose);
            list->setReadOnly(true);
            list->resize(m_notices.window()->size() / 2);
            list->show();
        };
        m_notices.ask("left out", text, {{"OK"}, {"Show all", showAll}});
    }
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
}

std::string Exports::bytesOf(Pack pack) {
    prepare(pack);
    return packBytes(pack);
}

std::string Exports::pageOf(Pack pack) {
    const std::string webPlayer = loadWebPlayer();
    prepare(pack);
    return webPage(pack, webPlayer);
}

void Exports::exportPage() {
    m_notices.guard("The page was not exported.", [&] {
        const Pack pack = assembled();
        QFileDialog dialog(m_notices.window(), "Export a web page", m_stem() + ".html",
                           "One page (*.html);;A ZIP for sites such as itch.io (*.zip)");
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("html");
        connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString& filter) {
            dialog.setDefaultSuffix(filter.contains("*.zip") ? "zip" : "html");
        });
        if (dialog.exec() == QDialog::Accepted) {
            const QString path = dialog.selectedFiles().front();
            io::saveOutputs({{path, webExportFor(path, pageOf(pack))}}, pageOutput(),
                            guardAfterDialog(path));
            emit m_workspace.feedback().said("Exported " + path);
        }
    });
}

void Exports::previewPage() {
    m_notices.guard("The page cannot be shown.", [&] {
        const std::string page = pageOf(assembled());
        if (!m_previewFolder) {
            m_previewFolder.emplace();
        }
        if (!m_previewFolder->isValid()) {
            throw Error(QDir::tempPath().toStdString(), "",
                        m_previewFolder->errorString().toStdString());
        }
        const QString path = m_previewFolder->filePath("preview.html");
        io::saveFile(path, page);
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            throw Error(path.toStdString(), "",
                        "no browser could be started; open this file in one");
        }
        emit m_workspace.feedback().said("If no browser opens, open " + path + " in one.");
    });
}

void Exports::exportShowcase(Showcase what) {
    m_notices.guard("The picture was not exported.", [&] {
        commitTyping();
        const auto file = askForShowcase(what, *m_runToShow(), m_notices.window());
        if (!file) {
            return;
        }
        const QString suffix = what == Showcase::Gif ? "gif" : "png";
        QFileDialog dialog(m_notices.window(), "Save the picture",
                           m_stem() + (what == Showcase::Gif ? "." : "-cover.") + suffix,
                           "Pictures (*." + suffix + ")");
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffix);
        if (dialog.exec() == QDialog::Accepted) {
            const QString path = dialog.selectedFiles().front();
            io::saveOutputs({{path, file->bytes}},
                            what == Showcase::Gif ? io::gifOutput() : io::pngOutput(),
                            guardAfterDialog(path));
            emit m_workspace.feedback().said(
                "Exported " + path + (file->summary.empty() ? "" : ": " + io::qt(file->summary)));
        }
    });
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
                                 {projectInputs(document().folder())}));
        }
    });
}

void Exports::exportPack(bool asks) {
    m_notices.guard("The pack was not exported.", [&] {
        Pack pack = assembled();
        io::Guard guard{projectInputs(document().folder())};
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
            guard = guardAfterDialog(m_packPath);
        }
        // After a failure, the next export asks again.
        const QString path = std::exchange(m_packPath, {});
        io::saveOutputs({{path, bytesOf(std::move(pack))}}, packOutput(), guard);
        m_packPath = path;
        emit m_workspace.feedback().said("Exported " + m_packPath);
    });
}

} // namespace pr::editor
