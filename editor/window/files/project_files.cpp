#include "window/files/project_files.h"

#include "desktop/left_out.h"
#include "disk/pack_files.h"
#include "document/project_edits.h"
#include "export/project_folder.h"
#include "export/templates.h"
#include "loader/pack_loader.h"
#include "modes/registry.h"
#include "window/art/art_window.h"
#include "window/files/folder_dialog.h"
#include "window/tiles/tile_imports.h"
#include "window/widgets/helpers.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStandardPaths>

namespace pr::editor {
namespace {

constexpr int mostRecent = 10;
constexpr const char* recentKey = "recentProjects";
constexpr const char* untitled = "Untitled";
constexpr const char* saveFailed = "The project was not saved; your changes are still here.";

/// Where people expect their work.
QDir usualFolder() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return documents.exists() ? documents : QDir::home();
}

io::FileSet starter(const std::string& mode = sim::schemas().front()->name) {
    return starterFiles(mode, untitled);
}

} // namespace

ProjectFiles::ProjectFiles(Workspace& workspace, NoticeBar& notices, QSettings& settings,
                           const QString& userFolder)
    : m_workspace(workspace), m_notices(notices), m_settings(settings), m_untitled(userFolder),
      m_lostWork(*this, document(), notices, userFolder + "/recovery"),
      m_save(makeAction(this, "&Save", "save", {QKeySequence::Save}, [this] { save(); })),
      m_exports(workspace, notices, settings, [this] {
          return isUntitled() ? usualFolder().filePath("my-game") : document().folder();
      }) {
    connect(&document(), &Document::conflictChanged, this, &ProjectFiles::showConflict);
}

ProjectFiles::~ProjectFiles() {
    // After a failure, the recovery file needs its project.
    if (std::uncaught_exceptions() == 0) {
        leave(document().folder());
    }
}

