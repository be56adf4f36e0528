#include "document/sprite_edits.h"
#include "document/sprite_import.h"
#include "model/limits.h"
#include "tiles/sheet_guess.h"
#include "tiles/tile_edits.h"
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

enum class CutInto { Sprites, Tiles };

/// For a cut without cells, it only asks for the transparent colour.
class ImportDialog : public QDialog {
public:
    ImportDialog(const Image& sheet, std::string file, const SheetCut& guess, QWidget* parent,
                 CutInto into = CutInto::Sprites)
        : QDialog(parent), m_into(into), m_sheet(sheet), m_file(std::move(file)), m_cut(guess),
          m_view(new SheetView(sheet.size())),
          m_keyColour(guess.transparent.value_or(sheet.at(0, 0))) {
        setWindowTitle((slices() ? "Slice " : "Import ") + QFileInfo(io::qt(m_file)).fileName());
        resize(820, 460);
        auto* form = new QFormLayout;
        if (slices()) {
            addNumber(*form, "Cell width", m_cut.grid.cell.w, 1);
            addNumber(*form, "Cell height", m_cut.grid.cell.h, 1);
            addNumber(*form, "Margin", m_cut.grid.margin, 0);
            addNumber(*form, "Spacing", m_cut.grid.spacing, 0);
        }
        m_byRows->setChecked(m_cut.byRows);
        m_keys->setChecked(m_cut.transparent.has_value());
        for (QCheckBox* box : {m_byRows, m_keys}) {
            form->addRow(box);
            connect(box, &QCheckBox::toggled, this, &ImportDialog::refresh);
        }
        form->addRow(new QLabel("A click in the picture picks the colour.\nThe wheel zooms."));
        m_message->setWordWrap(true);
        m_message->setTextFormat(Qt::PlainText);
        m_message->setFixedWidth(250);
        form->addRow(m_message);
        m_message->setText("Rotate and scale it afterwards, on the Sprites tab.");
        QPushButton* whole = m_buttons->addButton("Keep whole", QDialogButtonBox::ActionRole);
        whole->setVisible(slices() && into == CutInto::Sprites);
        if (Problems problems;
            !attempt(problems, [this] { requireSpriteSize(m_sheet.size(), m_file); })) {
            whole->setEnabled(false);
            whole->setToolTip(io::qt(problems.front().cause));
        }
        m_byRows->setVisible(slices() && into == CutInto::Sprites);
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
        auto* side = new QVBoxLayout;
        side->addLayout(form);
        side->addStretch();
        side->addWidget(m_buttons);
        row->addLayout(side);
        refresh();
    }

    const SheetCut& cut() const { return m_cut; }
    /// For a cut without cells.
    void outline(const std::vector<Rect>& parts) { m_view->cells = parts; }

private:
    bool slices() const { return m_cut.grid.cell.w > 0; }

    void addNumber(QFormLayout& form, const QString& label, int& value, int least) {
        auto* field = new QSpinBox;
        field->setObjectName(label);
        field->setRange(least, limits::imageSide);
        field->setSuffix(" px");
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
        m_view->update();
        if (!slices()) {
            return;
        }
        m_view->cells.clear();
        if (m_into == CutInto::Tiles) {
            showTiles();
            return;
        }
        Problems problems;
        attempt(problems, [this] {
            requireSpriteSize(m_cut.grid.cell, m_file);
            m_view->cells = packer::gridCells(*m_view->sheet, m_cut.grid, m_file);
        });
        if (m_view->cells.size() > mostCells) {
            problems.push_back(
                {.cause = "that makes more than " + std::to_string(mostCells) + " cells"});
            m_view->cells.clear();
        }
        m_message->setText(
            io::qt(problems.empty()
                       ? counted(std::ssize(m_view->cells), "cell") + ". Empty ones are left out."
                       : "That does not work: " + problems.front().cause));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problems.empty());
    }

    void showTiles() {
        Problems problems;
        std::string text;
        attempt(problems, [&] {
            const tiles::Sheet sheet = tiles::cutTiles(m_sheet, m_cut, m_file);
            const std::vector<Rect> all = packer::gridCells(m_sheet, m_cut.grid, m_file);
            for (const auto& [number, tile] : sheet.tiles) {
                m_view->cells.push_back(all[number]);
            }
            text = counted(std::ssize(sheet.tiles), "tile") + ". Empty cells are left out.";
            const Rect visible = m_view->sheet->opaqueBounds();
            const int border = std::max(m_cut.grid.margin, m_cut.grid.spacing);
            if (visible.right() > all.back().right() + border ||
                visible.bottom() > all.back().bottom() + border) {
                text += " So is a strip at the right or the bottom, which fills no cell.";
            }
        });
        m_message->setText(
            io::qt(problems.empty() ? text : "That does not work: " + problems.front().cause));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problems.empty());
    }

    CutInto m_into;
    const Image& m_sheet;
    std::string m_file;
    SheetCut m_cut;
    SheetView* m_view;
    Colour m_keyColour;
    QCheckBox* m_byRows = new QCheckBox("Each row is an animation");
    QCheckBox* m_keys = new QCheckBox("Make a colour transparent");
    QLabel* m_message = new QLabel;
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

