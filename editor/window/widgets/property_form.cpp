#include "window/widgets/property_form.h"

#include "desktop/files.h"
#include "model/atlas.h"
#include "window/widgets/fields.h"
#include "window/widgets/helpers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QListView>
#include <QSpinBox>
#include <QToolButton>

namespace pr::editor {
namespace {

constexpr int groupsUnfoldedAtFirst = 2;
constexpr int labelWidth = 108;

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
                           QStringListModel NameLists::* sprites)
    : m_properties(properties), m_names(names), m_sprites(names.*sprites),
      m_onEdit(std::move(onEdit)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    Names groups;
    for (const Property& property : properties) {
        if (std::ranges::count(groups, property.group) == 0) {
            groups.push_back(property.group);
            addGroup(property.group, groups.size() <= groupsUnfoldedAtFirst);
        }
    }
}

void PropertyForm::addGroup(const std::string& group, bool isUnfolded) {
    auto* body = new QWidget(this);
    auto* rows = new QFormLayout(body);
    rows->setContentsMargins(4, 0, 0, 4);
    rows->setVerticalSpacing(2);
    auto* heading = new QToolButton(this);
    heading->setText(io::qt(group));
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
                                        .arg(property.max)
                                  : QString();
        for (QWidget* part : {static_cast<QWidget*>(label), field}) {
            part->setToolTip("<p>" + io::qt(property.help).toHtmlEscaped() + range + "</p>");
        }
        label->setFixedWidth(labelWidth);
        label->setWordWrap(true);
        field->setObjectName(io::qt(property.key));
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        ignoreWheel(field);
        layout.addRow(label, field);
        m_rows.push_back({&property, label, field});
    }
    refresh();
}

QWidget* PropertyForm::fieldFor(const Property& property) {
    if (property.type == Property::Type::Integer) {
        auto* number = new QSpinBox;
        number->setRange(property.min, property.max);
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
    if (property.type == Property::Type::Kinds) {
        return nameListField(namesFor(property), property.max, onEdit);
    }
    auto* list = new NameBox(namesFor(property));
    connect(list, &QComboBox::textActivated, this,
            [this, &property](const QString& text) { m_onEdit(property, text.toStdString()); });
    return list;
}

QStringListModel& PropertyForm::namesFor(const Property& property) {
    switch (property.type) {
    case Property::Type::Choice: {
        QStringList choices;
        std::ranges::transform(property.choices, std::back_inserter(choices),
                               [](const std::string& choice) { return io::qt(choice); });
        return *new QStringListModel(choices, this);
    }
    case Property::Type::Sprite:
        return m_sprites;
    case Property::Type::Sound:
        return m_names.sounds;
    default:
        return property.role.empty() ? m_names.kinds : m_names.parts[property.role];
    }
}

void PropertyForm::showValues(Object values, Object own) {
    m_values = std::move(values);
    m_own = std::move(own);
    refresh();
}

void PropertyForm::refresh() {
    for (const Row& row : m_rows) {
        const Value* value = findKey(m_values, row.property->key);
        showValue(row.field, value ? *value : Value());
        QFont weight = font();
        weight.setBold(findKey(m_own, row.property->key) != nullptr);
        row.label->setFont(weight);
    }
}

} // namespace pr::editor
