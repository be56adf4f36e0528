#pragma once

#include "model/value.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QStyledItemDelegate>

#include <functional>

/// The fields of a property form that Qt has no widget for.
namespace pr::editor {

/// Keeps the wheel scrolling the panel, instead of changing whatever field it passes over.
void ignoreWheel(QWidget* field);

/// For a list of names. It says "built in" after a name rather than before it, and "None" for the
/// empty name.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& locale) const override;
};

/// Offers names. It shows a built-in one in italics, and one that is missing from them as such.
class NameBox : public QComboBox {
public:
    explicit NameBox(QAbstractItemModel& names, QString none = "None");
    void showName(const QString& name);
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_none;
    QString m_name;
};

/// A field that shows any value, and says when the user has changed it.
class ValueField : public QWidget {
public:
    using OnEdit = std::function<void(const Value&)>;
    virtual void showValue(const Value& value) = 0;
};

/// A list of up to `most` names, with a spare row to add one.
ValueField* nameListField(QAbstractItemModel& names, int most, ValueField::OnEdit onEdit);
/// Any text of up to `mostBytes`. It offers `names`, if there are any.
ValueField* textField(QAbstractItemModel* names, int mostBytes, ValueField::OnEdit onEdit);
/// "#rrggbb", or "" for none.
ValueField* colourField(ValueField::OnEdit onEdit);

/// A number's label. Dragging it sideways changes the number.
class DragLabel : public QLabel {
public:
    DragLabel(const QString& text, QSpinBox& number);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QSpinBox& m_number;
    int m_fromX = 0;
    int m_fromValue = 0;
};

} // namespace pr::editor
