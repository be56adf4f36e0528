#include "window/widgets/fields.h"

#include "desktop/files.h"
#include "model/builtin.h"
#include "window/widgets/icons.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QColorDialog>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>
#include <QStylePainter>
#include <QToolButton>

namespace pr::editor {
namespace {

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

QString withoutBuiltin(const QString& name) {
    const QString prefix = io::qt(builtinPrefix);
    return name.startsWith(prefix) ? name.mid(prefix.size()) : name;
}

QString textOf(const Value& value) {
    return value.is<std::string>() ? io::qt(value.as<std::string>()) : QString();
}

class NameListField : public ValueField {
public:
    NameListField(QAbstractItemModel& names, int most, OnEdit onEdit)
        : m_offered(names), m_most(most), m_onEdit(std::move(onEdit)) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(2);
    }

    void showValue(const Value& value) override {
        m_names = value.is<List>() ? value.as<List>() : List{};
        for (int row = static_cast<int>(m_boxes.size()); row <= std::ssize(m_names) && row < m_most;
             ++row) {
            NameBox* box = m_boxes.emplace_back(new NameBox(m_offered, "Add…"));
            ignoreWheel(box);
            box->setToolTip("To make a new one for this list, press + on the Parts tab.");
            layout()->addWidget(box);
            connect(box, &QComboBox::textActivated, this,
                    [this, row](const QString& name) { set(row, name); });
        }
        for (std::size_t row = 0; row < m_boxes.size(); ++row) {
            m_boxes[row]->setVisible(row <= m_names.size());
            m_boxes[row]->showName(row < m_names.size() ? textOf(m_names[row]) : QString());
        }
    }

private:
    /// The empty name takes the row away.
    void set(int row, const QString& name) {
        List names = m_names;
        names.resize(std::max<std::size_t>(names.size(), row + 1), "");
        names[row] = name.toStdString();
        std::erase(names, Value(""));
        m_onEdit(names);
    }

    QAbstractItemModel& m_offered;
    int m_most;
    OnEdit m_onEdit;
    std::vector<NameBox*> m_boxes;
    List m_names;
};

class TextField : public ValueField {
public:
    TextField(QAbstractItemModel* names, int mostBytes, OnEdit onEdit) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        const auto give = [mostBytes, edit = std::move(onEdit)](QString text) {
            while (std::ssize(io::toName(text)) > mostBytes) {
                text.chop(text.back().isLowSurrogate() ? 2 : 1);
            }
            edit(io::toName(text));
        };
        if (names) {
            auto* box = new QComboBox;
            box->setEditable(true);
            box->setInsertPolicy(QComboBox::NoInsert);
            box->setCompleter(nullptr);
            box->setModel(names);
            ignoreWheel(box);
            connect(box, &QComboBox::textActivated, this, give);
            // A new list of names would otherwise show its first.
            connect(
                names, &QAbstractItemModel::modelReset, this, [this] { m_line->setText(m_text); },
                Qt::QueuedConnection);
            m_line = box->lineEdit();
            row->addWidget(box);
        } else {
            m_line = new QLineEdit;
            row->addWidget(m_line);
        }
        setFocusProxy(m_line);
        connect(m_line, &QLineEdit::textEdited, this, give);
    }

    void showValue(const Value& value) override {
        m_text = textOf(value);
        if (io::toName(m_line->text()) != io::toName(m_text)) {
            m_line->setText(m_text);
            m_line->setCursorPosition(m_line->hasFocus() ? static_cast<int>(m_text.size()) : 0);
        }
    }

private:
    QLineEdit* m_line;
    QString m_text;
};

class ColourField : public ValueField {
public:
    explicit ColourField(OnEdit onEdit) : m_onEdit(std::move(onEdit)) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        row->addWidget(m_pick, 1);
        row->addWidget(m_clear);
        m_clear->setIcon(icon("delete"));
        m_clear->setToolTip("No colour");
        connect(m_clear, &QToolButton::clicked, this, [this] { m_onEdit(""); });
        connect(m_pick, &QPushButton::clicked, this, [this] {
            if (const QColor colour = QColorDialog::getColor(QColor(m_pick->text()), this);
                colour.isValid()) {
                m_onEdit(colour.name().toStdString());
            }
        });
    }

    void showValue(const Value& value) override {
        const QColor colour(textOf(value));
        QPixmap swatch(12, 12);
        swatch.fill(colour);
        m_pick->setIcon(colour.isValid() ? swatch : QPixmap());
        m_pick->setText(colour.isValid() ? colour.name() : "None");
        m_clear->setEnabled(value != Value(""));
    }

