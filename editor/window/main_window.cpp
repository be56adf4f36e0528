#include "window/main_window.h"

#include "desktop/command_line.h"
#include "disk/folder_storage.h"
#include "qt/render/display.h"
#include "tiles/tile_names.h"
#include "window/art/art_window.h"
#include "window/editing_actions.h"
#include "window/help/help_menu.h"
#include "window/panels/panels.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/focus_ring.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"
#include "window/widgets/property_form.h"
#include "window/widgets/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace pr::editor {
namespace {

constexpr int levelTab = 0;
constexpr int spritesTab = 1;
/// Of the stored layout. One that lacks a dock would put that anywhere.
constexpr int docksVersion = 1;
constexpr QSize usualSize(1366, 740);

constexpr int narrowWindow = 1200;
constexpr int lowWindow = 600;
constexpr int messageMilliseconds = 6000;
constexpr const char* editingHint =
    "Right-drag picks up a stamp. The wheel zooms; Space or the middle button pans.";

/// A project's folder, a pack, or loose art.
QString droppedProject(const QMimeData& data) {
    const QString path = draggedFiles(data).value(0);
    return QFileInfo(path).isDir() || isLooseArt(path) ||
                   io::extensionOf(path.toStdString()) == "raiders"
               ? path
               : QString();
}

} // namespace

MainWindow::MainWindow(const QString& path, const QString& userFolder)
    : m_settings(userFolder + "/editor.ini", QSettings::IniFormat),
      m_canvas(new LevelCanvas(m_workspace)), m_playtest(new Playtest(m_canvas, userFolder)),
      m_files(m_workspace, *m_notices, m_settings, userFolder) {
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    showFocusRings(this);
    // Before the panels' own connections, which count on being shown.
    connect(&m_workspace.navigation(), &Navigation::fieldWanted, this, &MainWindow::showField);
    NameLists& names = nameListsOf(m_workspace, this);
    buildCentre(names);
    buildDocks(names);
    buildMenus();
    buildStatusBar();
    connect(&m_workspace, &Workspace::levelChanged, this, &MainWindow::showTitle);
    connect(&m_workspace.feedback(), &Feedback::reported, this,
            [this](const Problems& problems) { m_notices->report({}, problems); });
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::indexChanged, m_notices, &NoticeBar::noteEdit);

    if (!restoreGeometry(m_settings.value("geometry").toByteArray())) {
        resize(usualSize.expandedTo(screen()->availableSize() * 0.8)
                   .boundedTo(render::roomForWindow(*screen())));
    }
    restoreState(m_settings.value("docks").toByteArray(), docksVersion);
    connect(&m_workspace, &Workspace::levelChanged, this, &MainWindow::offerTiles);
    m_files.start(path);
    m_canvas->setFocus();
}

/// The panels refer to the workspace, so they must go before it does.
MainWindow::~MainWindow() {
    m_document.history().disconnect();
    m_workspace.blockSignals(true);
    m_workspace.feedback().blockSignals(true);
    m_workspace.navigation().blockSignals(true);
    m_tabs->blockSignals(true);
    m_playtest->blockSignals(true);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::buildCentre(NameLists& names) {
    const auto stacked = [](QWidget* above, QWidget* below) {
        auto* both = new QWidget;
        auto* column = new QVBoxLayout(both);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(0);
        column->addWidget(above);
        column->addWidget(below, 1);
        return both;
    };
    m_tabs->setDocumentMode(true);
    m_timeline = new Timeline(m_workspace, *m_playtest);
    QWidget* levelPage = stacked(gridBar(m_workspace), m_playtest);
    levelPage->layout()->addWidget(waveStrip(m_workspace));
    levelPage->layout()->addWidget(m_timeline);
    m_tabs->addTab(levelPage, "Level");
    m_tabs->addTab(spriteTab(m_spriteWorkspace, *m_pixels, names), "Sprites");
    m_tabs->addTab(atlasTab(m_spriteWorkspace, names), "Atlas");
    m_tabs->addTab(soundsTab(m_workspace), "Sounds");
    m_tabs->addTab(gameTab(m_workspace, names), "Game");
    m_files.exports().setRunToShow(std::bind_front(&Timeline::currentRun, m_timeline));
    m_tabs->setMinimumSize(480, 300);
    setCentralWidget(stacked(m_notices, m_tabs));
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::makeRoomForTab);
    connect(&m_workspace.navigation(), &Navigation::spriteWanted, this,
            [this] { m_tabs->setCurrentIndex(spritesTab); });
    connect(&m_workspace.navigation(), &Navigation::levelWanted, this,
            [this] { m_tabs->setCurrentIndex(levelTab); });
}

