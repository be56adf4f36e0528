#include "document/course_edits.h"
#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "document/wave_edits.h"
#include "modes/registry.h"
#include "window/panels/panels.h"
#include "window/widgets/helpers.h"
#include "window/widgets/property_form.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

#include <QScrollBar>

namespace pr::editor {
namespace {

/// A line of text above a form, which is made anew when other properties are to be shown.
class Inspector : public QScrollArea {
protected:
    Inspector(Workspace& workspace, NameLists& names, const QString& heading)
        : m_workspace(workspace), m_names(names) {
        auto* content = new QWidget;
        m_column = new QVBoxLayout(content);
        m_column->setContentsMargins(4, 6, 4, 4);
        auto* top = new QFormLayout;
        m_heading->setText(heading);
        top->addRow(m_heading, m_text);
        m_column->addLayout(top);
        m_column->addStretch();
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    /// Null for no properties.
    PropertyForm* formFor(const Properties* properties, PropertyForm::OnEdit onEdit,
                          PropertyForm::OnEdit onShare = {}) {
        m_text->setEnabled(properties != nullptr);
        if (m_form && &m_form->properties() != properties) {
            // What is half typed belongs to what was shown before.
            for (QObject* field : m_form->findChildren<QObject*>()) {
                field->blockSignals(true);
            }
            m_form->hide();
            std::exchange(m_form, nullptr)->deleteLater();
            verticalScrollBar()->setValue(0);
        }
        if (!m_form && properties) {
            m_form = new PropertyForm(*properties, m_names, std::move(onEdit));
            m_form->offerSharing(std::move(onShare));
            m_column->insertWidget(m_column->count() - 1, m_form);
        }
        return m_form;
    }

    void addAboveForm(QWidget* widget) { m_column->insertWidget(m_column->count() - 1, widget); }

    void setHeading(const QString& text) { m_heading->setText(text); }

    void showText(const std::string& text) {
        if (m_text->text() != io::qt(text)) {
            m_text->setText(io::qt(text));
        }
    }

    Workspace& m_workspace;
    QLineEdit* m_text = new QLineEdit;

private:
    NameLists& m_names;
    QLabel* m_heading = new QLabel;
    QVBoxLayout* m_column;
    PropertyForm* m_form = nullptr;
};

class LevelInspector : public Inspector {
public:
    LevelInspector(Workspace& workspace, NameLists& names) : Inspector(workspace, names, "Title") {
        m_text->setObjectName("title");
        m_note->setObjectName("note");
        m_note->setPlaceholderText("A line for the level's card");
        addAboveForm(m_note);
        connect(m_note, &QLineEdit::textEdited, this, [this](const QString& text) {
            m_workspace.editLevel(
                "Change note", [&](Level& level) { level.note = io::toName(text); }, "note");
        });
        connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) {
            m_workspace.editLevel(
                "Change title", [&](Level& level) { level.title = io::toName(text); }, "title");
        });
        connect(&workspace, &Workspace::levelChanged, this, &LevelInspector::refresh);
        connect(&workspace.document(), &Document::assetsChanged, this, &LevelInspector::refresh);
    }

private:
    void refresh() {
        const ModeSchema* schema = m_workspace.schema();
        const Level& level = m_workspace.level();
        showText(level.title);
        if (io::toName(m_note->text()) != level.note) {
            m_note->setText(io::qt(level.note));
            m_note->setCursorPosition(0);
        }
        if (PropertyForm* form = formFor(schema ? &schema->settings : nullptr,
                                         std::bind_front(&LevelInspector::set, this),
                                         std::bind_front(&LevelInspector::share, this))) {
            form->showValues(completeSettings(m_workspace.project(), level, *schema),
                             level.settings, sharedSettings(m_workspace.project(), level.mode));
        }
    }

    void share(const Property& property, const Value& value) {
        const ModeSchema& schema = *m_workspace.schema();
        m_workspace.document().edit("Use in all levels", [&](Project& project) {
            setShared(project, schema, property, value);
            setInLevel(project.levels.at(m_workspace.levelName()), project, schema, property.key,
                       value);
        });
        emit m_workspace.feedback().said(
            "It is now on the Game tab, for each level that has no value of its own.");
    }

    void turn(const Value& course) {
        Names stay;
        m_workspace.document().edit("Change course", [&](Project& project) {
            stay = turnLevel(project, m_workspace.levelName(), course);
        });
        if (!stay.empty()) {
            emit m_workspace.feedback().said(io::qt(
                "These paths were not turned, since other levels use them too: " + joined(stay)));
        }
    }

    void set(const Property& property, const Value& value) {
        if (property.key == courseKey) {
            turn(value);
            return;
        }
        const auto change = [&](Level& level) {
            setInLevel(level, m_workspace.project(), *m_workspace.schema(), property.key, value);
            const Scene& before = m_workspace.scene();
            const Scene after = sceneOf(m_workspace.project(), level, sim::schemas());
            if (before.scrolls() && before.depth() != after.depth()) {
                layAlong(level, before, after);
            }
        };
        m_workspace.editLevel("Change " + labelOf(property.key).toLower(), change,
                              io::qt(property.key), namedBy(property, value));
    }

