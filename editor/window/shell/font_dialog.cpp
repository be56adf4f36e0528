#include "desktop/image_file.h"
#include "document/font_import.h"
#include "document/sprite_import.h"
#include "picture/raster.h"
#include "player/view/typesetter.h"
#include "qt/desktop_font.h"
#include "window/shell/shell_panes.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace pr::editor {
namespace {

constexpr Size fontSampleSize{560, 170};

/// Some lines as the game would set them.
QPixmap sampleOf(const FontSheet& sheet) {
    Atlas atlas{.pages = {HeldImage(sheet.image)}};
    atlas.frames["font"] = {.rect = sheet.image.rect(), .sourceSize = sheet.image.size()};
    picture::PixelFont::Rows rows;
    std::ranges::transform(sheet.rows, std::back_inserter(rows), io::toUtf32);
    const ui::DesktopFont system;
    ui::Typesetter type({atlas, "font", rows}, system);
    const int zoom = std::max(1, 30 / type.height());
    picture::Picture picture;
    picture.reset({0, 0, fontSampleSize.w, fontSampleSize.h});
    Point at{2, 2};
    for (const std::string& line : type.wrap("Level 1: Press start!\nSCORE 1234567890\n"
                                             "Six jumbo wizards vex the quick flying ship.",
                                             (fontSampleSize.w / zoom) - 4)) {
        type.draw(line, {{}, {zoom, 1}}, at, Colour::rgb(0xffffff), picture);
        at.y += type.height() + 1;
    }
    Image image(fontSampleSize, Colour::rgb(0x303040));
    picture::rasterise(picture, image);
    return QPixmap::fromImage(io::toQt(image).copy());
}

class FontDialog : public QDialog {
public:
    /// Without a picture, `path` is that of a font file.
    FontDialog(const Project& project, const QString& path, const std::optional<Image>& picture,
               QWidget* parent)
        : QDialog(parent) {
        setWindowTitle("A font from " + QFileInfo(path).fileName());
        auto* form = new QFormLayout(this);
        if (picture) {
            addLetters(*form, path, *picture);
        } else {
            addSize(*form, project, path);
        }
        m_sample->setFixedSize(fontSampleSize.w, fontSampleSize.h);
        m_sample->setTextFormat(Qt::PlainText);
        m_sample->setWordWrap(true);
        form->addRow(m_sample);
        form->addRow(m_buttons);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        refresh();
    }

    const FontSheet& sheet() const { return m_sheet; }

private:
    void addSize(QFormLayout& form, const Project& project, const QString& path) {
        constexpr int largest = 48;
        const std::string bytes = io::readFile(path, limits::fontFileBytes);
        const FontSize guess = guessFontSize(bytes, path.toStdString());
        auto* size = new QSpinBox;
        size->setRange(4, largest);
        size->setSuffix(" px");
        size->setValue(guess.pixels);
        size->setToolTip("A larger size has finer pixels. The game sets any font about as large.");
        auto* smooth = new QCheckBox("Smooth edges");
        smooth->setChecked(guess.isSmooth);
        form.addRow("Size", size);
        form.addRow(smooth);
        m_make = [=, &project] {
            return renderFont(bytes, path.toStdString(), {size->value(), smooth->isChecked()},
                              project);
        };
        connect(size, &QSpinBox::valueChanged, this, &FontDialog::refresh);
        connect(smooth, &QCheckBox::toggled, this, &FontDialog::refresh);
    }

    void addLetters(QFormLayout& form, const QString& path, const Image& picture) {
        constexpr int tallest = 160;
        const int zoom = std::clamp(36 / picture.height(), 1, 4);
        auto* whole = new QLabel;
        whole->setStyleSheet("background: #777");
        whole->setPixmap(QPixmap::fromImage(
            io::toQt(picture).copy().scaled(picture.width() * zoom, picture.height() * zoom)));
        auto* shown = new QScrollArea;
        shown->setWidget(whole);
        shown->setFixedHeight(std::min(tallest, picture.height() * zoom) +
                              (2 * fontMetrics().height()));
        auto* letters = new QPlainTextEdit(io::qt(joined(guessLetters(picture), "\n")));
        letters->setObjectName("letters");
        letters->setPlaceholderText("None: it is laid out as builtin:font is.");
        letters->setTabChangesFocus(true);
        letters->setLineWrapMode(QPlainTextEdit::NoWrap);
        letters->setMaximumHeight(5 * fontMetrics().height());
        form.addRow(shown);
        form.addRow(new QLabel("Type its letters in their order, with a line for each row:"));
        form.addRow(letters);
        m_make = [=] {
            const std::string text = io::toName(letters->toPlainText());
            return cutLetters(picture, text.empty() ? Names() : split(text, '\n'),
                              path.toStdString());
        };
        connect(letters, &QPlainTextEdit::textChanged, this, &FontDialog::refresh);
    }

    void refresh() {
        Problems problems;
        const bool works = attempt(problems, [this] {
            m_sheet = m_make();
            m_sample->setPixmap(sampleOf(m_sheet));
        });
        if (!works) {
            m_sample->setText("These letters do not fit the picture yet: " +
                              io::qt(problems.front().cause) + ".");
        }
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(works);
    }

    std::function<FontSheet()> m_make;
    FontSheet m_sheet;
    QLabel* m_sample = new QLabel;
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

void askForFont(Workspace& workspace, const QString& path,
                const std::function<std::optional<Image>()>& readPicture, QWidget* parent) {
    Document& document = workspace.document();
    if (Problems problems; document.assets() && !attempt(problems, [&] {
                               FontDialog dialog(document.project(), path, readPicture(), parent);
                               if (dialog.exec() == QDialog::Accepted) {
                                   adoptFont(document, dialog.sheet(), path.toStdString());
                               }
                           })) {
        emit workspace.feedback().reported(problems);
    }
}

} // namespace

void importFont(Workspace& workspace, const QString& path, QWidget* parent) {
    const auto readPicture = [&] {
        Problems warnings;
        return isFontFile(path)
                   ? std::nullopt
                   : std::optional(ImportedArt::read({path}, warnings).images.begin()->second);
    };
    askForFont(workspace, path, readPicture, parent);
}

bool askForLetters(Workspace& workspace, const std::string& sprite, QWidget* parent) {
    const std::shared_ptr<const Assets> assets = workspace.document().assets();
    const auto found = assets ? assets->atlas.findSprite(sprite) : std::nullopt;
    if (!found || workspace.project().fontLetters.contains(sprite)) {
        return false;
    }
    const Image picture = assets->atlas.restore(assets->atlas.frames.at(found->frames.front()));
    if (guessLetters(picture).empty()) {
        return false;
    }
    askForFont(workspace, io::qt(sprite).remove(':'), [&] { return picture; }, parent);
    return true;
}

} // namespace pr::editor
