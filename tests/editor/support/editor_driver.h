#pragma once

#include "editor/support/window_driver.h"
#include "window/main_window.h"

namespace pr::test {

/// The editor's main window.
class EditorDriver : public WindowDriver {
public:
    EditorDriver(const Scratch& scratch, const QString& project);

    editor::MainWindow& window() { return m_window; }
    editor::Workspace& workspace() { return m_window.workspace(); }
    editor::Document& document() { return workspace().document(); }
    /// Of the layer's first grid.
    QStringList rows(const std::string& layer);
    /// Each cell's kind by its first letter, in upper case if it is flipped.
    QStringList picture(const std::string& layer);

    QPoint cell(const std::string& layer, Cell place, int copy = 0);
    QPoint point(Point inScene);

    void pick(const QString& kind);

private:
    editor::MainWindow m_window;
};

} // namespace pr::test
