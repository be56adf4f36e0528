#include "window/widgets/property_form.h"

#include "desktop/files.h"
#include "model/atlas.h"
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

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isStray =
            event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (isStray) {
            event->ignore();
        }
        return isStray;
    }
};

/// Keeps the wheel scrolling the panel, instead of changing whatever field it passes over.
void ignoreWheel(QWidget* field) {
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

void showValue(QWidget* field, const Value& value) {
    const QSignalBlocker quiet(field);
    if (auto* number = qobject_cast<QSpinBox*>(field)) {
        const double shown = value.is<double>() ? value.as<double>() : 0;
        number->setValue(
            static_cast<int>(std::clamp<double>(shown, number->minimum(), number->maximum())));
    } else if (auto* flag = qobject_cast<QCheckBox*>(field)) {
        flag->setChecked(value == Value(true));
    } else if (auto* list = qobject_cast<QComboBox*>(field)) {
        const QString text = value.is<std::string>() ? io::qt(value.as<std::string>()) : QString();
        list->setPlaceholderText(text.isEmpty() ? "None" : text + " (missing)");
        list->setCurrentIndex(list->findText(text));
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
        if (property.group != group) {
            continue;
        }
        auto* label = new QLabel(labelOf(property.key));
        QWidget* field = fieldFor(property);
        const QString range = property.type == Property::Type::Integer
                                  ? QString(" From %1 to %2.").arg(property.min).arg(property.max)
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
    auto* list = new QComboBox;
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (property.type == Property::Type::Choice) {
        for (const std::string& choice : property.choices) {
            list->addItem(io::qt(choice));
        }
    } else {
        list->setModel(property.type == Property::Type::Sprite  ? &m_sprites
                       : property.type == Property::Type::Sound ? &m_names.sounds
                                                                : &m_names.kinds);
        list->view()->setMinimumWidth(240);
        // A new list of names would otherwise show its first.
        connect(list->model(), &QAbstractItemModel::modelReset, this, &PropertyForm::refresh,
                Qt::QueuedConnection);
    }
    connect(list, &QComboBox::textActivated, this,
            [this, &property](const QString& text) { m_onEdit(property, text.toStdString()); });
    return list;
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
