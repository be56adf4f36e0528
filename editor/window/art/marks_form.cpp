#include "atlases/sprite_marks.h"
#include "desktop/files.h"
#include "window/art/art_panels.h"
#include "window/widgets/fields.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QPushButton>
#include <QToolButton>

namespace pr::editor {
namespace {

/// The numbers are those of the first of the selected sprites.
class MarksForm : public QWidget {
public:
    explicit MarksForm(ArtSelection& selection) : m_selection(selection) {
        auto* column = new QVBoxLayout(this);
        m_title->setObjectName("selected");
        m_title->setTextFormat(Qt::PlainText);
        m_title->setWordWrap(true);
        m_title->setAlignment(Qt::AlignTop);
        // So that the fields stay in their places.
        m_title->setMinimumHeight(4 * fontMetrics().lineSpacing());
        m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column->addWidget(m_title);
        column->addWidget(buildPivot());
        column->addWidget(buildBorders());
        column->addStretch();
        connect(&selection, &ArtSelection::changed, this, &MarksForm::refresh);
    }

private:
    using Tool = ArtSelection::Tool;
    static constexpr std::array sides{&Borders::left, &Borders::top, &Borders::right,
                                      &Borders::bottom};

    ArtDocument& document() const { return m_selection.document(); }
    std::string frame() const { return m_selection.frameOf(m_selection.names().front()); }
    Size frameSize() const { return document().sprites().frames.at(frame()).sourceSize; }
    PivotFraction pivot() const {
        return document().detailsOf(frame()).anchor.value_or(PivotFraction{0.5, 0.5});
    }

    void movePivot(std::optional<PivotFraction> to, const QString& mergeKey = {}) {
        setPivots(document(), m_selection.names(), to, mergeKey);
        m_selection.setTool(Tool::Pivot);
    }

    static void prepare(QAbstractSpinBox* field, const QString& name) {
        field->setObjectName(name);
        field->setKeyboardTracking(false);
        ignoreWheel(field);
        connect(field, &QAbstractSpinBox::editingFinished, field, &QWidget::clearFocus);
    }

    QLayout* buildPresets() {
        const QStringList arrows{"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
        const QStringList rows{"Top", "Middle", "Bottom"};
        const QStringList columns{"left", "centre", "right"};
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        for (int index = 0; index < arrows.size(); ++index) {
            const int row = index / 3;
            const int column = index % 3;
            auto* button = new QToolButton;
            button->setText(arrows[index]);
            button->setToolTip(rows[row] + ' ' + columns[column]);
            button->setAccessibleName(button->toolTip());
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            connect(button, &QToolButton::clicked, this,
                    [=, this] { movePivot(PivotFraction{column / 2.0, row / 2.0}); });
            grid->addWidget(button, row, column);
        }
        return grid;
    }

    QWidget* buildPivot() {
        auto* box = new QGroupBox("Pivot");
        auto* form = new QFormLayout(box);
        form->addRow(buildPresets());
        for (const bool isX : {true, false}) {
            QDoubleSpinBox* field = m_pivot[isX ? 0 : 1] = new QDoubleSpinBox;
            prepare(field, isX ? "pivot_x" : "pivot_y");
            field->setRange(-limits::imageSide, limits::imageSide);
            field->setDecimals(1);
            field->setSuffix(" px");
            connect(field, &QDoubleSpinBox::valueChanged, this, [=, this](double pixels) {
                movePivot(isX ? PivotFraction{pixels / frameSize().w, pivot().y}
                              : PivotFraction{pivot().x, pixels / frameSize().h},
                          mergeKeyOf(*field));
            });
            form->addRow(isX ? "X" : "Y", field);
        }
        m_fraction->setWordWrap(true);
        form->addRow(m_fraction);
        form->addRow(m_removePivot);
        connect(m_removePivot, &QPushButton::clicked, this, [this] { movePivot(std::nullopt); });
        return box;
    }

    QWidget* buildBorders() {
        auto* box = new QGroupBox("Nine-slice borders");
        auto* form = new QFormLayout(box);
        const QStringList labels{"Left", "Top", "Right", "Bottom"};
        for (int index = 0; index < labels.size(); ++index) {
            QSpinBox* field = m_borders[index] = new QSpinBox;
            prepare(field, labels[index].toLower());
            field->setRange(0, limits::imageSide);
            field->setSuffix(" px");
            connect(field, &QSpinBox::valueChanged, this, [=, this](int pixels) {
                setBorders(document(), m_selection.names(), {{sides[index], pixels}},
                           mergeKeyOf(*field));
                m_selection.setTool(Tool::NineSlice);
            });
            form->addRow(new DragLabel(labels[index], *field), field);
        }
        form->addRow(m_removeBorders);
        connect(m_removeBorders, &QPushButton::clicked, this, [this] {
            removeBorders(document(), m_selection.names());
            m_selection.setTool(Tool::NineSlice);
        });
        return box;
    }

    QString mergeKeyOf(const QWidget& field) const {
        return field.objectName() + '/' + io::qt(joined(m_selection.names()));
    }

    void refresh() {
        const Names& names = m_selection.names();
        setEnabled(!names.empty());
        if (names.empty()) {
            m_title->clear();
            return;
        }
        const Size size = frameSize();
        const QString first = io::qt(names.front() + ", " + toText(size));
        m_title->setText(names.size() == 1
                             ? first + "\nCtrl or Shift selects several."
                             : QString("%1 sprites change together. The numbers are those of %2.")
                                   .arg(names.size())
                                   .arg(first));
        const FrameDetails details = document().detailsOf(frame());
        for (const int axis : {0, 1}) {
            const QSignalBlocker quiet(m_pivot[axis]);
            m_pivot[axis]->setValue(axis == 0 ? pivot().x * size.w : pivot().y * size.h);
        }
        m_fraction->setText(
            details.anchor
                ? QString("%1, %2 of the size").arg(pivot().x, 0, 'g', 3).arg(pivot().y, 0, 'g', 3)
                : "None: the engine chooses.");
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const QSignalBlocker quiet(m_borders[index]);
            m_borders[index]->setValue(details.borders.value_or(Borders()).*sides[index]);
        }
        bool hasPivot = false;
        bool hasBorders = false;
        for (const std::string& name : names) {
            const FrameDetails each = document().detailsOf(m_selection.frameOf(name));
            hasPivot = hasPivot || each.anchor;
            hasBorders = hasBorders || each.borders;
        }
        m_removePivot->setEnabled(hasPivot);
        m_removeBorders->setEnabled(hasBorders);
    }

    ArtSelection& m_selection;
    QLabel* m_title = new QLabel;
    std::array<QDoubleSpinBox*, 2> m_pivot{};
    QLabel* m_fraction = new QLabel;
    QPushButton* m_removePivot = new QPushButton("Remove the pivot");
    std::array<QSpinBox*, 4> m_borders{};
    QPushButton* m_removeBorders = new QPushButton("Remove the borders");
};

} // namespace

QWidget* marksForm(ArtSelection& selection) {
    return new MarksForm(selection);
}

} // namespace pr::editor
