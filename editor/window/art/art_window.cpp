#include "window/art/art_window.h"

#include "desktop/files.h"
#include "qt/render/display.h"
#include "window/art/art_panels.h"
#include "window/help/help_menu.h"
#include "window/widgets/focus_ring.h"
#include "window/widgets/helpers.h"
#include "window/widgets/zoom_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>

namespace pr::editor {

ArtWindow::ArtWindow(const QString& path) : m_document(path) {
    qApp->installEventFilter(this);
    showFocusRings(this);
    buildCentre();
    buildMenus();
    statusBar()->addWidget(new QLabel("The wheel zooms; Space or the middle button pans."));
    connect(&m_document, &ArtDocument::artChanged, this, &ArtWindow::showAtlases);
    connect(&m_document, &ArtDocument::changed, this, &ArtWindow::showTitle);
    onFilesDropped(this, [this](const QStringList& paths) { openPath(paths.front()); });
    resize(QSize(1280, 740).boundedTo(render::roomForWindow(*screen())));
    m_selection.select({});
    showAtlases();
    showTitle();
    m_tabs->currentWidget()->setFocus();
}

/// The panels refer to the document, so they must go before it does.
ArtWindow::~ArtWindow() {
    m_document.history().disconnect();
    m_tabs->blockSignals(true);
    delete takeCentralWidget();
}

void ArtWindow::buildCentre() {
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(marksTab(m_selection), "Sprites");
    m_tabs->addTab(
        artAtlasTab(
            m_selection, m_names, [this] { m_tabs->setCurrentIndex(0); }, [this] { build(); }),
        "Atlas");
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this] { m_tabs->currentWidget()->setFocus(); });
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_fileProblems);
    column->addWidget(m_notices);
    column->addWidget(m_tabs, 1);
    setCentralWidget(centre);
}

void ArtWindow::buildMenus() {
    const auto browse = [this](bool forFolder) {
        const QString from = m_document.settings().folder();
        openPath(forFolder ? QFileDialog::getExistingDirectory(this, "Open a folder of art", from)
                           : QFileDialog::getOpenFileName(this, "Open an atlases.json", from,
                                                          "JSON (*.json)"));
    };
    QAction* saving = makeAction(this, "&Save", "save", {QKeySequence::Save}, [this] { save(); });
    QAction* building =
        makeAction(this, "Save and &build", "export", {Qt::CTRL | Qt::Key_E}, [this] { build(); });
    menuBar()->addMenu("&File")->addActions(
        {makeAction(this, "&Open a folder of art…", "", {QKeySequence::Open},
                    [browse] { browse(true); }),
         makeAction(this, "Open an &atlases.json…", "", {}, [browse] { browse(false); }), saving,
         building, makeAction(this, "&Quit", "", {Qt::CTRL | Qt::Key_Q}, [this] { close(); })});

    QUndoStack& history = m_document.history();
    QAction* undo = makeAction(this, "&Undo", "undo", {QKeySequence::Undo}, [&history] {
        commitTyping();
        history.undo();
    });
    QAction* redo =
        makeAction(this, "&Redo", "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                   [&history] { history.redo(); });
    redo->setEnabled(false);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    menuBar()->addMenu("&Edit")->addActions({undo, redo});

    QMenu* view = menuBar()->addMenu("&View");
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        view->addAction(makeAction(this, m_tabs->tabText(tab), "",
                                   {Qt::CTRL | Qt::Key(Qt::Key_1 + tab)},
                                   [this, tab] { m_tabs->setCurrentIndex(tab); }));
    }
    QAction* fit = makeAction(this, "&Fit", "fit", {Qt::CTRL | Qt::Key_0}, [this] {
        std::ranges::for_each(m_tabs->currentWidget()->findChildren<ZoomView*>(), &ZoomView::fit);
    });
    view->addAction(fit);
    addHelpMenu(*this, "packer-window.md");

    QToolBar* bar = addToolBar("Tools");
    bar->setIconSize({20, 20});
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addActions({saving, building, undo, redo, fit});
    bar->addSeparator();
    bar->addWidget(new QLabel(" Atlas "));
    m_atlases->setObjectName("atlases");
    m_atlases->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_atlases->setToolTip("Where it is written, from the folder of the atlases.json");
    bar->addWidget(m_atlases);
    connect(m_atlases, &QComboBox::textActivated, this,
            [this](const QString& output) { m_document.chooseAtlas(output.toStdString()); });
}

