#include "window/help/manual_view.h"

#include "desktop/files.h"
#include "desktop/image_file.h"
#include "model/problem.h"
#include "window/widgets/theme.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace pr::editor {
namespace {

constexpr int pageMargin = 20;

/// As links to it spell it: "On a phone" is "on-a-phone".
QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

void dressHeading(const QTextBlock& block) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextCharFormat letters;
    letters.setAnchor(true);
    letters.setAnchorNames({anchorOf(block.text())});
    letters.setForeground(QColor(accent.hex()));
    cursor.mergeCharFormat(letters);
    QTextBlockFormat layout;
    layout.setTopMargin(pageMargin);
    layout.setBottomMargin(pageMargin / 3.0);
    cursor.mergeBlockFormat(layout);
}

/// Qt gives headings no anchors, leaves little room between things, and lets code run off the page.
/// The page is built apart from the view, which would lay it out anew for each cell of a table.
QString htmlOf(const QString& markdown, const QWidget& view) {
    QTextDocument page;
    page.setDefaultFont(view.font());
    page.setMarkdown(markdown);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat layout = block.blockFormat();
        if (layout.headingLevel() > 0) {
            dressHeading(block);
        } else if (layout.hasProperty(QTextFormat::BlockCodeLanguage)) {
            layout.setNonBreakableLines(false);
            layout.setBackground(view.palette().window());
            layout.setTopMargin(0);
            layout.setBottomMargin(0);
            QTextCursor(block).setBlockFormat(layout);
        }
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(view.palette().button());
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
    return page.toHtml();
}

/// By our own decoders, since the downloads have no GIF plug-in. Null if it cannot be read.
QImage fittedPicture(const QString& path, int width, double density) {
    QImage picture;
    Problems shownAsBroken;
    attempt(shownAsBroken, [&] { picture = io::toQt(io::loadImage(path)).copy(); });
    if (picture.width() > width) {
        picture = picture.scaledToWidth(qRound(width * density), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(density);
    }
    return picture;
}

} // namespace

ManualView::ManualView() {
    setObjectName(name);
    setFrameShape(NoFrame);
    setOpenLinks(false);
    zoomIn(1);
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const QUrl target = source().resolved(link);
        if (target.isLocalFile() && QFileInfo(target.toLocalFile()).isFile()) {
            setSource(target);
        } else {
            QDesktopServices::openUrl(target);
        }
    });
    constexpr int restMilliseconds = 200;
    m_refit.setSingleShot(true);
    m_refit.setInterval(restMilliseconds);
    connect(&m_refit, &QTimer::timeout, this, [this] {
        if (m_pictureWidth > 0 && m_pictureWidth != roomForPictures()) {
            const int place = verticalScrollBar()->value();
            reload();
            verticalScrollBar()->setValue(place);
        }
    });
}

int ManualView::roomForPictures() const {
    return std::max(pageMargin, width() - (4 * pageMargin));
}

QVariant ManualView::loadResource(int type, const QUrl& url) {
    const QString path = source().resolved(url).toLocalFile();
    if (type == QTextDocument::ImageResource) {
        m_pictureWidth = roomForPictures();
        return fittedPicture(path, m_pictureWidth, devicePixelRatio());
    }
    m_pictureWidth = 0;
    QString text;
    if (Problems problems; !attempt(problems, [&] { text = io::qt(io::readFile(path)); })) {
        return io::qt(problems.front().text()).toHtmlEscaped();
    }
    return htmlOf(text, *this);
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(url, QTextDocument::HtmlResource);
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    m_refit.start();
}

} // namespace pr::editor
