#pragma once

#include "window/widgets/property_form.h"
#include "workspace/workspace.h"

#include <QTimer>

class QComboBox;
class QLabel;

/// The parts of the Game tab that shape the screens around a game.
namespace pr::editor {

/// One of the game's screens as it is now, on a desktop and on a phone both ways up.
class ShellPreview : public QWidget {
public:
    explicit ShellPreview(Workspace& workspace);

    /// One of player::sampleNames().
    void showScreen(const std::string& name);
    /// In the order of desktop, sideways and upright. None while the project has errors.
    const std::vector<QImage>& pictures() const { return m_pictures; }

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    QComboBox* m_screens;
    QComboBox* m_shapes;
    QLabel* m_stage;
    QTimer m_delay;
    std::vector<QImage> m_pictures;
};

/// The logo, the font and the shell's properties. `preview` outlives it.
QWidget* shellForm(Workspace& workspace, NameLists& names, ShellPreview& preview);
QWidget* wordsTable(Document& document);
/// Asks how a font file or a picture of letters is to be read, and makes it the game's font.
void importFont(Workspace& workspace, const QString& path, QWidget* parent);
/// The same for one of the project's sprites. Says false, and does nothing, if it is a font
/// already.
bool askForLetters(Workspace& workspace, const std::string& sprite, QWidget* parent);

} // namespace pr::editor