void ProjectFiles::fillMenu(QMenu& menu) {
    QMenu* fresh = menu.addMenu("&New project");
    for (const ModeSchema* schema : sim::schemas()) {
        const QList<QKeySequence> keys(fresh->isEmpty() ? 1 : 0, Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        fresh->addAction(
            makeAction(this, "A small " + io::qt(schema->name) + " game", "", keys,
                       [this, schema] { create([&] { return starter(schema->name); }); }));
    }
    for (const std::string& name : templateNames()) {
        fresh->addAction(
            makeAction(this, "The " + io::qt(name) + " template: waves, pickups and a boss", "", {},
                       [this, name] { create([&] { return templateFiles(name, untitled); }); }));
    }
    fresh->addAction(makeAction(this, "A copy of the bundled campaign", "", {}, [this] {
        create([] { return remixFiles(*store::loadPackFile(store::bundledPackPath())); });
    }));
    menu.addAction(
        makeAction(this, "&Open project…", "", {QKeySequence::Open}, [this] { browse(false); }));
    QMenu* recent = menu.addMenu("Open &recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addAction(makeAction(this, "Remix a &pack…", "", {}, [this] { browse(true); }));
    menu.addAction(makeAction(this, "Import a &Tiled map…", "", {},
                              [this] { browseForTiledMap(m_workspace, window()); }));
    menu.addSeparator();
    menu.addActions({m_save, makeAction(this, "Save &as…", "", {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                        [this] { saveAs(); })});
    m_exports.fillMenu(menu);
    menu.addSeparator();
    menu.addAction(makeAction(this, "Rename the &game…", "", {}, [this] { retitle(); }));
    menu.addAction(makeAction(this, "Show the project's &folder", "", {}, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(document().folder()));
    }));
}

void ProjectFiles::start(const QString& path) {
    const QString latest = m_settings.value(recentKey).toStringList().value(0);
    Problems passedOver;
    if (!path.isEmpty()) {
        openOrRemix(path);
    } else if (latest.isEmpty() || !attempt(passedOver, [&] { openFolder(latest); })) {
        openUntitled(starter());
    }
    m_lostWork.show();
}

void ProjectFiles::leave(const QString& folder) {
    if (m_untitled.dropIfUntouched(folder)) {
        remember(folder);
    }
}

void ProjectFiles::openFolder(const QString& folder) {
    const QString before = document().folder();
    document().open(folder);
    if (before != document().folder()) {
        leave(before);
    }
    m_exports.forgetPath();
    m_notices.dismiss("unfinished");
    if (const auto& unfinished = document().stored().unfinishedSave()) {
        m_notices.ask("unfinished", io::qt(unfinished->text()), {{"OK"}});
    }
    if (!isUntitled()) {
        remember(document().folder());
    }
}

void ProjectFiles::openUntitled(const io::FileSet& files) {
    openFolder(m_untitled.create(files));
}

void ProjectFiles::openOrRemix(const QString& path) {
    if (QFileInfo(path).isFile() && io::extensionOf(path.toStdString()) != "json") {
        openUntitled(remixFiles(*store::loadPackFile(path)));
    } else {
        openFolder(path);
    }
}

void ProjectFiles::openPath(const QString& path) {
    if (isLooseArt(path)) {
        m_notices.guard("This cannot be opened.", [&] {
            auto* beside = new ArtWindow(path);
            beside->setAttribute(Qt::WA_DeleteOnClose);
            beside->show();
        });
    } else if (mayClose()) {
        m_notices.guard("This cannot be opened.", [&] { openOrRemix(path); });
    }
}

void ProjectFiles::create(const std::function<io::FileSet()>& files) {
    if (mayClose()) {
        m_notices.guard("The project could not be made.", [&] { openUntitled(files()); });
    }
}

void ProjectFiles::browse(bool forPack) {
    const QString from =
        isUntitled() ? usualFolder().path() : QFileInfo(document().folder()).path();
    const QString path =
        forPack ? QFileDialog::getOpenFileName(window(), "Remix a pack", from, "Packs (*.raiders)")
                : QFileDialog::getExistingDirectory(window(), "Open a project's folder", from);
    if (!path.isEmpty()) {
        openPath(path);
    }
}

void ProjectFiles::remember(const QString& folder) {
    forget(folder);
    const QStringList recent = QStringList{folder} + m_settings.value(recentKey).toStringList();
    m_settings.setValue(recentKey, recent.mid(0, mostRecent));
}

void ProjectFiles::forget(const QString& folder) {
    QStringList recent = m_settings.value(recentKey).toStringList();
    recent.removeAll(folder);
    m_settings.setValue(recentKey, recent);
}

void ProjectFiles::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& folder : m_settings.value(recentKey).toStringList()) {
        menu.addAction(QString(folder).replace('&', "&&"), this,
                       [this, folder] { openPath(folder); });
    }
    if (menu.isEmpty()) {
        menu.addAction("None yet")->setEnabled(false);
    }
}

bool ProjectFiles::mayClose() {
    commitTyping();
    if (!document().isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, "Unsaved changes",
                         "Save your changes to “" + io::qt(document().project().title) + "”?",
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window());
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::guardSave(const std::function<void()>& work) {
    const bool worked = m_notices.guard(saveFailed, work);
    m_notices.keepError();
    return worked;
}

bool ProjectFiles::save() {
    if (isUntitled()) {
        return saveAs();
    }
    commitTyping();
    bool saved = false;
    guardSave([&] { saved = document().save(); });
    if (saved) {
        m_notices.dismiss("unfinished");
    }
    emit m_workspace.feedback().said(saved ? "Saved." : "Not saved.");
    return saved;
}

bool ProjectFiles::saveAs() {
    commitTyping();
    const QString title =
        io::qt(document().project().title)
            .toLower()
            .replace(QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption),
                     "-");
    const QString suggested = io::qt(
        freeName((isUntitled() ? usualFolder().filePath(title == "untitled" ? "my-game" : title)
                               : document().folder())
                     .toStdString(),
                 [](const std::string& path) { return QFileInfo::exists(io::qt(path)); }));
    const QString folder = askForProjectFolder(suggested, window());
    return !folder.isEmpty() && guardSave([&] { moveTo(folder); });
}

