#include "window/widgets/helpers.h"

#include "desktop/files.h"
#include "window/widgets/icons.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMap>
#include <QSpinBox>
#include <QToolBar>
#include <QVBoxLayout>

namespace pr::editor {

std::optional<Size> askForSize(QWidget* parent, const QString& title, Size usual, int largest) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    const auto field = [&](const QString& label, int value) {
        auto* number = new QSpinBox;
        number->setRange(1, std::max(largest, value));
        number->setValue(value);
        form->addRow(label, number);
        return number;
    };
    const QSpinBox* width = field("Width", usual.w);
    const QSpinBox* height = field("Height", usual.h);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(Size{width->value(), height->value()})
                                              : std::nullopt;
}

QAction* makeAction(QObject* owner, const QString& text, const std::string& iconName,
                    const QList<QKeySequence>& keys, const std::function<void()>& run) {
    auto* action = new QAction(iconName.empty() ? QIcon() : icon(iconName), text, owner);
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(action->iconText() + " (" +
                           keys.front().toString(QKeySequence::NativeText) + ")");
    }
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

void layOutPanel(QWidget* panel, const QList<QWidget*>& content, const QList<QAction*>& actions) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->setSpacing(2);
    for (QWidget* widget : content) {
        layout->addWidget(widget);
    }
    auto* buttons = new QToolBar;
    buttons->setIconSize({16, 16});
    buttons->layout()->setContentsMargins(0, 0, 0, 0);
    buttons->addActions(actions);
    layout->addWidget(buttons);
}

void commitTyping() {
    if (QWidget* field = QApplication::focusWidget();
        field && field->testAttribute(Qt::WA_InputMethodEnabled)) {
        field->clearFocus();
    }
}

QString labelOf(const std::string& key) {
    const QString words = io::qt(key).replace('_', ' ');
    static const QMap<QString, QString> spelledOut{{"hp", "Hit points"}, {"pot", "Power of two"}};
    return spelledOut.value(words, words.left(1).toUpper() + words.mid(1));
}

} // namespace pr::editor
