#pragma once

#include "model/schema.h"
#include "window/widgets/sprite_box.h"

#include <QStringListModel>
#include <QWidget>

#include <set>

class QFormLayout;
class QLabel;
class QToolButton;

namespace pr::editor {

/// The names that properties can be set to. Forms share them, since there may be thousands.
struct NameLists {
    SpriteNames sprites;
    /// Without the built-in ones, which sprites.json cannot name.
    SpriteNames ownSprites;
    QStringListModel sounds;
    QStringListModel music;
    /// The enemies.
    QStringListModel kinds;
    /// By role: the project's own, and then the ready ones.
    ByName<QStringListModel> parts;
    /// The groups that the user has opened stay open in the next form.
    std::set<std::string> unfoldedGroups;

    /// Takes files that were dropped on a field for a sprite or a sound into the project. Returns
    /// the name for the field, or nothing if it has failed or was called off.
    std::function<std::string(Property::Type, const QStringList&, QWidget*)> import;
};

/// Fields for a mode's settings or a role's properties, made from their descriptions. Each takes
/// only what its property allows. Groups are built when they are first unfolded. A number with a
/// choice shows its highest value as that word.
class PropertyForm : public QWidget {
public:
    /// The value is null when the user resets it.
    using OnEdit = std::function<void(const Property&, const Value&)>;

    /// `properties` and `names` outlive the form. `sprites` is the list that it offers of those.
    PropertyForm(const Properties& properties, NameLists& names, OnEdit onEdit,
                 SpriteNames NameLists::* sprites = &NameLists::sprites);

    const Properties& properties() const { return m_properties; }
    /// `own` are those of `values` that are set here: they stand out in bold, and can be reset.
    /// `inherited` are those that the project sets.
    void showValues(Object values, Object own, Object inherited = {});
    /// Lets the user give a value that is set here to all levels.
    void offerSharing(OnEdit onShare) { m_onShare = std::move(onShare); }
    /// Files that are dropped on this key's field, or chosen for it, go to `take`.
    void takeFilesFor(const std::string& key, std::function<void(const QStringList&)> take) {
        m_takers[key] = std::move(take);
    }
    /// Unfolds the property's group, if it has this property.
    void unfold(const std::string& key);

private:
    struct Row {
        const Property* property;
        QLabel* label;
        QWidget* field;
        QToolButton* more;
    };

    void addGroup(const std::string& group, bool isUnfolded);
    void addRows(QFormLayout& layout, const std::string& group);
    QWidget* fieldFor(const Property& property);
    void showMenu(const Property& property, QPoint at);
    QStringListModel& namesFor(const Property& property);
    void refresh();

    const Properties& m_properties;
    NameLists& m_names;
    QStringListModel& m_sprites;
    OnEdit m_onEdit;
    std::vector<Row> m_rows;
    Object m_values;
    Object m_own;
    Object m_inherited;
    OnEdit m_onShare;
    ByName<std::function<void(const QStringList&)>> m_takers;
    ByName<QToolButton*> m_headings;
};

/// Brings the field with this key into view, and gives it the keyboard.
void revealField(QWidget& panel, const std::string& key);

} // namespace pr::editor
