#pragma once

#include "window/editing_actions.h"
#include "window/files/project_files.h"
#include "window/level/playtest.h"
#include "window/level/timeline.h"
#include "window/sprites/pixel_canvas.h"

#include <QMainWindow>
#include <QTabWidget>

namespace pr::editor {

struct NameLists;

/// Wires the canvas, the panels and the menus to one document.
class MainWindow : public QMainWindow {
public:
    /// Opens `path`, or else something to work on. Throws if `path` cannot be opened.
    MainWindow(const QString& path, const QString& userFolder);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    LevelCanvas& canvas() { return *m_canvas; }
    SpriteWorkspace& spriteWorkspace() { return m_spriteWorkspace; }
    PixelCanvas& pixels() { return *m_pixels; }
    Playtest& playtest() { return *m_playtest; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre(NameLists& names);
    void makeRoomForTab(int tab);
    void offerTiles();
    void showField(const QString& panel, const std::string& key);
    void buildDocks(NameLists& names);
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void buildMenus();
    QAction* playAction();
    void buildStatusBar();
    void showTitle();

    QSettings m_settings;
    Document m_document;
    Workspace m_workspace{m_document};
    SpriteWorkspace m_spriteWorkspace{m_workspace};
    PixelCanvas* m_pixels = new PixelCanvas(m_spriteWorkspace);
    QTabWidget* m_tabs = new QTabWidget;
    /// The docks as they stood before another tab than the level's came up; else empty.
    QByteArray m_levelDocks;
    NoticeBar* m_notices = new NoticeBar;
    LevelCanvas* m_canvas;
    Canvases m_canvases{m_canvas, m_pixels};
    Playtest* m_playtest;
    QWidget* m_levels = nullptr;
    QDockWidget* m_tiles = nullptr;
    std::optional<bool> m_offersTiles;
    QWidget* m_analysis = nullptr;
    Timeline* m_timeline = nullptr;
    ProjectFiles m_files;
};

/// Opens the display and the window, and runs until that is closed.
int runEditor(const QString& path);

} // namespace pr::editor
