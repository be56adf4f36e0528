#pragma once

#include "support/scratch.h"

#include <QWidget>

class QDialog;

namespace pr::test {

/// A window, worked through the X server with xdotool, as a user's hands would.
class WindowDriver {
public:
    /// Shows it, and gives it the keyboard.
    void attach(QWidget& window);

    /// Each of these counts as one action.
    void key(const QString& keys);
    void click(QPoint at, int button = 1);
    void drag(QPoint from, QPoint to, int button = 1);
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

    QWidget* m_window = nullptr;
    int m_actions = 0;
};

QString xy(QPoint point);

} // namespace pr::test
