#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "modes/registry.h"
#include "window/panels/panels.h"
#include "window/shell/shell_panes.h"
#include "window/widgets/helpers.h"
#include "window/widgets/property_form.h"

#include <QComboBox>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pr::editor {

namespace {

constexpr const char* asRecordedKey = "music_as_recorded";

const Properties& gameProperties() {
    using enum Property::Type;
    static const Properties properties{
        {"icon", Sprite, "",
         "For the game's window and its page. Without one, a kind of the first level is used."},
        {asRecordedKey, Flag, false,
         "Ogg and WAV music plays in stereo and keeps its pitch. Otherwise it is mono, and "
         "quickens."}};
    return properties;
}

/// What belongs to the game as a whole.
class IdentityPane : public QWidget {
public:
    IdentityPane(Document& document, NameLists& names)
        : m_document(document),
          m_form(new PropertyForm(gameProperties(), names,
                                  std::bind_front(&IdentityPane::set, this))) {
        m_title->setObjectName("gameTitle");
        m_address->setObjectName("address");
        m_address->setPlaceholderText("https://…");
        m_address->setToolTip(
            "<p>The page on which you publish the game, as on itch.io. Challenges "
            "lead there.</p>");
        m_credits->setObjectName("credits");
        m_credits->setPlaceholderText("A line for each: who drew, composed and designed.");
        m_credits->setUndoRedoEnabled(false);
        m_credits->setTabChangesFocus(true);
        auto* column = new QVBoxLayout(this);
        for (QWidget* each :
             QWidgetList{new QLabel("Title"), m_title, m_form, new QLabel("Public address"),
                         m_address, new QLabel("Credits"), m_credits}) {
            column->addWidget(each);
        }

        connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
            if (!text.trimmed().isEmpty()) {
                m_document.edit(
                    "Rename the game",
                    [&](Project& project) {
                        // Scores stay with the game.
                        project.id = project.identity();
                        project.title = io::toName(text);
                    },
                    "game/title");
            }
        });
        connect(m_title, &QLineEdit::editingFinished, this, &IdentityPane::refresh);
        connect(m_address, &QLineEdit::editingFinished, this, [this] {
            const QString typed = m_address->text().trimmed();
            const QString whole =
                typed.isEmpty() || typed.contains("://") ? typed : "https://" + typed;
            m_document.edit("Change the address",
                            [&](Project& project) { project.address = whole.toStdString(); });
        });
        connect(m_credits, &QPlainTextEdit::textChanged, this, [this] {
            const std::string text = io::toName(m_credits->toPlainText());
            m_document.edit(
                "Change the credits",
                [&](Project& project) {
                    project.credits = text.empty() ? Names() : split(text, '\n');
                },
                "game/credits");
        });
        connect(&document, &Document::changed, this, &IdentityPane::refresh);
        connect(&document, &Document::assetsChanged, this, &IdentityPane::refresh);
        refresh();
    }

private:
    void refresh() {
        const Project& project = m_document.project();
        if (io::toName(m_title->text()) != project.title) {
            m_title->setText(io::qt(project.title));
        }
        if (const std::string credits = joined(project.credits, "\n");
            io::toName(m_credits->toPlainText()) != credits) {
            const QSignalBlocker quiet(m_credits);
            m_credits->setPlainText(io::qt(credits));
        }
        if (!m_address->isModified() || !m_address->hasFocus()) {
            m_address->setText(io::qt(project.address));
        }
        Object own;
        setOrOmit(own, "icon", project.icon, "");
        setOrOmit(own, asRecordedKey, project.musicAsRecorded, false);
        m_form->showValues(own, own);
    }

    void set(const Property& property, const Value& value) {
        m_document.edit("Change " + labelOf(property.key).toLower(), [&](Project& project) {
            if (property.key == asRecordedKey) {
                project.musicAsRecorded = value == Value(true);
            } else {
                project.icon = value.is<std::string>() ? value.as<std::string>() : "";
            }
        });
    }

    Document& m_document;
    QLineEdit* m_title = new QLineEdit;
    PropertyForm* m_form;
    QLineEdit* m_address = new QLineEdit;
    QPlainTextEdit* m_credits = new QPlainTextEdit;
};

