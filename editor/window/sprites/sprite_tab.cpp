#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace pr::editor {

QWidget* spriteTab(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names) {
    auto* tab = new QWidget;
    tab->setFocusProxy(&canvas);
    onFilesDropped(tab, [&spriteWorkspace, tab](const QStringList& paths) {
        importPaths(spriteWorkspace, paths, ImportBy::Drop, tab);
    });

    auto* middle = new QVBoxLayout;
    middle->addWidget(imageBar(spriteWorkspace, canvas));
    middle->addWidget(&canvas, 1);
    middle->addWidget(frameStrip(spriteWorkspace, canvas));

    auto* panels = new QWidget;
    auto* column = new QVBoxLayout(panels);
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(colourPanel(spriteWorkspace));
    column->addWidget(spriteInspector(spriteWorkspace, canvas, names));
    column->addStretch();
    QScrollArea* side = scrolling(panels);
    side->setFixedWidth(252);

    auto* row = new QHBoxLayout(tab);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(spriteList(spriteWorkspace));
    row->addLayout(middle, 1);
    row->addWidget(side);
    return tab;
}

} // namespace pr::editor