    QLineEdit* m_note = new QLineEdit;
};

/// Of the current grid, if that is a wave or a layer of tiles.
class WaveInspector : public Inspector {
public:
    WaveInspector(Workspace& workspace, NameLists& names) : Inspector(workspace, names, "Wave") {
        m_text->setReadOnly(true);
        m_text->setFrame(false);
        connect(&workspace, &Workspace::levelChanged, this, &WaveInspector::refresh);
        connect(&workspace, &Workspace::gridChanged, this, &WaveInspector::refresh);
    }

private:
    const LayerSchema* layer() const {
        for (const LayerSchema* each :
             {waveLayerOf(m_workspace.level()), tileLayerOf(m_workspace.level())}) {
            if (each && each->name == m_workspace.gridRef().layer) {
                return each;
            }
        }
        return nullptr;
    }

    void refresh() {
        const LayerSchema* shown = layer();
        const bool isTiles = shown && shown->holdsTiles();
        const GridRef& ref = m_workspace.gridRef();
        setWindowTitle(isTiles ? "Layer" : "Wave");
        setHeading(windowTitle());
        showText(shown ? std::to_string(ref.index + 1) + " of " +
                             std::to_string(m_workspace.level().layers.at(ref.layer).size())
                 : waveLayerOf(m_workspace.level()) ? "This layer has none."
                                                    : "This mode has none.");
        if (PropertyForm* form = formFor(!shown    ? nullptr
                                         : isTiles ? &shown->look
                                                   : &shown->wave,
                                         std::bind_front(&WaveInspector::set, this))) {
            const Grid& grid = m_workspace.grid();
            form->showValues((isTiles ? completeLook : completeWave)(grid, *shown),
                             isTiles ? grid.look : grid.wave);
        }
    }

    void set(const Property& property, const Value& value) {
        const GridRef ref = m_workspace.gridRef();
        // It can only wait for a wave before it.
        const Value allowed = property.key == waveAfterKey && value.is<double>()
                                  ? std::min<double>(value.as<double>(), ref.index)
                                  : value;
        const auto change = [&](Level& level) {
            Grid& grid = level.layers.at(ref.layer)[ref.index];
            setOrOmit(layer()->holdsTiles() ? grid.look : grid.wave, property.key, allowed,
                      property.fallback);
        };
        m_workspace.editLevel(
            "Change the " + windowTitle().toLower() + "'s " + labelOf(property.key).toLower(),
            change, io::qt(ref.layer + "/" + std::to_string(ref.index) + property.key),
            namedBy(property, value));
        refresh();
    }
};

class KindInspector : public Inspector {
public:
    KindInspector(Workspace& workspace, NameLists& names) : Inspector(workspace, names, "Name") {
        addAboveForm(patternPreview(workspace));
        addAboveForm(pathPointForm(workspace, names));
        connect(&workspace, &Workspace::partChanged, this, &KindInspector::refresh);
        m_text->setObjectName("kindName");
        m_text->setMaxLength(limits::nameBytes / 4);
        connect(m_text, &QLineEdit::editingFinished, this, &KindInspector::rename);
        connect(&workspace, &Workspace::levelChanged, this, &KindInspector::refresh);
        connect(&workspace, &Workspace::toolboxChanged, this, &KindInspector::refresh);
        connect(&workspace.document(), &Document::assetsChanged, this, &KindInspector::refresh);
    }

private:
    const Kind* shown() const {
        return m_workspace.part() ? m_workspace.part() : m_workspace.kind();
    }

    const Properties& offeredOf(const Role& role) const {
        static ByName<Properties> current;
        if (const auto [entry, isNew] = current.try_emplace(role.name, role.properties); isNew) {
            std::erase_if(entry->second, std::mem_fn(&Property::isSuperseded));
        }
        return usesSuperseded(m_workspace.project(), role) ? role.properties : current[role.name];
    }

    void refresh() {
        const Kind* kind = shown();
        const Role* role = kind ? findRole(sim::schemas(), kind->role) : nullptr;
        showText(kind ? kind->name : "");
        if (PropertyForm* form = formFor(role ? &offeredOf(*role) : nullptr,
                                         std::bind_front(&KindInspector::set, this))) {
            form->showValues(completeProperties(*kind, {}, *role), kind->properties);
        }
    }

    void set(const Property& property, const Value& value) {
        const std::string name = shown()->name;
        const auto change = [&](Project& project) {
            setOrOmit(std::ranges::find(project.kinds, name, &Kind::name)->properties, property.key,
                      value, property.fallback);
            adoptReadyParts(project, namedBy(property, value),
                            m_workspace.playAreaFor(namedBy(property, value)));
        };
        m_workspace.document().edit("Change " + labelOf(property.key).toLower(), change,
                                    io::qt("kind/" + name + "/" + property.key));
    }

    void rename() {
        const std::string to = io::toName(m_text->text().trimmed());
        const std::string from = shown() ? shown()->name : to;
        const bool isPart = m_workspace.part() != nullptr;
        if (to != from && (to.empty() || m_workspace.project().findKind(to))) {
            emit m_workspace.feedback().said("It needs a name that no other kind or part has.");
        } else if (to != from) {
            m_workspace.swatches().renameKind(from, to);
            m_workspace.document().edit("Rename kind",
                                        [&](Project& project) { renameKind(project, from, to); });
            m_workspace.choosePart(isPart ? to : "");
        }
        refresh();
    }
};

} // namespace

QWidget* levelInspector(Workspace& workspace, NameLists& names) {
    return new LevelInspector(workspace, names);
}

QWidget* waveInspector(Workspace& workspace, NameLists& names) {
    return new WaveInspector(workspace, names);
}

QWidget* kindInspector(Workspace& workspace, NameLists& names) {
    return new KindInspector(workspace, names);
}

} // namespace pr::editor
