#include "document/sprite_edits.h"
#include "model/limits.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/helpers.h"

#include <QAction>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QToolBar>

namespace pr::editor {
namespace {

Rect turned(Rect part, Size before) {
    return {before.h - part.bottom(), part.x, part.h, part.w};
}

Point shiftOf(Size before, Size after) {
    return {(after.w - before.w) / 2, (after.h - before.h) / 2};
}

/// Around the same centre. What no longer fits is cut off.
Image resized(const Image& image, Size size) {
    const Point shift = shiftOf(image.size(), size);
    Image result(size);
    const Rect kept = image.rect().moved(shift).intersected(result.rect());
    result.paste(image.cropped(kept.moved(Point{} - shift)), kept.corner());
    return result;
}

class SpriteTab : public QWidget {
public:
    SpriteTab(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names)
        : m_spriteWorkspace(spriteWorkspace) {
        setAcceptDrops(true);
        setFocusProxy(&canvas);
        auto* middle = new QVBoxLayout;
        middle->addWidget(imageBar(canvas));
        middle->addWidget(&canvas, 1);
        middle->addWidget(frameStrip(spriteWorkspace));
        auto* side = new QWidget;
        side->setFixedWidth(244);
        auto* column = new QVBoxLayout(side);
        column->addWidget(colourPanel(spriteWorkspace));
        column->addWidget(spriteInspector(spriteWorkspace, canvas, names));
        column->addStretch();
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        row->setSpacing(2);
        row->addWidget(spriteList(spriteWorkspace));
        row->addLayout(middle, 1);
        row->addWidget(side);
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(event->mimeData()->hasUrls());
    }

    void dropEvent(QDropEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        QStringList paths;
        for (const QUrl& url : event->mimeData()->urls()) {
            paths << url.toLocalFile();
        }
        // Afterwards, so that a dialog does not hold up the program that the files came from.
        QTimer::singleShot(0, this, [this, paths] { importPaths(m_spriteWorkspace, paths, this); });
    }

private:
    QToolBar* imageBar(PixelCanvas& canvas) {
        const auto toggle = [&](const QString& text, void (PixelCanvas::*set)(bool)) {
            auto* action = new QAction(text, this);
            action->setCheckable(true);
            connect(action, &QAction::toggled, &canvas, set);
            return action;
        };
        auto* bar = new QToolBar;
        bar->addActions(
            {makeAction(this, "Rotate", "", {},
                        [this] { transform("Rotate", &Image::turnedClockwise, turned); }),
             makeAction(this, "Resize…", "", {}, [this] { askSize(); }),
             makeAction(this, "Replace a colour", "", {}, [&canvas] { canvas.replaceColour(); })});
        bar->addSeparator();
        bar->addActions({toggle("Onion skin", &PixelCanvas::showOnionSkin),
                         toggle("Tiled", &PixelCanvas::showTiled)});
        return bar;
    }

    void transform(const QString& step, const std::function<Image(const Image&)>& change,
                   const std::function<Rect(Rect, Size)>& follow) {
        m_spriteWorkspace.guard([&] {
            transformFrames(m_spriteWorkspace.document(), step, m_spriteWorkspace.name(), change,
                            follow);
        });
    }

    void askSize() {
        if (m_spriteWorkspace.name().empty()) {
            return;
        }
        const Size now = m_spriteWorkspace.document()
                             .assets()
                             ->atlas.frames.at(m_spriteWorkspace.frame())
                             .sourceSize;
        if (const auto size =
                askForSize(this, "Resize the canvas", now, limits::spriteSideInLevel)) {
            transform(
                "Resize", [&](const Image& image) { return resized(image, *size); },
                [&](Rect part, Size before) { return part.moved(shiftOf(before, *size)); });
        }
    }

    SpriteWorkspace& m_spriteWorkspace;
};

} // namespace

QWidget* spriteTab(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas, NameLists& names) {
    return new SpriteTab(spriteWorkspace, canvas, names);
}

} // namespace pr::editor
