#include "desktop/image_file.h"
#include "document/sprite_edits.h"
#include "document/sprite_import.h"
#include "model/limits.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/icons.h"
#include "window/widgets/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QSpinBox>

namespace pr::editor {
namespace {

/// An image no larger than this, and with no grid to be seen in it, is taken for one sprite.
constexpr int largestPlainSprite = 64;

class SheetView : public ZoomView {
public:
    using ZoomView::ZoomView;

    picture::Texture sheet;
    std::vector<Rect> cells;
    std::function<void(Point)> onClick;

private:
    void drawContent(picture::Picture& picture) override {
        drawCheckers(picture, anchor().toDevice(sheet->rect()));
        picture.draw(anchor(), {}, picture::Cut::whole(sheet));
        for (const Rect cell : cells) {
            outline(picture, anchor().toDevice(cell).grown(-devicePixels(1)), accent);
        }
    }
    void pointerPressed(const QMouseEvent& event) override { onClick(toContent(event.position())); }
};

class SliceDialog : public QDialog {
public:
    SliceDialog(const Image& sheet, std::string file, const SheetCut& guess, QWidget* parent)
        : QDialog(parent), m_sheet(sheet), m_file(std::move(file)), m_cut(guess),
          m_view(new SheetView(sheet.size())),
          m_keyColour(guess.transparent.value_or(sheet.at(0, 0))) {
        setWindowTitle("Slice a sheet");
        resize(820, 500);
        auto* form = new QFormLayout;
        addNumber(*form, "Cell width", m_cut.grid.cell.w, 1);
        addNumber(*form, "Cell height", m_cut.grid.cell.h, 1);
        addNumber(*form, "Margin", m_cut.grid.margin, 0);
        addNumber(*form, "Spacing", m_cut.grid.spacing, 0);
        m_byRows->setChecked(m_cut.byRows);
        m_keys->setChecked(m_cut.transparent.has_value());
        for (QCheckBox* box : {m_byRows, m_keys}) {
            form->addRow(box);
            connect(box, &QCheckBox::toggled, this, &SliceDialog::refresh);
        }
        m_message->setWordWrap(true);
        m_message->setTextFormat(Qt::PlainText);
        m_message->setFixedWidth(250);
        form->addRow(m_message);
        form->addRow(m_buttons);
        QPushButton* whole = m_buttons->addButton("Keep whole", QDialogButtonBox::ActionRole);
        connect(whole, &QPushButton::clicked, this, [this] {
            m_cut.grid = {m_sheet.size()};
            accept();
        });
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_view->onClick = [this](Point at) {
            if (m_sheet.rect().contains(at)) {
                m_keyColour = m_sheet.at(at.x, at.y);
                m_keys->setChecked(true);
                refresh();
            }
        };
        auto* row = new QHBoxLayout(this);
        row->addWidget(m_view, 1);
        row->addLayout(form);
        refresh();
    }

    const SheetCut& cut() const { return m_cut; }

private:
    void addNumber(QFormLayout& form, const QString& label, int& value, int least) {
        auto* field = new QSpinBox;
        field->setObjectName(label);
        field->setRange(least, limits::imageSide);
        field->setValue(value);
        form.addRow(label, field);
        connect(field, &QSpinBox::valueChanged, this, [this, &value](int typed) {
            value = typed;
            refresh();
        });
    }

    void refresh() {
        constexpr std::size_t mostCells = 4096;
        m_cut.byRows = m_byRows->isChecked();
        m_cut.transparent = m_keys->isChecked() ? std::optional(m_keyColour) : std::nullopt;
        m_view->sheet = std::make_shared<Image>(withoutColour(m_sheet, m_cut.transparent));
        m_view->cells.clear();
        Problems problems;
        attempt(problems,
                [this] { m_view->cells = packer::gridCells(*m_view->sheet, m_cut.grid, m_file); });
        if (m_view->cells.size() > mostCells) {
            problems.push_back(
                {.cause = "that makes more than " + std::to_string(mostCells) + " cells"});
            m_view->cells.clear();
        }
        m_message->setText(io::qt(problems.empty() ? counted(std::ssize(m_view->cells), "cell") +
                                                         ". Empty ones are left out."
                                                   : "This cannot be: " + problems.front().cause));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problems.empty());
        m_view->update();
    }

    const Image& m_sheet;
    std::string m_file;
    SheetCut m_cut;
    SheetView* m_view;
    Colour m_keyColour;
    QCheckBox* m_byRows = new QCheckBox("Each row is an animation");
    QCheckBox* m_keys = new QCheckBox("Make a colour transparent (click it)");
    QLabel* m_message = new QLabel;
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

/// Returns false if the image is no sheet.
bool importSheet(SpriteWorkspace& spriteWorkspace, const QString& path, QWidget* parent) {
    const Image sheet = io::loadImage(path);
    const SheetCut guess = guessCut(sheet);
    if (guess.grid.cell == sheet.size() &&
        std::max(sheet.width(), sheet.height()) <= largestPlainSprite) {
        return false;
    }
    if (SliceDialog dialog(sheet, path.toStdString(), guess, parent);
        dialog.exec() == QDialog::Accepted) {
        const ByName<Image> images =
            cutSheet(sheet, dialog.cut(), io::toName(QFileInfo(path).completeBaseName()),
                     path.toStdString());
        addSprites(spriteWorkspace.document(), images);
        spriteWorkspace.openFrame(images.begin()->first);
    }
    return true;
}

} // namespace

void importPaths(SpriteWorkspace& spriteWorkspace, const QStringList& paths, QWidget* parent) {
    spriteWorkspace.guard([&] {
        const bool isOneImage = paths.size() == 1 && QFileInfo(paths[0]).isFile() &&
                                io::isImageFile(paths[0].toStdString());
        if (!isOneImage || !importSheet(spriteWorkspace, paths[0], parent)) {
            Problems warnings;
            spriteWorkspace.openFrame(importFiles(spriteWorkspace.document(), paths, warnings));
            if (!warnings.empty()) {
                emit spriteWorkspace.workspace().feedback().reported(warnings);
            }
        }
    });
}

} // namespace pr::editor
