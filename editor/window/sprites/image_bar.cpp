#include "document/scaling.h"
#include "document/sprite_edits.h"
#include "model/limits.h"
#include "window/sprites/sprite_panels.h"
#include "window/widgets/bar_pair.h"
#include "window/widgets/helpers.h"

#include <QInputDialog>
#include <QSpinBox>

namespace pr::editor {

namespace {

Rect turnedRight(Rect part, Size before) {
    return {before.h - part.bottom(), part.x, part.h, part.w};
}

Rect turnedLeft(Rect part, Size before) {
    return {part.y, before.w - part.right(), part.h, part.w};
}

Point shiftOf(Size before, Size after) {
    return {(after.w - before.w) / 2, (after.h - before.h) / 2};
}

/// Around the same centre. What no longer fits is cut off.
Image onCanvasOf(Size size, const Image& image) {
    const Point shift = shiftOf(image.size(), size);
    Image result(size);
    const Rect kept = image.rect().moved(shift).intersected(result.rect());
    result.paste(image.cropped(kept.moved(Point{} - shift)), kept.corner());
    return result;
}

class ImageBar : public BarPair {
public:
    ImageBar(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas)
        : m_spriteWorkspace(spriteWorkspace) {
        constexpr int widestBrush = 32;
        auto* size = new QSpinBox;
        size->setObjectName("brush size");
        size->setRange(1, widestBrush);
        size->setSuffix(" px");
        size->setToolTip("The size of the brush, the eraser and lines ([ and ])");
        first().addWidget(size);
        connect(size, &QSpinBox::valueChanged, &canvas, &PixelCanvas::setBrushSize);
        connect(size, &QSpinBox::editingFinished, &canvas, qOverload<>(&QWidget::setFocus));
        canvas.addActions(
            {makeAction(this, "", "", {Qt::Key_BracketLeft}, [size] { size->stepDown(); }),
             makeAction(this, "", "", {Qt::Key_BracketRight}, [size] { size->stepUp(); })});

        QAction* wand = makeAction(this, "Wand: select by colour", "wand", {Qt::Key_W}, [] {});
        wand->setCheckable(true);
        connect(wand, &QAction::toggled, &canvas, &PixelCanvas::useWand);
        connect(&spriteWorkspace.workspace(), &Workspace::toolboxChanged, wand, [this, wand] {
            wand->setChecked(wand->isChecked() &&
                             m_spriteWorkspace.workspace().toolbox().tool == tools::Tool::Select);
        });
        first().addActions(
            {wand,
             makeAction(this, "Rotate left", "turn-left", {},
                        [this] { transform("Rotate", &Image::turnedAnticlockwise, turnedLeft); }),
             makeAction(this, "Rotate right", "turn-right", {},
                        [this] { transform("Rotate", &Image::turnedClockwise, turnedRight); }),
             makeAction(this, "Resize…", "", {}, [this] { askSize(); }),
             makeAction(this, "Scale…", "", {}, [this] { askScale(); })});
        second().addActions({makeAction(this, "Replace a colour…", "", {},
                                        [&canvas] { canvas.replaceColour(false); }),
                             makeAction(this, "Replace in all frames…", "", {},
                                        [&canvas] { canvas.replaceColour(true); })});
        second().actions().back()->setToolTip("Replace a colour in all frames of this sprite");
    }

private:
    void transform(const QString& step, const std::function<Image(const Image&)>& change,
                   const std::function<Rect(Rect, Size)>& follow) {
        m_spriteWorkspace.guard([&] {
            transformFrames(m_spriteWorkspace.document(), step, m_spriteWorkspace.selected(),
                            change, follow);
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
        if (const auto size = askForSize(this, "Resize", now, limits::spriteSideInLevel)) {
            transform("Resize", std::bind_front(onCanvasOf, *size),
                      [&](Rect part, Size before) { return part.moved(shiftOf(before, *size)); });
        }
    }

    void askScale() {
        const std::size_t count = m_spriteWorkspace.selected().size();
        const auto& assets = m_spriteWorkspace.document().assets();
        if (!assets || !assets->atlas.frames.contains(m_spriteWorkspace.frame())) {
            return;
        }
        const Size now = assets->atlas.frames.at(m_spriteWorkspace.frame()).sourceSize;
        const QString what = count == 1 ? "All its frames, from " + io::qt(toText(now))
                                        : QString("All %1 sprites").arg(count);
        static constexpr std::array<std::pair<int, int>, 9> factors{
            {{2, 1}, {3, 1}, {4, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 6}, {1, 8}, {1, 16}}};
        QStringList choices;
        for (const auto& [by, over] : factors) {
            const Size size = scaledSize(by, over, now);
            choices << QString(by > 1 ? "× %1" : "÷ %1").arg(by * over) +
                           (count == 1 ? ", to " + io::qt(toText(size)) : "");
        }
        // A sprite of this size is more likely too large than too small.
        constexpr int large = 32;
        constexpr int halving = 3;
        bool isAccepted = false;
        const QString choice = QInputDialog::getItem(
            this, count == 1 ? "Scale " + io::qt(m_spriteWorkspace.name()) : "Scale",
            what + ", without blurring:", choices, std::max(now.w, now.h) > large ? halving : 0,
            false, &isAccepted);

        if (isAccepted) {
            const int times = factors[choices.indexOf(choice)].first;
            const int parts = factors[choices.indexOf(choice)].second;
            transform("Scale", std::bind_front(scaledBy, times, parts), [=](Rect part, Size) {
                return Rect{part.x * times / parts, part.y * times / parts, part.w * times / parts,
                            part.h * times / parts};
            });
        }
    }

    SpriteWorkspace& m_spriteWorkspace;
};

} // namespace

QWidget* imageBar(SpriteWorkspace& spriteWorkspace, PixelCanvas& canvas) {
    return new ImageBar(spriteWorkspace, canvas);
}

} // namespace pr::editor
