#pragma once

#include "atlases/art_selection.h"
#include "window/widgets/notice_bar.h"
#include "window/widgets/property_form.h"

#include <QComboBox>
#include <QMainWindow>
#include <QTabWidget>

namespace pr::editor {

/// The Sprites and Atlas tabs, for art that is no project's.
class ArtWindow : public QMainWindow {
public:
    /// Throws if the atlases.json or the folder cannot be opened.
    explicit ArtWindow(const QString& path);
    ~ArtWindow() override;

    ArtDocument& document() { return m_document; }
    ArtSelection& selection() { return m_selection; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildCentre();
    void buildMenus();
    void showAtlases();
    void showTitle();
    void openPath(const QString& path);
    bool mayClose();
    bool save();
    /// Saves, and packs every atlas in the background.
    void build(bool isForced = false);

    ArtDocument m_document;
    ArtSelection m_selection{m_document};
    NameLists m_names;
    NoticeBar* m_notices = new NoticeBar;
    /// What is wrong with the files stays for as long as it is so.
    NoticeBar* m_fileProblems = new NoticeBar;
    QTabWidget* m_tabs = new QTabWidget;
    QComboBox* m_atlases = new QComboBox;
    BackgroundJobs m_builds;
};

} // namespace pr::editor
