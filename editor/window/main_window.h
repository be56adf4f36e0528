#pragma once

#include "window/level_canvas.h"
#include "window/playtest.h"
#include "window/project_files.h"

#include <QMainWindow>

namespace pr::editor {

/// Wires the canvas, the panels and the menus to one document.
class MainWindow : public QMainWindow {
public:
    /// Opens `path`, or else something to work on. Throws if `path` cannot be opened.
    MainWindow(const QString& path, const QString& userFolder);
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    LevelCanvas& canvas() { return *m_canvas; }
    Playtest& playtest() { return *m_playtest; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    void buildDocks();
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void buildMenus();
    QAction* playAction();
    void buildStatusBar();
    void showTitle();

    QSettings m_settings;
    Document m_document;
    Workspace m_workspace{m_document};
    NoticeBar* m_notices = new NoticeBar;
    LevelCanvas* m_canvas;
    Playtest* m_playtest;
    QWidget* m_levels = nullptr;
    ProjectFiles m_files;
};

/// Opens the display and the window, and runs until that is closed.
int runEditor(const QString& path);

} // namespace pr::editor