/// What all levels of a mode share. Their look and sound come first, being what is mostly shared.
class SharedSettingsPane : public QGroupBox {
public:
    SharedSettingsPane(Workspace& workspace, NameLists& names)
        : QGroupBox("All levels, unless they say otherwise"), m_workspace(workspace),
          m_names(names) {
        m_modes->setObjectName("sharedMode");
        for (const ModeSchema* schema : sim::schemas()) {
            m_modes->addItem("The " + io::qt(schema->name) + " levels");
            std::ranges::stable_partition(
                m_settings.emplace_back(schema->settings), [](const Property& setting) {
                    return setting.group == "Look" || setting.group == "Sound";
                });
        }
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_modes);
        column->addWidget(m_area);
        connect(m_modes, &QComboBox::currentIndexChanged, this, &SharedSettingsPane::buildForm);
        connect(&workspace.document(), &Document::changed, this, &SharedSettingsPane::refresh);
        connect(&workspace.document(), &Document::assetsChanged, this,
                &SharedSettingsPane::refresh);
        buildForm();
    }

    void showMode(const std::string& mode) {
        if (const int index = m_modes->findText("The " + io::qt(mode) + " levels"); index >= 0) {
            m_modes->setCurrentIndex(index);
        }
    }

private:
    const ModeSchema& schema() const { return *sim::schemas()[m_modes->currentIndex()]; }

    void buildForm() {
        m_form = new PropertyForm(m_settings[m_modes->currentIndex()], m_names,
                                  [this](const Property& setting, const Value& value) {
                                      m_workspace.document().edit(
                                          "Change " + labelOf(setting.key).toLower(),
                                          [&](Project& project) {
                                              setShared(project, schema(), setting, value);
                                              adoptReadyParts(
                                                  project, namedBy(setting, value),
                                                  m_workspace.playAreaFor(namedBy(setting, value)));
                                          },
                                          io::qt("game/" + schema().name + "/" + setting.key));
                                  });
        static_cast<QBoxLayout*>(m_form->layout())->addStretch();
        m_area->setWidget(m_form);
        refresh();
    }

    void refresh() {
        const Project& project = m_workspace.project();
        m_form->showValues(completeSettings(project, {}, schema()),
                           sharedSettings(project, schema().name));
    }

    Workspace& m_workspace;
    NameLists& m_names;
    /// By mode.
    std::vector<Properties> m_settings;
    QComboBox* m_modes = new QComboBox;
    QScrollArea* m_area = scrolling(new QWidget);
    PropertyForm* m_form = nullptr;
};

/// It is only filled when it is first shown.
class GameTab : public QWidget {
public:
    GameTab(Workspace& workspace, NameLists& names) : m_workspace(workspace), m_names(names) {
        connect(&workspace.navigation(), &Navigation::fieldWanted, this,
                [this](const QString& panel, const std::string& key, const std::string& part) {
                    if (panel == "Game" && m_shared) {
                        showField(key, part);
                    }
                });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (!m_shared) {
            fill();
        }
        m_shared->showMode(m_workspace.level().mode);
    }

private:
    enum Page { GamePage, ScreensPage, WordsPage };

    /// Beside the first page stand the levels' settings, and beside the others the screens.
    void fill() {
        constexpr int widestPane = 440;
        m_shared = new SharedSettingsPane(m_workspace, m_names);
        m_shared->setMaximumWidth(widestPane);
        auto* preview = new ShellPreview(m_workspace);
        m_pages = new QTabWidget;
        m_pages->setObjectName("gamePages");
        m_pages->setMaximumWidth(widestPane);
        m_pages->addTab(scrolling(new IdentityPane(m_workspace.document(), m_names)), "The game");
        m_pages->addTab(scrolling(shellForm(m_workspace, m_names, *preview)), "Screens");
        m_pages->addTab(wordsTable(m_workspace.document()), "Words");
        auto* beside = new QStackedWidget;
        beside->addWidget(m_shared);
        beside->addWidget(preview);
        connect(m_pages, &QTabWidget::currentChanged, beside,
                [beside](int page) { beside->setCurrentIndex(page == GamePage ? 0 : 1); });
        auto* row = new QHBoxLayout(this);
        row->addWidget(m_pages, 2);
        row->addWidget(beside, 3);
        m_pages->show();
        beside->show();
    }

    /// `part` is a mode, or else a key at the top of project.json.
    void showField(const std::string& key, const std::string& part) {
        const bool isOfScreens = part == "shell" || part == "logo" || part.starts_with("font");
        m_pages->setCurrentIndex(part == "words" ? WordsPage
                                 : isOfScreens   ? ScreensPage
                                                 : GamePage);
        m_shared->showMode(part);
        if (part == "words") {
            m_pages->findChild<QLineEdit*>("wordSearch")->setText(io::qt(key));
        }
    }

    Workspace& m_workspace;
    NameLists& m_names;
    QTabWidget* m_pages = nullptr;
    SharedSettingsPane* m_shared = nullptr;
};

} // namespace

QWidget* gameTab(Workspace& workspace, NameLists& names) {
    return new GameTab(workspace, names);
}

} // namespace pr::editor