void ArtWindow::showAtlases() {
    m_atlases->clear();
    for (const BuildSettings::Entry& atlas : m_document.settings().atlases) {
        m_atlases->addItem(io::qt(atlas.output));
    }
    m_atlases->setCurrentText(io::qt(m_document.atlas().output));
    m_fileProblems->dismiss("error");
    m_fileProblems->dismiss("warning");
    if (const Problems problems = m_document.problems(); !problems.empty()) {
        m_fileProblems->report({}, problems);
    }
}

void ArtWindow::showTitle() {
    setWindowTitle(QDir(m_document.settings().folder()).dirName().replace("[*]", "[*][*]") +
                   "[*] – Pixel Raiders Editor");
    setWindowModified(m_document.isModified());
}

void ArtWindow::openPath(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    m_notices->guard("This cannot be opened.", [&] {
        if (!isLooseArt(path)) {
            throw Error(
                path.toStdString(), "",
                "this window opens an atlases.json, or a folder of pictures that is no project");
        }
        if (mayClose()) {
            m_document.open(path);
        }
    });
}

bool ArtWindow::save() {
    commitTyping();
    return m_notices->guard("Nothing was saved; your changes are still here.", [this] {
        if (const Problems warnings = m_document.save(); !warnings.empty()) {
            m_notices->report({}, warnings);
        }
    });
}

void ArtWindow::build(bool isForced) {
    if (!save()) {
        return;
    }
    statusBar()->showMessage("Building…");
    const auto packAll = [atlases = m_document.settings().atlases, isForced] {
        std::pair<QStringList, Problems> told;
        for (BuildSettings::Entry atlas : atlases) {
            atlas.job.options.isForced = isForced;
            Problems warnings;
            attempt(told.second, [&] {
                told.first << io::qt(atlas.output + ": " +
                                     packer::runJob(atlas.job, warnings).summaries.front());
                append(told.second, warnings);
            });
        }
        return told;
    };
    m_builds.run(packAll, [this](const std::pair<QStringList, Problems>& told) {
        const auto& [built, problems] = told;
        statusBar()->showMessage(built.isEmpty()
                                     ? ""
                                     : "Built " + (built.size() == 1
                                                       ? built[0]
                                                       : QString("%1 atlases").arg(built.size())),
                                 10'000);
        m_notices->dismiss("warning");
        QStringList others;
        for (const Problem& problem : problems) {
            if (problem.code == ProblemCode::NeedsForce) {
                others << QDir::toNativeSeparators(io::qt(problem.file)).toHtmlEscaped();
            }
        }
        if (!others.isEmpty() &&
            QMessageBox::question(this, "Replace these files?",
                                  "<p>Another tool has written these files. Replace them?</p><p>" +
                                      others.mid(0, 8).join("<br>") +
                                      (others.size() > 8 ? "<br>and more" : "") + "</p>",
                                  QMessageBox::Yes | QMessageBox::No,
                                  QMessageBox::No) == QMessageBox::Yes) {
            build(true);
        } else if (!problems.empty()) {
            m_notices->report(hasErrors(problems) ? "Not every atlas was built." : "", problems);
        }
    });
}

bool ArtWindow::mayClose() {
    commitTyping();
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer = QMessageBox::question(
        this, "Unsaved changes", "Save your changes to the pivots, borders and options?",
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void ArtWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose());
    if (event->isAccepted()) {
        m_builds.finish();
    }
}

/// Text fields would keep undo and redo for histories of their own.
bool ArtWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isActiveWindow() ||
        QApplication::activeModalWidget()) {
        return QMainWindow::eventFilter(watched, event);
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    return press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo);
}

} // namespace pr::editor
