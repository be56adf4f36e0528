#include "document/project_edits.h"
#include "model/shell.h"
#include "window/shell/shell_panes.h"
#include "window/widgets/helpers.h"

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
        : m_workspace(workspace), m_document(workspace.document()), m_preview(preview),
          m_form(
              new PropertyForm(screenProperties(), names, std::bind_front(&ShellForm::set, this))) {
        m_form->takeFilesFor("font", [this](const QStringList& paths) {
            importFont(m_workspace, paths.front(), window());
        });
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_form);
        column->addStretch();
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
    }

    void set(const Property& property, const Value& value) {
        const std::string name = value.is<std::string>() ? value.as<std::string>() : "";
        if (property.key == "font" && !name.empty() && askForLetters(m_workspace, name, window())) {
            refresh();
            return;
        }
        m_document.edit("Change " + labelOf(property.key).toLower(), [&](Project& project) {
            if (property.key == "logo") {
                project.logo = name;
            } else if (property.key == "font") {
                project.font = name;
            } else {
                setOrOmit(project.shell, property.key, value, property.fallback);
            }
        });
        if (property.group == "HUD") {
            m_preview.showScreen("Play");
        } else if (property.group == screenProperties().front().group && property.key != "font") {
            m_preview.showScreen("Title");
        }
    }

    Workspace& m_workspace;
    Document& m_document;
    ShellPreview& m_preview;
    PropertyForm* m_form;
};

} // namespace

QWidget* shellForm(Workspace& workspace, NameLists& names, ShellPreview& preview) {
    return new ShellForm(workspace, names, preview);
}

} // namespace pr::editor
