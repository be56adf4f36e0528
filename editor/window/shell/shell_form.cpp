#include "document/project_edits.h"
#include "model/shell.h"
#include "window/shell/shell_panes.h"
#include "window/widgets/helpers.h"

#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace pr::editor {
namespace {

const Properties& screenProperties() {
    static const Properties properties = [] {
        using enum Property::Type;
        Properties all{
            {"logo", Sprite, "", "Stands on the title screen, in place of the title."},
            {"font", Sprite, "",
             "For all text. Drop a TTF or OTF file here, or a picture with a strip of letters."}};
        std::ranges::copy(shellProperties(), std::back_inserter(all));
        all[0].group = all[1].group = all[2].group;
        return all;
    }();
    return properties;
}

class ShellForm : public QWidget {
public:
    ShellForm(Workspace& workspace, NameLists& names, ShellPreview& preview)
        : m_document(workspace.document()), m_preview(preview),
          m_form(
              new PropertyForm(screenProperties(), names, std::bind_front(&ShellForm::set, this))) {
        m_form->takeFilesFor("font", [this, &workspace](const QStringList& paths) {
            importFont(workspace, paths.front(), window());
        });
        m_letters->setObjectName("font_letters");
        m_letters->setPlaceholderText("A line for each row of the font's cells. Without any, they "
                                      "are laid out as in builtin:font.");
        m_letters->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_letters->setUndoRedoEnabled(false);
        m_letters->setTabChangesFocus(true);
        m_letters->setMaximumHeight(4 * fontMetrics().height());
        auto* column = new QVBoxLayout(this);
        for (QWidget* each : QWidgetList{m_form, m_lettersLabel, m_letters}) {
            column->addWidget(each);
        }
        column->addStretch();
        connect(m_letters, &QPlainTextEdit::textChanged, this, [this] {
            const std::string text = io::toName(m_letters->toPlainText());
            m_document.edit(
                "Change the font's letters",
                [&](Project& project) {
                    project.fontLetters = text.empty() ? Names() : split(text, '\n');
                },
                "game/letters");
        });
        connect(&m_document, &Document::changed, this, &ShellForm::refresh);
        connect(&m_document, &Document::assetsChanged, this, &ShellForm::refresh);
        refresh();
    }

private:
    void refresh() {
        const Project& project = m_document.project();
        Object own = project.shell;
        setOrOmit(own, "logo", project.logo, "");
        setOrOmit(own, "font", project.font, "");
        m_form->showValues(completeShell(own), own);
        if (const std::string letters = joined(project.fontLetters, "\n");
            io::toName(m_letters->toPlainText()) != letters) {
            const QSignalBlocker quiet(m_letters);
            m_letters->setPlainText(io::qt(letters));
        }
        m_lettersLabel->setVisible(!project.font.empty());
        m_letters->setVisible(!project.font.empty());
    }

    void set(const Property& property, const Value& value) {
        const std::string name = value.is<std::string>() ? value.as<std::string>() : "";
        m_document.edit("Change " + labelOf(property.key).toLower(), [&](Project& project) {
            if (property.key == "logo") {
                project.logo = name;
            } else if (property.key != "font") {
                setOrOmit(project.shell, property.key, value, property.fallback);
            } else if (std::exchange(project.font, name) != name) {
                project.fontLetters.clear();
            }
        });
        if (property.group == "HUD") {
            m_preview.showScreen("Play");
        } else if (property.group == screenProperties().front().group && property.key != "font") {
            m_preview.showScreen("Title");
        }
    }

    Document& m_document;
    ShellPreview& m_preview;
    PropertyForm* m_form;
    QLabel* m_lettersLabel = new QLabel("The font's letters");
    QPlainTextEdit* m_letters = new QPlainTextEdit;
};

} // namespace

QWidget* shellForm(Workspace& workspace, NameLists& names, ShellPreview& preview) {
    return new ShellForm(workspace, names, preview);
}

} // namespace pr::editor
