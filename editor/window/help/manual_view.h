#pragma once

#include <QTextBrowser>

namespace pr::editor {

/// Shows the manual's Markdown pages. Windows has no program that opens those.
class ManualView : public QTextBrowser {
public:
    static constexpr const char* name = "manual";

    ManualView();

    QVariant loadResource(int type, const QUrl& url) override;

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;

private:
    void dressPage();
};

} // namespace pr::editor
