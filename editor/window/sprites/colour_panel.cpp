#include "desktop/files.h"
#include "document/palettes.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"

#include <QAction>
#include <QColorDialog>
#include <QFileDialog>
#include <QListWidget>
#include <QPainter>

namespace pr::editor {
namespace {

constexpr int swatchSide = 22;

QColor toQt(Colour colour) {
    return {colour.r, colour.g, colour.b, colour.a};
}

QIcon swatch(Colour colour) {
    QPixmap pixmap(swatchSide, swatchSide);
    pixmap.fill(Qt::lightGray);
    QPainter painter(&pixmap);
    for (const int corner : {0, swatchSide / 2}) {
        painter.fillRect(corner, corner, swatchSide / 2, swatchSide / 2, Qt::darkGray);
    }
    painter.fillRect(pixmap.rect(), toQt(colour));
    QIcon result(pixmap.copy());
    for (const int inset : {0, 1, 2}) {
        painter.setPen(inset < 2 ? Qt::white : Qt::black);
        painter.drawRect(pixmap.rect().adjusted(inset, inset, -inset - 1, -inset - 1));
    }
    painter.end();
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

class ColourPanel : public QWidget {
public:
    explicit ColourPanel(SpriteWorkspace& spriteWorkspace) : m_spriteWorkspace(spriteWorkspace) {
        m_list->setObjectName("colours");
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize({swatchSide - 2, swatchSide - 2});
        m_list->setGridSize({swatchSide + 2, swatchSide + 2});
        m_list->setFixedHeight((5 * (swatchSide + 2)) + 6);
        m_current = makeAction(this, "Choose a colour; a right click on the canvas picks one", "",
                               {}, [this] { ask(); });
        layOutPanel(this, {m_list},
                    {m_current, makeAction(this, "Project's", "", {}, [this] { showOwn(); }),
                     makeAction(this, "Load .gpl…", "", {}, [this] { load(); })});
        const auto chooseRow = [this](int row) {
            if (row < std::ssize(m_colours)) {
                choose(m_colours[row]);
            }
        };
        for (const auto chosen : {&QListWidget::itemPressed, &QListWidget::itemActivated}) {
            connect(m_list, chosen, this, [this, chooseRow](const QListWidgetItem* item) {
                chooseRow(m_list->row(item));
            });
        }
        addNumberKeys(this, chooseRow);
        connect(&spriteWorkspace, &SpriteWorkspace::brushChanged, this, &ColourPanel::markCurrent);
        connect(&spriteWorkspace.document(), &Document::opened, this,
                [this] { m_colours.clear(); });
        connect(&spriteWorkspace, &SpriteWorkspace::changed, this, [this] {
            if (isVisible() && m_colours.empty()) {
                showOwn();
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (m_colours.empty()) {
            showOwn();
        }
    }

private:
    void choose(Colour colour) { m_spriteWorkspace.setColour(colour); }

    void list(std::vector<Colour> colours) {
        std::erase_if(colours, [](Colour colour) { return colour.a == 0; });
        colours.insert(colours.begin(), Colour{});
        m_colours = std::move(colours);
        m_list->clear();
        for (const Colour colour : m_colours) {
            (new QListWidgetItem(swatch(colour), {}, m_list))
                ->setToolTip(
                    colour.a == 0
                        ? "Transparent"
                        : toQt(colour).name() +
                              (colour.a == 255 ? "" : QString(", alpha %1").arg(colour.a)));
        }
        markCurrent();
    }

    void markCurrent() {
        m_current->setIcon(swatch(m_spriteWorkspace.colour()));
        m_list->setCurrentRow(static_cast<int>(
            std::ranges::find(m_colours, m_spriteWorkspace.colour()) - m_colours.begin()));
    }

    void showOwn() {
        m_spriteWorkspace.guard(
            [this] { list(projectPalette(m_spriteWorkspace.document().assets()->atlas)); });
    }

    void load() {
        const QString path =
            QFileDialog::getOpenFileName(this, "Load a palette", {}, "GIMP palettes (*.gpl)");
        if (!path.isEmpty()) {
            m_spriteWorkspace.guard(
                [&] { list(readPalette(io::readFile(path), path.toStdString())); });
        }
    }

    void ask() {
        if (const QColor colour = QColorDialog::getColor(
                m_spriteWorkspace.colour().a == 0 ? Qt::white : toQt(m_spriteWorkspace.colour()),
                this, {}, QColorDialog::ShowAlphaChannel);
            colour.isValid()) {
            choose(Colour::rgb(colour.rgb(), colour.alpha()));
        }
    }

    SpriteWorkspace& m_spriteWorkspace;
    QListWidget* m_list = new QListWidget;
    QAction* m_current;
    std::vector<Colour> m_colours;
};

} // namespace

QWidget* colourPanel(SpriteWorkspace& spriteWorkspace) {
    return new ColourPanel(spriteWorkspace);
}

} // namespace pr::editor
