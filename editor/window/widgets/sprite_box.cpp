#include "window/widgets/sprite_box.h"

#include "desktop/files.h"
#include "model/builtin.h"
#include "window/widgets/icons.h"

#include <QApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScreen>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace pr::editor {

namespace {

constexpr int thumbnailSide = 48;
constexpr QSize thumbnailCell(84, 74);

/// Without its folder, which the tooltip has.
class ShortCaption : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        return value.toString().section('/', -1).section(':', -1);
    }
    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return thumbnailCell - QSize(2, 2);
    }
};

class SpritePicker : public QFrame {
public:
    explicit SpritePicker(SpriteBox& box) : QFrame(&box, Qt::Popup), m_box(box) {
        setObjectName("spritePicker");
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(Box);
        m_found->setSourceModel(box.model());
        m_found->setFilterCaseSensitivity(Qt::CaseInsensitive);
        m_search->setPlaceholderText("Search. The project's own come first.");
        m_search->installEventFilter(this);
        m_grid->setViewMode(QListView::IconMode);
        m_grid->setMovement(QListView::Static);
        m_grid->setResizeMode(QListView::Adjust);
        m_grid->setUniformItemSizes(true);
        m_grid->setEditTriggers(QListView::NoEditTriggers);
        m_grid->setIconSize({thumbnailSide, thumbnailSide});
        m_grid->setGridSize(thumbnailCell);
        m_grid->setTextElideMode(Qt::ElideMiddle);
        m_grid->setItemDelegate(new ShortCaption(this));
        m_grid->setModel(m_found);
        m_grid->setFocusPolicy(Qt::NoFocus);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 4);
        column->addWidget(m_search);
        column->addWidget(m_grid);
        if (box.onFiles) {
            column->addWidget(importButton(box));
        }

        connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_found->setFilterFixedString(text.trimmed());
            m_grid->setCurrentIndex(m_found->index(0, 0));
        });
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            take(m_grid->currentIndex());
            close();
        });
        connect(m_grid, &QListView::clicked, this, &SpritePicker::take);

        const QRect room = box.screen()->availableGeometry();
        QRect place(box.mapToGlobal(box.rect().bottomLeft()),
                    QSize((5 * thumbnailCell.width()) + 34, 370).boundedTo(room.size()));
        place.moveRight(std::min(place.right(), room.right()));
        place.moveBottom(std::min(place.bottom(), room.bottom()));
        setGeometry(place);
        show();
        m_search->setFocus();
        // A built-in sprite is far down, and the project's own should be in sight.
        m_grid->setCurrentIndex(m_found->index(
            box.currentText().startsWith(io::qt(builtinPrefix)) ? -1 : box.currentIndex(), 0));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool movesInGrid = key >= Qt::Key_Left && key <= Qt::Key_PageDown;
        if (movesInGrid) {
            QApplication::sendEvent(m_grid, event);
        }
        return movesInGrid;
    }

private:
    QPushButton* importButton(SpriteBox& box) {
        auto* button =
            new QPushButton(box.objectName() == "font" ? "Import a font…" : "Import a picture…");
        button->setToolTip("Or drop one on the field.");
        connect(button, &QPushButton::clicked, this, &QWidget::close);
        connect(
            button, &QPushButton::clicked, &box,
            [&box] {
                if (const QStringList paths = QFileDialog::getOpenFileNames(box.window(), "Import");
                    !paths.isEmpty()) {
                    box.onFiles(paths);
                }
            },
            Qt::QueuedConnection);
        return button;
    }

    void take(const QModelIndex& index) {
        if (index.isValid()) {
            const QString name = index.data().toString();
            close();
            m_box.setCurrentText(name);
            emit m_box.textActivated(name);
        }
    }

    QComboBox& m_box;
    QSortFilterProxyModel* m_found = new QSortFilterProxyModel(this);
    QLineEdit* m_search = new QLineEdit;
    QListView* m_grid = new QListView;
};

} // namespace

void SpriteNames::setAssets(std::shared_ptr<const Assets> assets) {
    m_assets = std::move(assets);
    m_icons.clear();
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
    }
}

QVariant SpriteNames::data(const QModelIndex& index, int role) const {
    const QString name = QStringListModel::data(index, Qt::DisplayRole).toString();
    if (role == Qt::DecorationRole && m_assets && !name.isEmpty()) {
        if (!m_icons.contains(name)) {
            m_icons[name] = spriteIcon(m_assets->atlas, name.toStdString(), thumbnailSide);
        }
        return m_icons[name];
    }
    return role == Qt::ToolTipRole ? "<p>" + name.toHtmlEscaped() + "</p>"
                                   : QStringListModel::data(index, role);
}

void SpriteBox::showPopup() {
    new SpritePicker(*this);
}

} // namespace pr::editor