/// The palette and the inspectors are the level's. In a narrow window, the other docks give way
/// too.
void MainWindow::makeRoomForTab(int tab) {
    if (tab == levelTab) {
        restoreState(std::exchange(m_levelDocks, {}), docksVersion);
        offerTiles();
        m_playtest->currentWidget()->setFocus();
        return;
    }
    m_tabs->currentWidget()->setFocus();
    if (m_levelDocks.isEmpty()) {
        m_levelDocks = saveState(docksVersion);
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            if (width() < narrowWindow ||
                !QStringList{"Levels", "Library", "Problems"}.contains(dock->objectName())) {
                dock->hide();
            }
        }
    }
}

/// It acts only when that changes, so that a dock which the user has closed stays closed.
void MainWindow::offerTiles() {
    const bool hasTiles = tiles::layerOf(m_workspace.schema()) != nullptr;
    if (m_levelDocks.isEmpty() && std::exchange(m_offersTiles, hasTiles) != hasTiles) {
        m_tiles->setVisible(hasTiles);
        m_tiles->toggleViewAction()->setVisible(hasTiles);
    }
}

void MainWindow::showField(const QString& panel, const std::string& key) {
    int tab = m_tabs->count() - 1;
    while (tab != levelTab && m_tabs->tabText(tab) != panel) {
        --tab;
    }
    m_tabs->setCurrentIndex(tab);
    QWidget* shown = tab == levelTab ? findChild<QDockWidget*>(panel) : m_tabs->currentWidget();
    shown->show();
    shown->raise();
    QTimer::singleShot(0, shown, [shown, key] { revealField(*shown, key); });
}

QDockWidget* MainWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setWidget(panel);
    connect(panel, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::buildDocks(NameLists& names) {
    m_levels = levelsPanel(m_workspace);
    QDockWidget* levels = addDock("Levels", m_levels, Qt::LeftDockWidgetArea);
    QDockWidget* problems = addDock("Problems", problemsPanel(m_workspace), Qt::LeftDockWidgetArea);
    tabifyDockWidget(levels, addDock("Library", libraryPanel(m_workspace), Qt::LeftDockWidgetArea));
    QDockWidget* palette =
        addDock("Palette", palettePanel(m_workspace, names), Qt::RightDockWidgetArea);
    QDockWidget* level =
        addDock("Level", levelInspector(m_workspace, names), Qt::RightDockWidgetArea);
    QDockWidget* kind = addDock("Kind", kindInspector(m_workspace, names), Qt::RightDockWidgetArea);
    QDockWidget* wave = addDock("Wave", waveInspector(m_workspace, names), Qt::RightDockWidgetArea);
    m_tiles = addDock("Tiles", tilesPanel(m_workspace), Qt::RightDockWidgetArea);
    tabifyDockWidget(palette, m_tiles);
    tabifyDockWidget(m_tiles, addDock("Parts", partsPanel(m_workspace), Qt::RightDockWidgetArea));
    tabifyDockWidget(level, wave);
    tabifyDockWidget(wave, kind);
    tabifyDockWidget(kind,
                     addDock("Story", storyPanel(m_workspace, names), Qt::RightDockWidgetArea));
    m_analysis = analysisPanel(m_workspace);
    QDockWidget* analysis = addDock("Analysis", m_analysis, Qt::RightDockWidgetArea);
    tabifyDockWidget(kind, analysis);
    for (const QAction* action : m_analysis->actions()) {
        connect(action, &QAction::triggered, analysis, [this, analysis] {
            m_tabs->setCurrentIndex(levelTab);
            analysis->show();
            analysis->raise();
        });
    }
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    levels->raise();
    palette->raise();
    level->raise();
    resizeDocks({levels, palette}, {186, 256}, Qt::Horizontal);
    resizeDocks({levels, problems, palette, level}, {520, 150, 260, 410}, Qt::Vertical);
    connect(&m_workspace.navigation(), &Navigation::placeWanted, &m_workspace.navigation(),
            &Navigation::levelWanted);
    for (const auto& [wanted, dock] :
         {std::pair(&Navigation::kindWanted, kind), std::pair(&Navigation::waveWanted, wave)}) {
        connect(&m_workspace.navigation(), wanted, dock, [this, shown = dock] {
            m_tabs->setCurrentIndex(levelTab);
            shown->show();
            shown->raise();
        });
    }
}

QAction* MainWindow::playAction() {
    QAction* play = makeAction(this, "&Play", "play", {Qt::Key_F5}, [this] {
        if (m_playtest->isPlaying()) {
            m_playtest->stop();
        } else if (!m_workspace.levelName().empty()) {
            const bool isPlaying = m_notices->guard("The level cannot be played yet.", [this] {
                commitTyping();
                m_tabs->setCurrentIndex(levelTab);
                m_timeline->play();
            });
            if (!isPlaying) {
                const auto dismiss = [this] { m_notices->dismiss("error"); };
                connect(&m_document, &Document::changed, m_notices->shown("error"), dismiss);
                connect(&m_document, &Document::assetsChanged, m_notices->shown("error"), dismiss);
            }
        }
    });
    connect(m_playtest, &Playtest::playingChanged, play, [play](bool isPlaying) {
        play->setText(isPlaying ? "Sto&p" : "&Play");
        play->setIcon(icon(isPlaying ? "stop" : "play"));
    });
    return play;
}

void MainWindow::buildMenus() {
    QToolBar* bar = addToolBar("Tools");
    bar->setObjectName("Tools");
    bar->setIconSize({20, 20});
    bar->setMovable(false);

    QMenu* file = menuBar()->addMenu("&File");
    m_files.fillMenu(*file);
    file->addSeparator();
    file->addAction(makeAction(this, "&Quit", "", {Qt::CTRL | Qt::Key_Q}, [this] { close(); }));
    bar->addActions({m_files.saveAction(), m_files.exports().packAction()});
    bar->addSeparator();
    addEditActions(*menuBar()->addMenu("&Edit"), *bar, m_workspace, m_canvases);
    addToolActions(*menuBar()->addMenu("&Tools"), *bar, m_workspace, m_canvases);

    QAction* play = playAction();
    QMenu* level = menuBar()->addMenu("&Level");
    level->addActions(m_levels->actions());
    QMenu* test = menuBar()->addMenu("Te&st");
    test->addAction(play);
    test->addActions(m_timeline->commands());
    test->addSeparator();
    test->addActions(m_analysis->actions());

    QMenu* view = menuBar()->addMenu("&View");
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        view->addAction(makeAction(this, m_tabs->tabText(tab), "",
                                   {Qt::CTRL | Qt::Key(Qt::Key_1 + tab)},
                                   [this, tab] { m_tabs->setCurrentIndex(tab); }));
    }
    view->addSeparator();
    addViewActions(*view, *bar, m_canvases);
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        view->addAction(dock->toggleViewAction());
    }
    bar->addSeparator();
    for (QAction* action : {play, m_analysis->actions().front()}) {
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    addHelpMenu(*this, "editor.md");
}

