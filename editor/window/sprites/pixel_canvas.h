#pragma once

#include "tools/selection.h"
#include "window/widgets/paint_view.h"
#include "workspace/sprite_workspace.h"

namespace pr::editor {

/// The open frame, painted with the level's tools, one pixel to a cell.
class PixelCanvas : public PaintView {
public:
    explicit PixelCanvas(SpriteWorkspace& spriteWorkspace);

    void showGrid(bool on) override;
    void showOnionSkin(bool on);
    void showTiled(bool on);
    bool cancelGesture() override;
    void selectAll() override;
    void copy() override;
    void eraseSelection() override;
    void paste() override;
    /// Without a selection, the whole frame.
    void flip(Flip axis) override;
    /// The next click gives the brush's colour to every pixel like the one under it, in this frame
    /// or
    /// in all of the sprite's.
    void replaceColour(bool inAllFrames);
    void setBrushSize(int size);
    /// With it, a click selects the pixels that join it in colour; with Ctrl, all of that colour.
    void useWand(bool on);
    Rect selection() const;

protected:
    Rect cellAround(std::optional<Point> point) const override;
    bool nudge(Cell step) override;
    void drawContent(picture::Picture& picture) override;
    void drawLabels(QPainter& painter) override;
    void pointerPressed(const QMouseEvent& event) override;
    void pointerMoved(const QMouseEvent& event) override;
    void pointerReleased(const QMouseEvent& event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    enum class Drag { None, Paint, Select, Move, Capture };
    enum class Replacing { No, InFrame, InSprite };

    /// Nudges in a row are one move, so that they wipe nothing out on their way.
    struct Nudges {
        tools::Selection from;
        Cell way;
        /// Where the history stood before and after them.
        int before = 0;
        int after = 0;
    };

    void load();
    Cell cellAt(const QMouseEvent& event) const;
    tools::CellRect bounds() const { return {0, 0, m_draft->width(), m_draft->height()}; }
    tools::Surface surface() const;
    /// Shows these changes in the draft, in place of those before.
    void preview(const tools::Changes& changes);
    /// Makes what the draft shows one undo step.
    void commit(const QString& name);
    void replaceColourAt(Cell cell, Replacing where);
    tools::Cells cellsLike(Cell cell) const;
    /// Shows the selection moved from where it was.
    void previewMove(const tools::Selection& from, Cell way);
    void drawSelection(picture::Picture& picture) const;
    void drawGuides(picture::Picture& picture) const;

    SpriteWorkspace& m_spriteWorkspace;
    /// The frame in the document, and a copy with the stroke in progress. Null if there is none.
    const Image* m_stored = nullptr;
    std::shared_ptr<Image> m_draft;
    std::vector<Point> m_previewed;
    /// In place of the draft, for a frame that cannot be changed here.
    picture::Texture m_readOnly;
    std::string m_message;
    bool m_isCommitting = false;

    Drag m_drag = Drag::None;
    Cell m_start;
    std::optional<tools::Stroke> m_stroke;
    std::optional<Cell> m_lastPainted;
    tools::Selection m_selection;
    std::optional<Nudges> m_nudges;
    /// The sprite that the selection is in.
    std::string m_sprite;
    tools::Selection m_movedFrom;
    tools::Stamp m_clipboard;
    std::optional<Cell> m_hover;
    Replacing m_replacing = Replacing::No;
    int m_brushSize = 1;
    bool m_hasWand = false;
    bool m_showsGrid = true;
    bool m_showsOnionSkin = false;
    bool m_isTiled = false;
};

} // namespace pr::editor
