#include "window/help/manual_view.h"

#include "desktop/image_file.h"
#include "model/problem.h"
#include "window/widgets/theme.h"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace pr::editor {
namespace {

constexpr int pageMargin = 20;

/// As links to it spell it: "On a phone" is "on-a-phone".
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

} // namespace

ManualView::ManualView() {
    setObjectName(name);
    setFrameShape(NoFrame);
    setOpenLinks(false);
    zoomIn(1);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl target = source().resolved(link);
            target.isLocalFile() && target.path().endsWith(".md")) {
            setSource(target);
        } else {
            QDesktopServices::openUrl(target);
        }
    });
}

/// Pictures are read by our own decoders, since the downloads have no GIF plug-in, and are fitted
/// to the window.
QVariant ManualView::loadResource(int type, const QUrl& url) {
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, url);
    }
    QImage picture;
    Problems shownAsBroken;
    attempt(shownAsBroken,
            [&] { picture = io::toQt(io::loadImage(source().resolved(url).toLocalFile())); });
    const int room = qRound((viewport()->width() - (4 * pageMargin)) * devicePixelRatio());
    if (picture.width() > room) {
        picture = picture.scaledToWidth(room, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
    }
    return picture;
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(url, type);
    dressPage();
    scrollToAnchor(url.fragment());
}

/// Qt gives headings no anchors, and leaves little room between things.
void ManualView::dressPage() {
    document()->setDocumentMargin(pageMargin);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat layout = block.blockFormat(); layout.headingLevel() > 0) {
            cursor.setPosition(block.position());
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            QTextCharFormat letters;
            letters.setAnchor(true);
            letters.setAnchorNames({anchorOf(block.text())});
            letters.setForeground(QColor(accent.hex()));
            cursor.mergeCharFormat(letters);
            layout.setTopMargin(pageMargin);
            layout.setBottomMargin(pageMargin / 3.0);
            cursor.setBlockFormat(layout);
        }
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

} // namespace pr::editor
