#pragma once

#include "model/random.h"
#include "window/main_window.h"

namespace pr::test {

/// Works the editor's window at random: its menus, buttons, fields, lists, canvases and dialogs.
/// It leaves alone what opens, closes or plays a project.
class RandomUser {
public:
    RandomUser(editor::MainWindow& window, std::uint64_t seed);

    void act();
    /// What it has done, a line each.
    const QStringList& log() const { return m_log; }

private:
    template <class Item>
    Item* oneOf(const QList<Item*>& items) {
        return items.isEmpty() ? nullptr : items[m_random.below(static_cast<int>(items.size()))];
    }
    template <class Widget>
    QList<Widget*> usable(QWidget& within) const;

    void triggerAction();
    void pressButton();
    void changeField(QWidget& within);
    void clickList();
    void drag();
    void changeView();
    void answerDialog();
    QString anyText();

    editor::MainWindow& m_window;
    Random m_random;
    QStringList m_log;
    QTimer m_dialogWatch;
};

} // namespace pr::test
