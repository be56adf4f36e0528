#include "editor/support/window_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QProcess>
#include <QProgressDialog>
#include <QScrollArea>
#include <QTabBar>
#include <QTimer>

namespace pr::test {
namespace {

QPoint middleOf(const QWidget& widget) {
    return widget.mapToGlobal(widget.rect().center());
}

} // namespace

void WindowDriver::attach(QWidget& window) {
    m_window = &window;
    window.setGeometry(0, 0, 1366, 768);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        qFatal("The editor's window did not appear.");
    }
    xdotool(QString("windowfocus --sync %1").arg(window.winId()));
}

QString xy(QPoint point) {
    return QString("%1 %2").arg(point.x()).arg(point.y());
}

void WindowDriver::xdotool(const QString& words) {
    QProcess process;
    process.start("xdotool", words.split(' '));
    if (!QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 30'000) ||
        process.exitCode() != 0) {
        qFatal("xdotool %s failed.", qPrintable(words));
    }
    // A round trip to the server brings in every event that it has sent.
    for (int round = 0; round < 2; ++round) {
        QGuiApplication::sync();
    }
}

void WindowDriver::key(const QString& keys) {
    ++m_actions;
    xdotool("key " + keys);
}

void WindowDriver::click(QPoint at, int button) {
    drag(at, at, button);
}

void WindowDriver::drag(QPoint from, QPoint to, int button) {
    ++m_actions;
    xdotool(QString("mousemove %1 mousedown %3 mousemove %2 mouseup %3")
                .arg(xy(from), xy(to))
                .arg(button));
}

QWidget* WindowDriver::scrollTo(const QString& name) {
    for (QScrollArea* panel : m_window->findChildren<QScrollArea*>()) {
        for (QWidget* widget : panel->findChildren<QWidget*>(name)) {
            // A panel behind another's tab lies outside the window.
            if (widget->isVisible() &&
                m_window->rect().contains(panel->mapTo(m_window, QPoint()))) {
                // A turn of the wheel is an action too.
                m_actions +=
                    panel->rect().contains(widget->mapTo(panel, widget->rect().center())) ? 0 : 1;
                panel->ensureWidgetVisible(widget);
                return widget;
            }
        }
    }
    qFatal("No field %s is shown", qPrintable(name));
}

void WindowDriver::showTab(const QString& title, const QString& neighbour) {
    for (const QTabBar* bar : m_window->findChildren<QTabBar*>()) {
        QStringList titles;
        for (int tab = 0; tab < bar->count() && bar->isVisible(); ++tab) {
            titles << bar->tabText(tab);
        }
        if (titles.contains(title) && (neighbour.isEmpty() || titles.contains(neighbour))) {
            click(bar->mapToGlobal(bar->tabRect(static_cast<int>(titles.indexOf(title))).center()));
            return;
        }
    }
}

void WindowDriver::clickItem(const QString& list, const QString& name) {
    auto* items = m_window->findChild<QListWidget*>(list);
    const QListWidgetItem* item = (items->findItems(name, Qt::MatchExactly) +
                                   items->findItems(name + " ", Qt::MatchStartsWith))
                                      .front();
    if (!items->viewport()->rect().contains(items->visualItemRect(item).center())) {
        ++m_actions;
        items->scrollToItem(item);
    }
    click(items->viewport()->mapToGlobal(items->visualItemRect(item).center()));
}

void WindowDriver::choose(const QString& field, const QString& name) {
    QWidget* widget = shown(field);
    auto* box = qobject_cast<QComboBox*>(widget);
    for (QComboBox* row : widget->findChildren<QComboBox*>()) {
        box = row->isVisible() ? row : box;
    }
    click(middleOf(*box));
    if (m_window->findChild<QWidget*>("spritePicker")) {
        ++m_actions;
        xdotool("type -- " + name + "\r");
        return;
    }
    // A list takes no click that might be the second of a double one.
    QTest::qWait(QApplication::doubleClickInterval());
    const QModelIndex item = box->model()->index(box->findText(name), 0);
    box->view()->scrollTo(item);
    click(box->view()->viewport()->mapToGlobal(box->view()->visualRect(item).center()));
}

void WindowDriver::drop(QWidget& on, const QStringList& paths) {
    ++m_actions;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    // Qt 6.4 has no other constructor.
    QT_WARNING_PUSH QT_WARNING_DISABLE_DEPRECATED;
    QDragEnterEvent enter(QPoint{5, 5}, Qt::CopyAction, &data, {}, {});
    QT_WARNING_POP;
    QDropEvent dropped({5, 5}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&on, &enter);
    QApplication::sendEvent(&on, &dropped);
    QTest::qWait(10);
}

void WindowDriver::type(const QString& field, const QString& text) {
    ++m_actions;
    const QWidgetList named = m_window->findChildren<QWidget*>(field);
    const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
    const QPoint at = middleOf(visible == named.end() ? *named.at(0) : **visible) - QPoint(10, 0);
    xdotool(QString("mousemove %1 click 1 key ctrl+a type -- %2\r").arg(xy(at), text));
}

void WindowDriver::answer(const QString& label) {
    // Newer versions of Qt leave an action's ellipsis off its tool button.
    const auto words = [](QString text) { return text.remove(u'…'); };
    const auto find = [&]() -> const QAbstractButton* {
        QGuiApplication::sync();
        const QList<QAbstractButton*> buttons = m_window->findChildren<QAbstractButton*>();
        const auto found = std::ranges::find_if(buttons, [&](const QAbstractButton* button) {
            return button->isVisible() && words(button->text()) == words(label);
        });
        return found == buttons.end() ? nullptr : *found;
    };
    QVERIFY2(QTest::qWaitFor([&] { return find() != nullptr; }),
             qPrintable("No button says " + label));
    click(middleOf(*find()));
}

QString WindowDriver::notice(const QString& topic) {
    const auto* shown = m_window->findChild<QWidget*>(topic);
    return shown ? shown->findChild<QLabel*>()->text() : QString();
}

void WindowDriver::onDialog(const std::function<void(QDialog&)>& handle) {
    auto* watch = new QTimer(m_window);
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch, handle] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog && !qobject_cast<QProgressDialog*>(dialog)) {
            watch->stop();
            handle(*dialog);
            // With no window manager, nothing else gives the focus back.
            m_window->activateWindow();
        }
    });
    watch->start(20);
}

void WindowDriver::onFileDialog(const QString& path) {
    onDialog([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

} // namespace pr::test
