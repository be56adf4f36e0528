#include "window/help/help_menu.h"

#include "desktop/files.h"
#include "window/help/manual_view.h"
#include "window/widgets/helpers.h"

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace pr::editor {
namespace {

constexpr const char* contentsPage = "README.md#manual";

/// A download has the manual beside the programs.
QDir manualFolder() {
    const QDir programs(QApplication::applicationDirPath());
    return programs.exists("docs/editor.md") ? programs : io::sharedFile("../doc/pixel-raiders");
}

QUrl addressOf(const QString& page) {
    return QUrl::fromLocalFile(manualFolder().path() + '/').resolved(page);
}

QLineEdit* searchField(QMainWindow& window, ManualView& view) {
    auto* field = new QLineEdit;
    field->setPlaceholderText("Find on this page (Ctrl+F)");
    const auto findNext = [field, &view] {
        if (!view.find(field->text())) {
            view.moveCursor(QTextCursor::Start);
            view.find(field->text());
        }
    };
    QObject::connect(field, &QLineEdit::returnPressed, &view, findNext);
    window.addAction(makeAction(&window, "Find", "", {QKeySequence::Find}, [field] {
        field->setFocus();
        field->selectAll();
    }));
    return field;
}

ManualView* newManualWindow(QWidget& owner) {
    auto* window = new QMainWindow(&owner, Qt::Window);
    auto* view = new ManualView;
    window->setWindowTitle("Manual – Pixel Raiders");
    window->setCentralWidget(view);
    window->resize(QSize(860, 700).boundedTo(owner.size()));
    QAction* back =
        makeAction(window, "Back", "", {QKeySequence::Back}, [view] { view->backward(); });
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    QToolBar* bar = window->addToolBar("Pages");
    bar->setMovable(false);
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    bar->addActions(
        {back,
         makeAction(window, "Contents", "", {},
                    [view] { view->setSource(addressOf(contentsPage)); }),
         makeAction(window, "Close", "", {Qt::Key_Escape}, [window] { window->close(); })});
    bar->addWidget(searchField(*window, *view));
    view->setFocus();
    return view;
}

void showManual(QWidget& owner, const QString& page) {
    if (!QFileInfo::exists(addressOf(page).toLocalFile())) {
        QMessageBox(QMessageBox::Warning, "Manual",
                    "The manual is missing from " + QDir::toNativeSeparators(manualFolder().path()),
                    QMessageBox::Ok, &owner)
            .exec();
        return;
    }
    auto* view = owner.findChild<QTextBrowser*>(ManualView::name);
    view = view ? view : newManualWindow(owner);
    view->window()->show();
    view->window()->raise();
    view->window()->activateWindow();
    view->setSource(addressOf(page));
}

} // namespace

void addHelpMenu(QMainWindow& window, const char* page) {
    const auto opening = [&window](const QString& text, const QList<QKeySequence>& keys,
                                   const QString& path) {
        return makeAction(&window, text, "", keys, [&window, path] { showManual(window, path); });
    };
    window.menuBar()->addMenu("&Help")->addActions(
        {opening("&Manual", {Qt::Key_F1}, QString("docs/") + page),
         opening("&Tutorial", {}, "docs/tutorial.md"), opening("All &pages", {}, contentsPage),
         makeAction(&window, "&About", "", {}, [&window] {
             QMessageBox::about(&window, "About",
                                "Pixel Raiders " RAIDERS_VERSION ", under the MIT licence.");
         })});
}

} // namespace pr::editor
