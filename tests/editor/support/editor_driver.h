#pragma once

#include "support/scratch.h"
#include "window/main_window.h"

namespace pr::test {

/// The editor's window, worked through the X server with xdotool, as a user's hands would.
class EditorDriver {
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

    /// Each of these counts as one action.
    void key(const QString& keys);
    void click(QPoint at, int button = 1);
    void drag(QPoint from, QPoint to, int button = 1);
    void pick(const QString& kind);
    void type(const QString& field, const QString& text);
    /// Presses the button that says this.
    void answer(const QString& label);
    /// If several have that title, `neighbour` names another tab of the right bar.
    void showTab(const QString& title, const QString& neighbour = {});
    void clickItem(const QString& list, const QString& name);
    /// From a form's list of names, or the last of several. It counts as two: to open, and to pick.
    void choose(const QString& field, const QString& name);
    /// As from a file manager.
    void drop(QWidget& on, const QStringList& paths);
    int actions() const { return m_actions; }

    /// Passes the words to xdotool, and waits until the editor has dealt with what they cause.
    void xdotool(const QString& words);
    /// Of the widgets with this name, the one that is in sight once its panel has scrolled to it.
    template <class Widget = QWidget>
    Widget* shown(const QString& name) {
        return qobject_cast<Widget*>(scrollTo(name));
    }

    QString notice(const QString& topic);
    /// For the next dialog that opens.
    void onDialog(const std::function<void(QDialog&)>& handle);
    void onFileDialog(const QString& path);

private:
    QWidget* scrollTo(const QString& name);

    editor::MainWindow m_window;
    int m_actions = 0;
};

QString xy(QPoint point);

} // namespace pr::test
