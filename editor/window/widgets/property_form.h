#pragma once

#include "model/schema.h"

#include <QStringListModel>
#include <QWidget>

class QFormLayout;
class QLabel;

namespace pr::editor {

/// The names that properties can be set to. Forms share them, since there may be thousands.
struct NameLists {
    QStringListModel sprites;
    /// Without the built-in ones, which sprites.json cannot name.
    QStringListModel ownSprites;
    QStringListModel sounds;
    /// The enemies.
    QStringListModel kinds;
    /// By role: the project's own, and then the ready ones.
    ByName<QStringListModel> parts;
};

/// Fields for a mode's settings or a role's properties, made from their descriptions. Each takes
/// only what its property allows. Groups are built when they are first unfolded.
class PropertyForm : public QWidget {
public:
    using OnEdit = std::function<void(const Property&, const Value&)>;

    /// `properties` and `names` outlive the form. `sprites` is the list that it offers of those.
    PropertyForm(const Properties& properties, NameLists& names, OnEdit onEdit,
                 QStringListModel NameLists::* sprites = &NameLists::sprites);

    const Properties& properties() const { return m_properties; }
    /// `own` are those of `values` that are set here; they stand out in bold.
    void showValues(Object values, Object own);

private:
    struct Row {
        const Property* property;
        QLabel* label;
        QWidget* field;
    };

    void addGroup(const std::string& group, bool isUnfolded);
    void addRows(QFormLayout& layout, const std::string& group);
    QWidget* fieldFor(const Property& property);
    QStringListModel& namesFor(const Property& property);
    void refresh();

    const Properties& m_properties;
    NameLists& m_names;
    QStringListModel& m_sprites;
    OnEdit m_onEdit;
    std::vector<Row> m_rows;
    Object m_values;
    Object m_own;
};

} // namespace pr::editor
