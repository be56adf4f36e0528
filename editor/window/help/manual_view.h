#pragma once

#include <QTextBrowser>
#include <QTimer>

namespace pr::editor {

/// Shows the manual's Markdown pages. Windows has no program that opens those.
class ManualView : public QTextBrowser {
public:
    static constexpr const char* name = "manual";

    ManualView();

    QVariant loadResource(int type, const QUrl& url) override;

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int roomForPictures() const;

    /// What the page's pictures were fitted to; 0 if it has none.
    int m_pictureWidth = 0;
    QTimer m_refit;
};

} // namespace pr::editor