private:
    OnEdit m_onEdit;
    QPushButton* m_pick = new QPushButton;
    QToolButton* m_clear = new QToolButton;
};

} // namespace

void ignoreWheel(QWidget* field) {
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

QString NameDelegate::displayText(const QVariant& value, const QLocale& /*locale*/) const {
    const QString name = value.toString();
    return name.isEmpty()                           ? "None"
           : name.startsWith(io::qt(builtinPrefix)) ? withoutBuiltin(name) + "  (built in)"
                                                    : name;
}

NameBox::NameBox(QAbstractItemModel& names, QString none) : m_none(std::move(none)) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setModel(&names);
    setMaxVisibleItems(20);
    setItemDelegate(new NameDelegate(this));
    view()->setMinimumWidth(240);
    // A new list of names would otherwise show its first.
    connect(
        &names, &QAbstractItemModel::modelReset, this, [this] { showName(m_name); },
        Qt::QueuedConnection);
}

/// A built-in name is far down, and the project's own should be in sight.
void NameBox::showPopup() {
    QComboBox::showPopup();
    if (m_name.startsWith(io::qt(builtinPrefix)) &&
        !itemText(1).startsWith(io::qt(builtinPrefix))) {
        view()->scrollToTop();
    }
}

void NameBox::paintEvent(QPaintEvent* event) {
    if (currentIndex() < 0) {
        QComboBox::paintEvent(event);
        return;
    }
    QStyleOptionComboBox option;
    initStyleOption(&option);
    constexpr int padding = 4;
    const int room =
        style()
            ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
            .width() -
        padding - (option.currentIcon.isNull() ? 0 : iconSize().width() + padding);
    QString name = withoutBuiltin(currentText());
    QStylePainter painter(this);
    QFont letters = font();
    letters.setItalic(name != currentText());
    painter.setFont(letters);
    // The end of a name says the most, so its folders give way first.
    if (painter.fontMetrics().horizontalAdvance(name) > room) {
        name = name.section('/', -1);
    }
    option.currentText = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, room);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void NameBox::showName(const QString& name) {
    const QSignalBlocker quiet(this);
    m_name = name;
    setPlaceholderText(name.isEmpty() ? m_none : name + " (missing)");
    setCurrentIndex(name.isEmpty() ? -1 : findText(name));
    constexpr QRgb missingColour = 0xff8a80;
    QPalette colours;
    if (!name.isEmpty() && currentIndex() < 0) {
        colours.setColor(QPalette::PlaceholderText, missingColour);
    }
    setPalette(colours);
}

ValueField* nameListField(QAbstractItemModel& names, int most, ValueField::OnEdit onEdit) {
    return new NameListField(names, most, std::move(onEdit));
}

ValueField* textField(QAbstractItemModel* names, int mostBytes, ValueField::OnEdit onEdit) {
    return new TextField(names, mostBytes, std::move(onEdit));
}

ValueField* colourField(ValueField::OnEdit onEdit) {
    return new ColourField(std::move(onEdit));
}

DragLabel::DragLabel(const QString& text, QSpinBox& number) : QLabel(text), m_number(number) {
    setCursor(Qt::SizeHorCursor);
}

void DragLabel::mousePressEvent(QMouseEvent* event) {
    m_fromX = event->position().toPoint().x();
    m_fromValue = m_number.value();
}

/// Small ranges go slowly, and large values quickly.
void DragLabel::mouseMoveEvent(QMouseEvent* event) {
    const double range = m_number.maximum() - m_number.minimum();
    const double step = std::max(std::min(1.0, range / 400 + 0.05), std::abs(m_fromValue) / 100.0);
    m_number.setValue(m_fromValue + qRound((event->position().x() - m_fromX) * step));
}

} // namespace pr::editor
