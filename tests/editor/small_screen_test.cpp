#include "editor/support/editor_driver.h"
#include "support/test_list.h"
#include "window/widgets/theme.h"

#include <QListWidget>
#include <QToolBar>

namespace small_screen_test {

using namespace pr;
using namespace pr::test;

namespace {

/// The buttons and fields that a bar has no room for, or has squashed.
QStringList crampedIn(const QWidget& window) {
    QStringList cramped;
    for (const QToolBar* bar : window.findChildren<QToolBar*>()) {
        // A panel behind another's tab lies outside the window.
        const bool isInSight =
            bar->isVisible() && window.rect().contains(bar->mapTo(&window, QPoint()));
        for (QAction* action : bar->actions()) {
            const QWidget* widget = bar->widgetForAction(action);
            if (isInSight && action->isVisible() && !action->isSeparator() &&
                (!widget->isVisible() || bar->height() < widget->sizeHint().height())) {
                cramped << action->text() + widget->objectName();
            }
        }
    }
    return cramped;
}

} // namespace

class SmallScreenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { editor::applyDarkTheme(); }

    void everyBarShowsAllOfItself() {
        const Scratch scratch;
        scratch.run("raiders-editor --new game --template swarm");
        EditorDriver editor(scratch, "game");
        const auto resize = [&](QSize size) {
            editor.window().resize(size);
            QTest::qWait(100);
        };
        resize({960, 540});
        QCOMPARE(editor.window().size(), QSize(960, 540));
        for (const char* tab : {"ctrl+2", "ctrl+3", "ctrl+4", "ctrl+5", "ctrl+1"}) {
            editor.key(tab);
            QTRY_COMPARE(crampedIn(editor.window()).join(", "), QString());
        }
        for (const char* panel : {"Library", "Parts", "Wave", "Kind", "Story", "Analysis"}) {
            editor.showTab(panel);
            QTRY_COMPARE(crampedIn(editor.window()).join(", "), QString());
        }
        // The control: a window that is too small.
        editor.window().setMinimumSize(1, 1);
        resize({400, 300});
        QVERIFY(!crampedIn(editor.window()).isEmpty());
    }

    void problemsDoNotMakeTheWindowGrow() {
        constexpr QSize withinItsFrame(950, 500);
        const Scratch scratch;
        scratch.run("raiders-editor --new game --template swarm");
        EditorDriver editor(scratch, "game");
        editor.window().resize(withinItsFrame);
        QVERIFY(
            QFile::rename(scratch.path("game/sprites/aliens"), scratch.path("game/sprites/foes")));
        editor.document().catchUp();
        QVERIFY_SOON(editor.window().findChild<QListWidget*>("problems")->count() > 1);
        QTest::qWait(100);
        QCOMPARE(editor.window().size(), withinItsFrame);
    }
};

RAIDERS_DISPLAY_TEST(SmallScreenTest)

} // namespace small_screen_test

#include "small_screen_test.moc"
