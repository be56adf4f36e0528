#include "window/widgets/thumbnail_list.h"

#include "desktop/image_file.h"
#include "model/scene.h"

#include <QStyledItemDelegate>

namespace pr::editor {
namespace {

constexpr QSize pictureSize(144, 81);

class Thumbnail : public QListWidgetItem {
public:
    explicit Thumbnail(std::function<Image()> draw) : m_draw(std::move(draw)) {}

    QVariant data(int role) const override {
        if (role != Qt::DecorationRole || !listWidget()) {
            return QListWidgetItem::data(role);
        }
        if (m_icon.isNull()) {
            const double ratio = listWidget()->devicePixelRatio();
            const Image image = m_draw();
            QPixmap pixmap = QPixmap::fromImage(
                io::toQt(image.width() > 0 ? image : Image(usualSceneSize, Colour::rgb(0)))
                    .scaled(pictureSize * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
            pixmap.setDevicePixelRatio(ratio);
            m_icon = QIcon(pixmap);
            m_icon.addPixmap(pixmap, QIcon::Selected);
        }
        return m_icon;
    }

    void forget() { m_icon = {}; }

private:
    std::function<Image()> m_draw;
    mutable QIcon m_icon;
};

class CaptionBelow : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return pictureSize + QSize(4, option.fontMetrics.height() + 10);
    }

    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationPosition = QStyleOptionViewItem::Top;
        option->decorationAlignment = option->displayAlignment = Qt::AlignCenter;
    }
};

} // namespace

ThumbnailList::ThumbnailList() {
    // Drawing a scene takes a third of a frame, which the edit's own repaint should not wait for.
    constexpr int waitMilliseconds = 50;
    m_repaint.setSingleShot(true);
    m_repaint.setInterval(waitMilliseconds);
    connect(&m_repaint, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    setIconSize(pictureSize);
    setUniformItemSizes(true);
    setItemDelegate(new CaptionBelow(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumWidth(pictureSize.width() + 24);
}

QListWidgetItem* ThumbnailList::add(const QString& caption, std::function<Image()> draw) {
    auto* thumbnail = new Thumbnail(std::move(draw));
    thumbnail->setText(caption);
    addItem(thumbnail);
    return thumbnail;
}

void ThumbnailList::redraw(int row) {
    static_cast<Thumbnail*>(item(row))->forget();
    m_repaint.start();
}

} // namespace pr::editor
