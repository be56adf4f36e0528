#include "document/sound_edits.h"
#include "model/builtin.h"
#include "window/panels/panels.h"
#include "window/sounds/effect_form.h"
#include "window/sounds/sound_preview.h"
#include "window/widgets/fields.h"
#include "window/widgets/helpers.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>

namespace pr::editor {

namespace {

constexpr const char* soundFilter = "Sounds (*.ogg *.wav *.json);;All files (*)";

class SoundsPane : public QWidget {
public:
    explicit SoundsPane(Workspace& workspace) : m_workspace(workspace) {
        m_list->setObjectName("sounds");
        m_list->setItemDelegate(new NameDelegate(m_list));
        auto* left = new QWidget;
        left->setFixedWidth(230);
        layOutPanel(left, {m_list},
                    {makeAction(this, "Import…", "", {},
                                [this] {
                                    import(QFileDialog::getOpenFileNames(this, "Import sounds", {},
                                                                         soundFilter));
                                }),
                     makeAction(this, "Rename sound", "rename", {}, [this] { rename(); }),
                     makeAction(this, "Delete sound", "delete", {},
                                [this] { edit([this] { removeSound(document(), m_name); }); })});
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        row->addWidget(left);
        row->addWidget(scrolling(details()), 1);

        onFilesDropped(this, std::bind_front(&SoundsPane::import, this));
        connect(&document(), &Document::assetsChanged, this, &SoundsPane::refresh);
        connect(m_list, &QListWidget::currentTextChanged, this, [this](const QString& name) {
            open(name.toStdString());
            m_preview->play();
        });
        connect(m_list, &QListWidget::itemActivated, m_preview, &SoundPreview::play);
        connect(&workspace.navigation(), &Navigation::fieldWanted, this,
                [this](const QString& panel, const std::string&, const std::string& sound) {
                    if (panel == "Sounds") {
                        open(sound);
                    }
                });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    Document& document() const { return m_workspace.document(); }

    QPushButton* button(const QString& text, const std::function<void()>& run) {
        auto* made = new QPushButton(text);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    }

    QWidget* details() {
        constexpr int columns = 4;
        auto* buttons = new QGridLayout;
        buttons->addWidget(button("Listen", [this] { m_preview->play(); }), 0, 0);
        buttons->addWidget(button("Stop", [this] { m_preview->stop(); }), 0, 1);
        buttons->addWidget(button("Replace with a file…", [this] { replaceWithFile(); }), 0, 2, 1,
                           2);
        buttons->addWidget(new QLabel("Make an effect. Press again for another like it."), 1, 0, 1,
                           columns);
        for (int place = 2 * columns; const EffectPreset& preset : effectPresets()) {
            buttons->addWidget(button(preset.name, [this, &preset] { make(preset); }),
                               place / columns, place % columns);
            ++place;
        }
        m_hint->setWordWrap(true);
        m_hint->setTextFormat(Qt::PlainText);
        auto* all = new QWidget;
        all->setMaximumWidth(720);
        auto* column = new QVBoxLayout(all);
        column->addWidget(m_preview);
        column->addLayout(buttons);
        column->addWidget(m_form);
        column->addWidget(m_hint);
        column->addStretch();
        return all;
    }

    void open(const std::string& name) {
        m_name = name;
        m_justMade = nullptr;
        refresh();
    }

    void refresh() {
        if (!isVisible() || !document().assets()) {
            return;
        }
        const ByName<SoundFile>& sounds = document().assets()->sounds;
        Names names = keysOf(sounds);
        std::ranges::stable_partition(
            names, [](const std::string& name) { return !name.starts_with(builtinPrefix); });
        m_name = sounds.contains(m_name) || names.empty() ? m_name : names.front();
        const QSignalBlocker quiet(m_list);
        if (std::exchange(m_names, names) != names) {
            m_list->clear();
            std::ranges::for_each(
                names, [this](const std::string& name) { m_list->addItem(io::qt(name)); });
        }
        m_list->setCurrentRow(static_cast<int>(std::ranges::find(names, m_name) - names.begin()));

        const SoundFile* sound = sounds.contains(m_name) ? &sounds.at(m_name) : nullptr;
        const bool isBuiltin = m_name.starts_with(builtinPrefix);
        const auto effect = sound && !isBuiltin ? SoundEffect::of(*sound) : std::nullopt;
        m_preview->showSound(sound);
        m_form->setVisible(effect.has_value());
        m_form->showEffect(effect.value_or(SoundEffect()));
        const Names users = isBuiltin ? Names() : usersOfSound(document().project(), m_name);
        m_hint->setText(
            isBuiltin
                ? "This sound is built in. Replace it, and the whole game plays yours instead."
            : users.empty()
                ? "To use this sound, choose it under Sound on the Game tab, or in one level."
                : io::qt("It is used by " + joined(users) + "."));
    }

    void edit(const std::function<void()>& work) {
        if (Problems problems; document().assets() && !attempt(problems, work)) {
            emit m_workspace.feedback().reported(problems);
        }
    }

    void import(const QStringList& paths) {
        edit([&] {
            std::ranges::for_each(paths, readSoundFile);
            for (const QString& path : paths) {
                open(importSound(document(), path));
            }
        });
    }

    void replaceWithFile() {
        if (const QString path =
                QFileDialog::getOpenFileName(this, "Replace " + io::qt(m_name), {}, soundFilter);
            !path.isEmpty()) {
            edit([&] { open(replaceSound(document(), std::string(m_name), readSoundFile(path))); });
        }
    }

    void make(const EffectPreset& preset) {
        edit([&] {
            Random random(QRandomGenerator::global()->generate());
            open(
                m_justMade == &preset
                    ? replaceSound(document(), std::string(m_name), preset.variation(random).file())
                    : addSound(document(), QString(preset.name).toLower().toStdString(),
                               preset.effect.file()));
            m_justMade = &preset;
            m_preview->play();
        });
    }

    void change(const SoundEffect& effect) {
        m_justMade = nullptr;
        edit([&] {
            replaceSound(document(), std::string(m_name), effect.file(), io::qt("sound/" + m_name));
        });
    }

    void rename() {
        const std::string from = m_name;
        const std::string to =
            io::toName(QInputDialog::getText(this, "Rename sound",
                                             "Its file is renamed, and its users follow.",
                                             QLineEdit::Normal, io::qt(from))
                           .trimmed());
        if (!to.empty() && to != from) {
            edit([&] {
                renameSound(document(), from, to);
                open(to);
            });
        }
    }

    Workspace& m_workspace;
    std::string m_name;
    Names m_names;
    /// What the open sound was made from, if nothing has happened since.
    const EffectPreset* m_justMade = nullptr;
    QListWidget* m_list = new QListWidget;
    SoundPreview* m_preview = new SoundPreview;
    EffectForm* m_form =
        new EffectForm(std::bind_front(&SoundsPane::change, this), [this] { m_preview->play(); });
    QLabel* m_hint = new QLabel;
};

} // namespace

QWidget* soundsTab(Workspace& workspace) {
    return new SoundsPane(workspace);
}

} // namespace pr::editor