void MainWindow::buildStatusBar() {
    auto* hint = new QLabel(editingHint);
    auto* zoom = new QLabel;
    statusBar()->addWidget(hint);
    statusBar()->addPermanentWidget(zoom);
    for (const ZoomView* view : findChildren<ZoomView*>()) {
        connect(view, &ZoomView::zoomShown, zoom,
                [zoom](int percent) { zoom->setText(QString("%1%").arg(percent)); });
    }
    connect(m_tabs, &QTabWidget::currentChanged, hint, [hint, zoom](int tab) {
        hint->setText(tab <= spritesTab ? editingHint : "");
        zoom->clear();
    });
    connect(m_playtest, &Playtest::playingChanged, hint, [hint](bool isPlaying) {
        hint->setText(isPlaying ? "Esc goes back to the editor." : editingHint);
    });
    connect(&m_workspace.feedback(), &Feedback::said, this,
            [this](const QString& text) { statusBar()->showMessage(text, messageMilliseconds); });
}

void MainWindow::showTitle() {
    const std::string level = m_workspace.levelName();
    const QString shown = io::qt((level.empty() ? "" : level + " – ") + m_document.project().title)
                              .replace("[*]", "[*][*]");
    setWindowTitle(shown + (m_files.isUntitled() ? " (not saved yet)" : "") +
                   "[*] – Pixel Raiders Editor");
    setWindowModified(m_document.isModified());
}

/// Text fields would keep undo and redo for histories of their own.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || QApplication::activeModalWidget()) {
        return QMainWindow::eventFilter(watched, event);
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    return press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo);
}

/// In a low window, a panel whose tab has its name does without a title row.
void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        const bool isBare = height() < lowWindow && !tabifiedDockWidgets(dock).isEmpty();
        if (const QWidget* blank = dock->titleBarWidget(); isBare != (blank != nullptr)) {
            dock->setTitleBarWidget(isBare ? new QWidget : nullptr);
            delete blank;
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayClose());
    m_settings.setValue("geometry", saveGeometry());
    m_settings.setValue("docks", m_levelDocks.isEmpty() ? saveState(docksVersion) : m_levelDocks);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedProject(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_files.openPath(droppedProject(*event->mimeData()));
}

int runEditor(const QString& path) {
    const auto application = render::openDisplay("--new, --check and --export work without one.");
    applyDarkTheme();
    render::setDesktopName("pixel-raiders-editor");
    const std::unique_ptr<QWidget> window(isLooseArt(path)
                                              ? static_cast<QWidget*>(new ArtWindow(path))
                                              : new MainWindow(path, store::userFolder()));
    window->show();
    QApplication::exec();
    return io::exitDone;
}

} // namespace pr::editor
