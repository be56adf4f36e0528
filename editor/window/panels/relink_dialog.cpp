#include "window/panels/relink_dialog.h"

#include "desktop/files.h"
#include "window/widgets/icons.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace pr::editor {

void askToRelink(Workspace& workspace, std::vector<Relink> relinks, QWidget* parent) {
    constexpr int relinkIconSide = 24;
    QDialog dialog(parent);
    dialog.setWindowTitle("Relink moved files");
    dialog.resize(520, 380);
    auto* list = new QListWidget;
    list->setIconSize({relinkIconSide, relinkIconSide});
    for (const Relink& each : relinks) {
        auto* item =
            new QListWidgetItem(each.isSound ? icon("play")
                                             : spriteIcon(workspace.document().assets()->atlas,
                                                          each.to, relinkIconSide),
                                io::qt(each.from + "  →  " + each.to), list);
        item->setCheckState(Qt::Checked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText("Relink");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(
        new QLabel("Whatever uses a missing name on the left will use the one on the right."));
    column->addWidget(list);
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }

    for (int row = list->count() - 1; row >= 0; --row) {
        if (list->item(row)->checkState() != Qt::Checked) {
            relinks.erase(relinks.begin() + row);
        }
    }
    if (Problems problems; !attempt(problems, [&] { relink(workspace.document(), relinks); })) {
        emit workspace.feedback().reported(problems);
    }
}

} // namespace pr::editor
