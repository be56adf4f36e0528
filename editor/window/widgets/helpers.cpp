#include "window/widgets/helpers.h"

#include "window/widgets/icons.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QMimeData>
#include <QScrollArea>
#include <QShortcut>
#include <QSpinBox>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace pr::editor {

namespace {

class DropFilter : public QObject {
public:
    DropFilter(QWidget* widget, std::function<void(const QStringList&)> take)
        : QObject(widget), m_take(std::move(take)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop) {
            return false;
        }
        auto* drag = static_cast<QDropEvent*>(event);
        const QStringList paths = draggedFiles(*drag->mimeData());
        drag->setDropAction(Qt::CopyAction);
        drag->setAccepted(!paths.isEmpty());
        if (event->type() == QEvent::Drop && !paths.isEmpty()) {
            QTimer::singleShot(0, this, [this, paths] { m_take(paths); });
        }
        return true;
    }

private:
    std::function<void(const QStringList&)> m_take;
};

} // namespace

std::optional<Size> askForSize(QWidget* parent, const QString& title, Size usual, int largest) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    const auto field = [&](const QString& label, int value) {
        auto* number = new QSpinBox;
        number->setRange(1, std::max(largest, value));
        number->setSuffix(" px");
        number->setValue(value);
        number->selectAll();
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
    for (QToolButton* button : buttons->findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    layout->addWidget(buttons);
}

void commitTyping() {
    if (QWidget* field = QApplication::focusWidget();
        field && field->testAttribute(Qt::WA_InputMethodEnabled)) {
        field->clearFocus();
    }
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QStringList draggedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

void onFilesDropped(QWidget* widget, std::function<void(const QStringList&)> take) {
    widget->setAcceptDrops(true);
    widget->installEventFilter(new DropFilter(widget, std::move(take)));
}

void addNumberKeys(QWidget* panel, const std::function<void(int)>& choose) {
    for (int index = 0; index < 10; ++index) {
        auto* key = new QShortcut(Qt::Key_0 + ((index + 1) % 10), panel);
        QObject::connect(key, &QShortcut::activated, panel, [choose, index] { choose(index); });
    }
}

} // namespace pr::editor
