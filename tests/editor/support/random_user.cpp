#include "editor/support/random_user.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

namespace pr::test {

RandomUser::RandomUser(editor::MainWindow& window, std::uint64_t seed)
    : m_window(window), m_random(seed) {
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(1);
}

template <class Widget>
QList<Widget*> RandomUser::usable(QWidget& within) const {
    QList<Widget*> widgets = within.findChildren<Widget*>();
    widgets.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->visibleRegion().isEmpty();
    });
    return widgets;
}

void RandomUser::act() {
    const int choice = m_random.below(12);
    if (choice < 3) {
        triggerAction();
    } else if (choice < 5) {
        pressButton();
    } else if (choice < 8) {
        changeField(m_window);
    } else if (choice < 9) {
        clickList();
    } else if (choice < 11) {
        drag();
    } else {
        changeView();
    }
    QCoreApplication::processEvents();
}

void RandomUser::triggerAction() {
    QList<QAction*> actions;
    for (const QAction* title : m_window.menuBar()->actions()) {
        if (QStringList{"Edit", "Tools", "Level"}.contains(title->iconText())) {
            actions += title->menu()->actions();
        }
    }
    QAction* action = oneOf(actions);
    m_log << "action " + action->iconText();
    action->trigger();
}

void RandomUser::pressButton() {
    QList<QAbstractButton*> buttons = usable<QAbstractButton>(m_window);
    buttons.removeIf([this](const QAbstractButton* button) {
        return button->text().isEmpty() || button->parent()->parent() == &m_window ||
               button->text().contains(QRegularExpression("Play|Analyse|Watch|Solve"));
    });
    if (QAbstractButton* button = oneOf(buttons)) {
        m_log << "button " + button->text();
        button->click();
    }
}

void RandomUser::changeField(QWidget& within) {
    QList<QWidget*> fields = usable<QWidget>(within);
    fields.removeIf([](const QWidget* widget) {
        return !widget->inherits("QComboBox") && !widget->inherits("QSpinBox") &&
               !widget->inherits("QPlainTextEdit") &&
               (!widget->inherits("QLineEdit") || widget->parent()->inherits("QSpinBox"));
    });
    QWidget* field = oneOf(fields);
    if (auto* list = qobject_cast<QComboBox*>(field); list && list->count() > 0) {
        const int index = m_random.below(list->count());
        m_log << "choose " + list->objectName() + " " + list->itemText(index);
        list->setCurrentIndex(index);
        const QString text = list->currentText();
        emit list->activated(index);
        emit list->textActivated(text);
    } else if (auto* number = qobject_cast<QSpinBox*>(field)) {
        // A dialog's largest sprite would take most of the test's time.
        const int most = &within == &m_window ? number->maximum() : 64;
        const std::array values{number->minimum(), most, number->value() + m_random.between(-9, 9),
                                number->value() / 16};
        const int value = values[m_random.below(values.size())];
        m_log << QString("set %1 %2").arg(number->objectName()).arg(value);
        number->setValue(value);
    } else if (auto* line = qobject_cast<QLineEdit*>(field)) {
        line->selectAll();
        line->insert(anyText());
        emit line->editingFinished();
    } else if (auto* page = qobject_cast<QPlainTextEdit*>(field)) {
        page->setPlainText(anyText());
    }
}

QString RandomUser::anyText() {
    static const QStringList texts{
        "a",    "A",        "first",       "aliens/grub",  "aliens",          "grub_1",
        "x/y",  "Zoë 宇宙", "level:first", "builtin:puff", "sprites",         "a.png",
        "../a", "\"<&>\\",  "7",           "derived:a",    QString(300, 'x'), QString(1200, u'é')};
    const QString& text = texts[m_random.below(static_cast<int>(texts.size()))];
    m_log << "type " + text.left(20);
    return text;
}

void RandomUser::clickList() {
    if (QListWidget* list = oneOf(usable<QListWidget>(m_window)); list && list->count() > 0) {
        QListWidgetItem* item = list->item(m_random.below(list->count()));
        m_log << "click " + list->objectName() + " " + item->text().left(40);
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(item).center());
    }
}

void RandomUser::drag() {
    QWidget& canvas = m_window.pixels().isVisible() ? static_cast<QWidget&>(m_window.pixels())
                                                    : m_window.canvas();
    if (!canvas.isVisible()) {
        return;
    }
    const auto anywhere = [&] {
        const int x = m_random.below(canvas.width());
        return QPoint(x, m_random.below(canvas.height()));
    };
    const QPoint from = anywhere();
    const QPoint to = anywhere();
    const Qt::MouseButton button = m_random.oneIn(5) ? Qt::RightButton : Qt::LeftButton;
    m_log << QString("drag %1,%2 %3,%4").arg(from.x()).arg(from.y()).arg(to.x()).arg(to.y());
    QTest::mousePress(&canvas, button, {}, from);
    QTest::mouseMove(&canvas, to);
    QTest::mouseRelease(&canvas, button, {}, to);
}

void RandomUser::changeView() {
    if (QTabBar* tabs = oneOf(usable<QTabBar>(m_window))) {
        tabs->setCurrentIndex(m_random.below(tabs->count()));
        m_log << "tab " + tabs->tabText(tabs->currentIndex());
    }
}

void RandomUser::answerDialog() {
    if (auto* popup = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        QAction* action = oneOf(popup->actions());
        while (action->menu()) {
            action = oneOf(action->menu()->actions());
        }
        m_log << "menu " + action->text();
        popup->close();
        action->trigger();
    }
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog && dialog->findChild<QLineEdit*>("fileNameEdit")) {
        dialog->reject();
    } else if (dialog && dialog->isVisible()) {
        for (int change = 0; change < 3; ++change) {
            changeField(*dialog);
        }
        dialog->accept();
    }
}

} // namespace pr::test