void ProjectFiles::moveTo(const QString& folder) {
    const QString before = document().folder();
    const bool wasUntitled = isUntitled();
    // An untitled project's folder goes, so the new one must have all that it holds.
    if (m_untitled.contains(QDir(folder).absolutePath())) {
        throw Error(folder.toStdString(), "",
                    "this place is for untitled projects; choose another");
    }
    document().catchUp();
    if (wasUntitled && document().hasConflict() && !document().isFolderMissing()) {
        throw Error(before.toStdString(), "",
                    "files were changed here; first choose whose to keep");
    }
    const bool wasMissing = document().isFolderMissing();
    document().saveAs(folder);
    if (wasMissing) {
        forget(before);
    } else if (const Problems uncopied = io::findUnlisted(before); !uncopied.empty()) {
        m_notices.report("The project is saved, but not everything could be copied.", uncopied);
    } else if (wasUntitled) {
        QDir(before).removeRecursively();
        forget(before);
    }
    if (document().project().title == untitled) {
        document().edit("Name the game", [&](Project& project) {
            project.title = io::toName(QDir(folder).dirName());
        });
        document().save();
    }
    m_exports.forgetPath();
    remember(document().folder());
    emit m_workspace.feedback().said("Saved in " + folder);
}

void ProjectFiles::retitle() {
    const QString title =
        QInputDialog::getText(window(), "Rename the game",
                              "Players see this title on the title screen and its window.",
                              QLineEdit::Normal, io::qt(document().project().title))
            .trimmed();
    if (!title.isEmpty()) {
        document().edit("Rename the game", [&](Project& project) {
            // Scores stay with the game, and a logo would go on showing the old title.
            project.id = project.identity();
            project.title = io::toName(title);
            project.logo.clear();
        });
    }
}

QString ProjectFiles::askWhereItWent(const QString& oldFolder) {
    QString near = oldFolder;
    while (!QFileInfo(near).isDir() && !QFileInfo(near).isRoot()) {
        near = QFileInfo(near).absolutePath();
    }
    return QFileDialog::getExistingDirectory(
        window(), "Where is the project " + QDir(oldFolder).dirName() + " now?", near);
}

void ProjectFiles::findFolder() {
    showConflict();
    const QString before = document().folder();
    if (const QString folder = askWhereItWent(before); !folder.isEmpty()) {
        document().followFolder(folder);
        m_exports.forgetPath();
        forget(before);
        remember(document().folder());
        emit m_workspace.feedback().said("The project is now in " + document().folder());
    }
}

void ProjectFiles::showConflict() {
    if (document().isFolderMissing()) {
        const auto saveElsewhere = [this] {
            showConflict();
            saveAs();
        };
        m_notices.ask(
            "conflict",
            "The project's folder was moved, renamed or deleted: " + document().folder() +
                "\nYour work and your art are still here. Show where the folder went, "
                "or save everything in a new one.",
            {{"Find the folder…", [this] { findFolder(); }}, {"Save as…", saveElsewhere}});
        return;
    }
    if (!document().hasConflict()) {
        m_notices.dismiss("conflict");
        return;
    }
    const auto takeTheirs = [this] {
        showConflict();
        document().takeTheirs();
    };
    QString text = "The project's files were changed outside the editor";
    text += document().isModified() ? ", and you have unsaved edits." : ".";
    if (const Problems& why = document().whyUnreadable(); !why.empty()) {
        text += "\nThey cannot be read now: " + io::qt(why.back().text());
    }
    m_notices.ask(
        "conflict", text,
        {{"Keep mine", [this] { document().keepMine(); }}, {"Reload from disk", takeTheirs}});
}

} // namespace pr::editor
