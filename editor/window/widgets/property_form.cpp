#include "window/widgets/property_form.h"

#include "desktop/files.h"
#include "document/music.h"
#include "model/atlas.h"
#include "window/widgets/fields.h"
#include "window/widgets/helpers.h"
#include "window/widgets/icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QScrollArea>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

namespace pr::editor {
namespace {

constexpr int groupsUnfoldedAtFirst = 2;
constexpr int labelWidth = 100;
constexpr QColor inheritedColour(0x7f, 0xe7, 0xf2);

/// A number whose highest value goes by a name, such as "all".
class NamedTopBox : public QSpinBox {
public:
    explicit NamedTopBox(QString name) : m_name(std::move(name)) {}

protected:
    QString textFromValue(int number) const override {
        return number == maximum() ? m_name : QSpinBox::textFromValue(number);
    }
    int valueFromText(const QString& text) const override {
        return isName(text) ? maximum() : QSpinBox::valueFromText(text);
    }
    QValidator::State validate(QString& text, int& cursor) const override {
        return isName(text) ? QValidator::Acceptable : QSpinBox::validate(text, cursor);
    }

private:
    bool isName(const QString& text) const { return m_name.startsWith(text, Qt::CaseInsensitive); }

    QString m_name;
};

void showValue(QWidget* field, const Value& value) {
    const QSignalBlocker quiet(field);
    if (auto* number = qobject_cast<QSpinBox*>(field)) {
        const double shown = value.is<double>() ? value.as<double>() : 0;
        number->setValue(
            static_cast<int>(std::clamp<double>(shown, number->minimum(), number->maximum())));
    } else if (auto* flag = qobject_cast<QCheckBox*>(field)) {
        flag->setChecked(value == Value(true));
    } else if (auto* own = dynamic_cast<ValueField*>(field)) {
        own->showValue(value);
    } else if (auto* names = dynamic_cast<NameBox*>(field)) {
        names->showName(value.is<std::string>() ? io::qt(value.as<std::string>()) : QString());
    }
}

} // namespace

PropertyForm::PropertyForm(const Properties& properties, NameLists& names, OnEdit onEdit,
                           SpriteNames NameLists::* sprites)
    : m_properties(properties), m_names(names), m_sprites(names.*sprites),
      m_onEdit(std::move(onEdit)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    Names groups;
    for (const Property& property : properties) {
        if (std::ranges::count(groups, property.group) == 0) {
            groups.push_back(property.group);
            addGroup(property.group, groups.size() <= groupsUnfoldedAtFirst ||
                                         names.unfoldedGroups.contains(property.group));
        }
    }
}

void PropertyForm::addGroup(const std::string& group, bool isUnfolded) {
    auto* body = new QWidget(this);
    auto* rows = new QFormLayout(body);
    rows->setContentsMargins(4, 0, 0, 4);
    rows->setVerticalSpacing(2);
    rows->setHorizontalSpacing(2);
    auto* heading = new QToolButton(this);
    m_headings[group] = heading;
    heading->setText(io::qt(group));
    heading->setObjectName(io::qt(group) + " group");
    heading->setCheckable(true);
    heading->setAutoRaise(true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    heading->setVisible(!group.empty());
    const auto unfold = [=, this](bool on) {
        if (on && rows->isEmpty()) {
            addRows(*rows, group);
        }
        heading->setArrowType(on ? Qt::DownArrow : Qt::RightArrow);
        body->setVisible(on);
    };
    heading->setChecked(isUnfolded);
    unfold(isUnfolded);
    connect(heading, &QToolButton::toggled, this, unfold);
    connect(heading, &QToolButton::clicked, this, [this, group](bool on) {
        if (on) {
            m_names.unfoldedGroups.insert(group);
        } else {
            m_names.unfoldedGroups.erase(group);
        }
    });
    layout()->addWidget(heading);
    layout()->addWidget(body);
}

void PropertyForm::addRows(QFormLayout& layout, const std::string& group) {
    for (const Property& property : m_properties) {
        // A path's points are edited on the canvas.
        if (property.group != group || property.type == Property::Type::Points) {
            continue;
        }
        QWidget* field = fieldFor(property);
        auto* number = qobject_cast<QSpinBox*>(field);
        QLabel* label = number ? new DragLabel(labelOf(property.key), *number)
                               : new QLabel(labelOf(property.key));
        const QString range = property.type == Property::Type::Integer
                                  ? QString(" From %1 to %2. Drag its name to change it.")
                                        .arg(property.min)
                                        .arg(property.max - std::ssize(property.choices))
                                  : QString();
        for (QWidget* part : {static_cast<QWidget*>(label), field}) {
            part->setToolTip("<p>" + io::qt(property.help).toHtmlEscaped() + range + "</p>");
        }
        label->setFixedWidth(labelWidth);
        label->setWordWrap(true);
        field->setObjectName(io::qt(property.key));
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        ignoreWheel(field);
        auto* more = new QToolButton;
        more->setObjectName(io::qt(property.key) + " menu");
        more->setIcon(icon("more"));
        more->setAutoRaise(true);
        more->setFixedWidth(14);
        more->setToolTip(m_onShare ? "Reset this, or use it in all levels" : "Reset this");
        QSizePolicy keepsRoom = more->sizePolicy();
        keepsRoom.setRetainSizeWhenHidden(true);
        more->setSizePolicy(keepsRoom);
        connect(more, &QToolButton::clicked, this, [this, &property, more] {
            showMenu(property, more->mapToGlobal(more->rect().bottomLeft()));
        });
        auto* both = new QHBoxLayout;
        both->setSpacing(0);
        both->addWidget(field, 1);
        both->addWidget(more);
        layout.addRow(label, both);
        m_rows.push_back({&property, label, field, more});
    }
    refresh();
}

QWidget* PropertyForm::fieldFor(const Property& property) {
    if (property.type == Property::Type::Integer) {
        auto* number = property.choices.empty() ? new QSpinBox
                                                : new NamedTopBox(io::qt(property.choices.front()));
        number->setRange(property.min, property.max);
        number->setSuffix(
            property.unit.empty() ? "" : io::qt((property.unit == "°" ? "" : " ") + property.unit));
        number->setKeyboardTracking(false);
        connect(number, &QSpinBox::valueChanged, this,
                [this, &property](int value) { m_onEdit(property, value); });
        // The tools' keys work again.
        connect(number, &QSpinBox::editingFinished, number, &QWidget::clearFocus);
        return number;
    }
    if (property.type == Property::Type::Flag) {
        auto* flag = new QCheckBox;
        connect(flag, &QCheckBox::toggled, this,
                [this, &property](bool on) { m_onEdit(property, on); });
        return flag;
    }
    const auto onEdit = [this, &property](const Value& value) { m_onEdit(property, value); };
    if (property.type == Property::Type::Colour) {
        return colourField(onEdit);
    }
    if (property.type == Property::Type::Text) {
        return textField(property.role.empty() ? nullptr : &m_names.parts[property.role],
                         property.max, onEdit);
    }
    if (property.type == Property::Type::Kinds) {
        return nameListField(namesFor(property), property.max, onEdit);
    }
    const bool isSprite = property.type == Property::Type::Sprite;
    const auto import = [this, &property](const QStringList& paths) {
        if (m_takers.contains(property.key)) {
            m_takers.at(property.key)(paths);
        } else if (const std::string name = m_names.import(property.type, paths, window());
                   !name.empty()) {
            m_onEdit(property, name);
        }
    };
    auto* list = isSprite ? new SpriteBox(m_sprites) : new NameBox(namesFor(property));
    if (isSprite) {
        static_cast<SpriteBox*>(list)->onFiles = import;
    }
    if (isSprite || property.type == Property::Type::Sound) {
        onFilesDropped(list, import);
    }
    connect(list, &QComboBox::textActivated, this,
            [this, &property](const QString& text) { m_onEdit(property, text.toStdString()); });
    return list;
}

void PropertyForm::showMenu(const Property& property, QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(findKey(m_inherited, property.key) ? "&Reset to the game's" : "&Reset", this,
                    [this, &property] { m_onEdit(property, Value()); });
    if (const Value* own = findKey(m_own, property.key); own && m_onShare) {
        menu->addAction("Use in &all levels", this,
                        [this, &property, value = *own] { m_onShare(property, value); });
    }
    menu->popup(at);
}

QStringListModel& PropertyForm::namesFor(const Property& property) {
    switch (property.type) {
    case Property::Type::Choice: {
        QStringList choices;
        std::ranges::transform(property.choices, std::back_inserter(choices),
                               [](const std::string& choice) { return io::qt(choice); });
        return *new QStringListModel(choices, this);
    }

    case Property::Type::Sound:
        return property.key == musicKey ? m_names.music : m_names.sounds;
    default:
        return property.role.empty() ? m_names.kinds : m_names.parts[property.role];
    }
}

void PropertyForm::unfold(const std::string& key) {
    if (const auto property = std::ranges::find(m_properties, key, &Property::key);
        property != m_properties.end()) {
        m_headings.at(property->group)->setChecked(true);
    }
}

void PropertyForm::showValues(Object values, Object own, Object inherited) {
    m_inherited = std::move(inherited);
    m_values = std::move(values);
    m_own = std::move(own);
    refresh();
}

void PropertyForm::refresh() {
    for (const Row& row : m_rows) {
        const Value* value = findKey(m_values, row.property->key);
        showValue(row.field, value ? *value : Value());
        const bool isOwn = findKey(m_own, row.property->key) != nullptr;
        const bool isInherited = !isOwn && findKey(m_inherited, row.property->key);
        QFont style = font();
        style.setBold(isOwn);
        style.setItalic(isInherited);
        row.label->setFont(style);
        QPalette colours = palette();
        if (isInherited) {
            colours.setColor(QPalette::WindowText, inheritedColour);
        }
        row.label->setPalette(colours);
        row.label->setStatusTip(isInherited ? "This comes from the Game tab, for all levels." : "");
        // A kind cannot do without its sprite.
        row.more->setVisible(isOwn && row.property->fallback != Value());
    }
}

void revealField(QWidget& panel, const std::string& key) {
    for (QWidget* child : panel.findChildren<QWidget*>()) {
        if (auto* form = dynamic_cast<PropertyForm*>(child)) {
            form->unfold(key);
        }
    }
    // Once it has been laid out.
    QTimer::singleShot(0, &panel, [&panel, name = io::qt(key)] {
        for (QWidget* field : name.isEmpty() ? QWidgetList() : panel.findChildren<QWidget*>(name)) {
            if (!field->isVisible()) {
                continue;
            }
            field->setFocus();
            for (QScrollArea* area : panel.findChildren<QScrollArea*>()) {
                if (area->isAncestorOf(field)) {
                    area->widget()->adjustSize();
                    area->ensureWidgetVisible(field);
                }
            }
        }
    });
}

} // namespace pr::editor
