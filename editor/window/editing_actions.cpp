#include "window/editing_actions.h"

#include "window/widgets/helpers.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolBar>

namespace pr::editor {
namespace {

using tools::Tool;
using tools::Toolbox;

void offer(QMenu& menu, QToolBar& bar, const QList<QAction*>& actions) {
    menu.addActions(actions);
    menu.addSeparator();
    for (QAction* action : actions) {
        if (!action->icon().isNull()) {
            bar.addAction(action);
        }
    }
}

/// An action that is checked whenever `isOn` says so of the toolbox.
QAction* toolboxAction(QAction* action, Workspace& workspace,
                       const std::function<bool(const Toolbox&)>& isOn) {
    action->setCheckable(true);
    action->setChecked(isOn(workspace.toolbox()));
    QObject::connect(&workspace, &Workspace::toolboxChanged, action,
                     [&workspace, action, isOn] { action->setChecked(isOn(workspace.toolbox())); });
    return action;
}

QAction* switchAction(QAction* action, bool isOn, const std::function<void(bool)>& set) {
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::toggled, set);
    return action;
}

} // namespace

void addEditActions(QMenu& menu, QToolBar& bar, Workspace& workspace, const Canvases& canvases) {
    QUndoStack& history = workspace.document().history();
    // While the mouse is down, what there is to undo is the stroke under it.
    QAction* undo = makeAction(&menu, "&Undo", "undo", {QKeySequence::Undo}, [&] {
        if (!canvases.active().cancelGesture()) {
            commitTyping();
            history.undo();
        }
    });
    QAction* redo =
        makeAction(&menu, "&Redo", "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                   [&] { history.redo(); });
    redo->setEnabled(false);
    QObject::connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    QObject::connect(&history, &QUndoStack::undoTextChanged, undo, [undo](const QString& text) {
        undo->setText(("&Undo " + text.toLower()).trimmed());
    });
    QObject::connect(&history, &QUndoStack::redoTextChanged, redo, [redo](const QString& text) {
        redo->setText(("&Redo " + text.toLower()).trimmed());
    });
    offer(menu, bar, {undo, redo});

    const auto cut = [&] {
        canvases.active().copy();
        canvases.active().eraseSelection();
    };
    offer(
        menu, bar,
        {makeAction(&menu, "Cu&t", "", {QKeySequence::Cut}, cut),
         makeAction(&menu, "&Copy", "", {QKeySequence::Copy}, [&] { canvases.active().copy(); }),
         makeAction(&menu, "&Paste", "", {QKeySequence::Paste}, [&] { canvases.active().paste(); }),
         makeAction(&menu, "&Delete", "", {Qt::Key_Delete},
                    [&] { canvases.active().eraseSelection(); }),
         makeAction(&menu, "Select &all", "", {QKeySequence::SelectAll},
                    [&] { canvases.active().selectAll(); })});
    menu.addAction(makeAction(&menu, "Trace a p&icture into this grid…", "", {}, [&] {
        if (const QString path = QFileDialog::getOpenFileName(canvases.level, "Trace a picture");
            !path.isEmpty()) {
            canvases.level->importPicture(path);
        }
    }));
}

void addToolActions(QMenu& menu, QToolBar& bar, Workspace& workspace, const Canvases& canvases) {
    const auto tool = [&](Tool which, const QString& text, const std::string& iconName,
                          const QList<QKeySequence>& keys) {
        const auto choose = [&workspace, which] {
            workspace.changeToolbox([which](Toolbox& toolbox) {
                // The two shapes share a key.
                toolbox.tool =
                    which == Tool::Rectangle && toolbox.tool == which ? Tool::Ellipse : which;
            });
        };
        return toolboxAction(makeAction(&menu, text, iconName, keys, choose), workspace,
                             [which](const Toolbox& toolbox) { return toolbox.tool == which; });
    };
    const auto option = [&](bool Toolbox::* flag, const QString& text, const std::string& iconName,
                            Qt::Key key) {
        const auto toggle = [&workspace, flag] {
            workspace.changeToolbox([flag](Toolbox& toolbox) { toolbox.*flag = !(toolbox.*flag); });
        };
        return toolboxAction(makeAction(&menu, text, iconName, {key}, toggle), workspace,
                             [flag](const Toolbox& toolbox) { return toolbox.*flag; });
    };
    QAction* ellipse = tool(Tool::Ellipse, "Elli&pse", "ellipse", {});
    ellipse->setToolTip("Ellipse (P twice)");
    bar.addSeparator();
    offer(menu, bar,
          {tool(Tool::Brush, "&Brush", "brush", {Qt::Key_B}),
           tool(Tool::Eraser, "&Eraser", "eraser", {Qt::Key_E}),
           tool(Tool::Fill, "&Fill", "fill", {Qt::Key_F}),
           tool(Tool::Line, "&Line", "line", {Qt::Key_L}),
           tool(Tool::Rectangle, "&Rectangle", "rectangle", {Qt::Key_P}), ellipse,
           tool(Tool::Select, "&Select and move", "select", {Qt::Key_R})});
    bar.addSeparator();
    offer(menu, bar,
          {option(&Toolbox::outline, "&Outlined shapes", "outline", Qt::Key_O),
           option(&Toolbox::shapesBlocks, "Blocks shape &themselves", "", Qt::Key_T),
           option(&Toolbox::mirror, "&Mirror painting", "mirror", Qt::Key_M),
           option(&Toolbox::random, "Ran&dom brush", "random", Qt::Key_D),
           makeAction(&menu, "Flip &horizontally", "flip-x", {Qt::Key_X},
                      [&] { canvases.active().flip({.x = true}); }),
           makeAction(&menu, "Flip &vertically", "flip-y", {Qt::Key_Y},
                      [&] { canvases.active().flip({.y = true}); })});
}

void addViewActions(QMenu& menu, QToolBar& bar, const Canvases& canvases) {
    const auto zoom = [&canvases](int steps) {
        PaintView& view = canvases.active();
        view.zoomBy(steps,
                    view.underMouse() ? view.mapFromGlobal(QCursor::pos()) : view.rect().center());
    };
    bar.addSeparator();
    offer(
        menu, bar,
        {switchAction(makeAction(&menu, "Show &grid", "grid", {Qt::CTRL | Qt::Key_G}, [] {}), true,
                      [&](bool on) {
                          canvases.level->showGrid(on);
                          canvases.sprite->showGrid(on);
                      }),
         switchAction(makeAction(&menu, "&Light the sky", "light", {Qt::Key_K}, [] {}), false,
                      [&](bool on) { canvases.level->lightSky(on); }),
         makeAction(&menu, "&Fit", "fit", {Qt::CTRL | Qt::Key_0, Qt::CTRL | Qt::Key_Slash},
                    [&] { canvases.active().fit(); }),
         makeAction(&menu, "Zoom &in", "", {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
                    [zoom] { zoom(1); }),
         makeAction(&menu, "Zoom &out", "", {QKeySequence::ZoomOut}, [zoom] { zoom(-1); })});
}

} // namespace pr::editor
