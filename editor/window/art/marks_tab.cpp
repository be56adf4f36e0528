#include "window/art/art_panels.h"
#include "window/art/marks_canvas.h"
#include "window/widgets/helpers.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QToolBar>

namespace pr::editor {
namespace {

using MarkTool = ArtSelection::Tool;

/// It says one thing for each tool.
QLabel* toolHint(ArtSelection& selection, const QString& forPivot, const QString& forNineSlice) {
    auto* label = new QLabel;
    label->setContentsMargins(8, 3, 8, 3);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QObject::connect(&selection, &ArtSelection::changed, label, [=, &selection] {
        label->setText(selection.tool() == MarkTool::Pivot ? forPivot : forNineSlice);
    });
    return label;
}

QWidget* markToolBar(ArtSelection& selection) {
    auto* bar = new QToolBar;
    for (const MarkTool tool : {MarkTool::Pivot, MarkTool::NineSlice}) {
        const bool isPivot = tool == MarkTool::Pivot;
        QAction* action = makeAction(bar, isPivot ? "⊕ Pivot" : "▦ Nine-slice", "",
                                     {isPivot ? Qt::Key_P : Qt::Key_N},
                                     [&selection, tool] { selection.setTool(tool); });
        action->setCheckable(true);
        bar->addAction(action);
        QObject::connect(&selection, &ArtSelection::changed, action, [&selection, action, tool] {
            action->setChecked(selection.tool() == tool);
        });
    }
    QLabel* hint =
        toolHint(selection, "Click or drag on a sprite. The arrows move the pivot by a pixel.",
                 "Drag the four lines inward. What lies between them stretches.");
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar);
    row->addWidget(hint, 1);
    return both;
}

QWidget* underHeading(QWidget* heading, QWidget* view) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(view, 1);
    return both;
}

} // namespace

QWidget* marksTab(ArtSelection& selection) {
    auto* canvas = new MarksCanvas(selection);
    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(underHeading(markToolBar(selection), canvas));
    middle->addWidget(underHeading(toolHint(selection, "Preview, with the pivots on one line",
                                            "Preview. Drag it to another size."),
                                   marksPreview(selection)));
    middle->setChildrenCollapsible(false);
    middle->setSizes({640, 360});
    QScrollArea* side = scrolling(marksForm(selection));
    side->setFixedWidth(230);

    auto* tab = new QWidget;
    tab->setFocusProxy(canvas);
    auto* row = new QHBoxLayout(tab);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(artList(selection));
    row->addWidget(middle, 1);
    row->addWidget(side);
    return tab;
}

} // namespace pr::editor