/// False if the user calls it off.
bool askHowToImport(ImportedArt& art, const QString& path, ImportBy way, QWidget* parent) {
    // A JPEG's colours are too uneven for a key.
    const bool isPhoto = io::extensionOf(path.toStdString()).starts_with("jp");
    if (art.images.size() == 1 && art.described.empty()) {
        const auto [name, sheet] = *art.images.begin();
        SheetCut guess = guessCut(sheet);
        guess.transparent = isPhoto ? std::nullopt : guess.transparent;
        if (guess.grid.cell != sheet.size() ||
            (way != ImportBy::Field &&
             std::max(sheet.width(), sheet.height()) > largestPlainSprite)) {
            ImportDialog dialog(sheet, path.toStdString(), guess, parent);
            const bool isAccepted = dialog.exec() == QDialog::Accepted;
            art.images =
                isAccepted ? cutSheet(sheet, dialog.cut(), name, path.toStdString()) : art.images;
            return isAccepted;
        }
    }
    for (const auto& [name, image] : art.images) {
        requireSpriteSize(image.size(), art.images.size() == 1 ? path.toStdString() : name);
    }
    if (way != ImportBy::Button && !art.mayHaveBackground()) {
        return true;
    }
    const auto [all, parts] = art.overview();
    ImportDialog dialog(all,
                        art.images.size() == 1 ? path.toStdString()
                                               : counted(std::ssize(art.images), "picture"),
                        {.transparent = isPhoto ? std::nullopt : guessBackground(all)}, parent);
    dialog.outline(parts);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    for (auto& [name, image] : art.images) {
        image = withoutColour(std::move(image), dialog.cut().transparent);
    }
    return isAccepted;
}

/// A field puts it straight into the game, and takes it under any name.
void readyForField(ImportedArt& art, const Atlas& atlas) {
    const auto isTaken = [&](const auto& entry) { return isSpriteNameTaken(atlas, entry.first); };
    while (std::ranges::any_of(art.images, isTaken) ||
           std::ranges::any_of(art.described, isTaken)) {
        art.addPrefix("new-");
    }
}

} // namespace

std::string importArt(Workspace& workspace, const QStringList& paths, ImportBy way,
                      QWidget* parent) {
    Problems warnings;
    ImportedArt art = ImportedArt::read(paths, warnings);
    if (!askHowToImport(art, paths.front(), way, parent)) {
        return {};
    }
    if (way == ImportBy::Field) {
        readyForField(art, workspace.document().assets()->atlas);
    }
    addSprites(workspace.document(), art.images, art.described);
    if (!warnings.empty()) {
        emit workspace.feedback().reported(warnings);
    }
    return art.images.begin()->first;
}

std::optional<SheetCut> askHowToCutTiles(const Image& sheet, const std::string& file,
                                         QWidget* parent) {
    ImportDialog dialog(sheet, file, tiles::guessTiles(sheet), parent, CutInto::Tiles);
    dialog.setObjectName("cutTiles");
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.cut()) : std::nullopt;
}

void importPaths(SpriteWorkspace& spriteWorkspace, const QStringList& paths, ImportBy way,
                 QWidget* parent) {
    spriteWorkspace.guard([&] {
        if (const std::string frame = importArt(spriteWorkspace.workspace(), paths, way, parent);
            !frame.empty()) {
            spriteWorkspace.openFrame(frame);
        }
    });
}

} // namespace pr::editor
