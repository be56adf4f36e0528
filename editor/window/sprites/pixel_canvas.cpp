#include "window/sprites/pixel_canvas.h"

#include "document/sprite_edits.h"

#include <QMouseEvent>

namespace pr::editor {
using tools::Tool;

PixelCanvas::PixelCanvas(SpriteWorkspace& spriteWorkspace)
    : PaintView({16, 16}), m_spriteWorkspace(spriteWorkspace) {
    connect(&spriteWorkspace, &SpriteWorkspace::changed, this, &PixelCanvas::load);
    connect(&spriteWorkspace.workspace(), &Workspace::toolboxChanged, this, [this] {
        m_selection = m_spriteWorkspace.workspace().toolbox().tool == Tool::Select
                          ? m_selection
                          : tools::Selection{};
        update();
    });
}

void PixelCanvas::showEvent(QShowEvent* /*event*/) {
    load();
}

void PixelCanvas::load() {
    if (m_isCommitting) {
        return;
    }
    m_drag = Drag::None;
    m_previewed.clear();
    m_stored = nullptr;
    m_draft.reset();
    m_readOnly.reset();
    m_nudges.reset();
    m_message = "There is no sprite yet. Press + for a new one, or drop images here.";
    Problems problems;
    if (isVisible() && !m_spriteWorkspace.name().empty() && attempt(problems, [this] {
            m_stored = &m_spriteWorkspace.document().art().image(m_spriteWorkspace.frame());
        })) {
        m_draft = std::make_shared<Image>(*m_stored);
        if (std::exchange(m_sprite, m_spriteWorkspace.name()) != m_spriteWorkspace.name()) {
            m_selection = {};
            m_lastPainted.reset();
            dropCursor();
        }
        setContent(m_draft->size());
    } else if (!problems.empty()) {
        const Atlas& atlas = m_spriteWorkspace.document().assets()->atlas;
        m_readOnly =
            std::make_shared<Image>(atlas.restore(atlas.frames.at(m_spriteWorkspace.frame())));
        m_selection = {};
        setContent(m_readOnly->size());
        m_message = problems.front().text();
    }
    update();
}

void PixelCanvas::showGrid(bool on) {
    m_showsGrid = on;
    update();
}

void PixelCanvas::showOnionSkin(bool on) {
    m_showsOnionSkin = on;
    update();
}

void PixelCanvas::showTiled(bool on) {
    m_isTiled = on;
    zoomBy(on ? -3 : 3, rect().center());
}

Cell PixelCanvas::cellAt(const QMouseEvent& event) const {
    const Point point = toContent(event.position());
    return {point.x, point.y};
}

tools::Surface PixelCanvas::surface() const {
    return {bounds(), bounds(), false,
            [this](Cell cell) {
                return bounds().contains(cell) ? paintOf(m_stored->at(cell.x, cell.y))
                                               : tools::noPaint;
            },
            std::identity()};
}

void PixelCanvas::preview(const tools::Changes& changes) {
    for (const Point at : m_previewed) {
        m_draft->at(at.x, at.y) = m_stored->at(at.x, at.y);
    }
    m_previewed.clear();
    for (const auto& [cell, paint] : changes) {
        if (bounds().contains(cell)) {
            const Colour stored = m_stored->at(cell.x, cell.y);
            m_draft->at(cell.x, cell.y) =
                paintOf(stored) == paintOf(colourOf(paint)) ? stored : colourOf(paint);
            m_previewed.push_back({cell.x, cell.y});
        }
    }
    update();
}

void PixelCanvas::commit(const QString& name) {
    ArtPatch patch{.frame = m_spriteWorkspace.frame()};
    std::vector<bool> isListed(m_draft->pixels().size());
    for (const Point at : std::exchange(m_previewed, {})) {
        const std::size_t index = (static_cast<std::size_t>(at.y) * m_draft->width()) + at.x;
        if (m_draft->at(at.x, at.y) != m_stored->at(at.x, at.y) && !isListed[index]) {
            isListed[index] = true;
            patch.pixels.emplace_back(at, m_draft->at(at.x, at.y));
        }
    }
    patch.pixels.shrink_to_fit();
    // The draft already is what the document is about to hold.
    m_isCommitting = true;
    m_spriteWorkspace.document().editArt(name, std::move(patch));
    m_isCommitting = false;
}

Rect PixelCanvas::selection() const {
    const tools::CellRect area =
        m_draft ? m_selection.area().intersected(bounds()) : tools::CellRect{};
    return {area.x, area.y, area.w, area.h};
}

void PixelCanvas::setBrushSize(int size) {
    m_brushSize = size;
    update();
}

void PixelCanvas::useWand(bool on) {
    m_hasWand = on;
    if (on) {
        m_spriteWorkspace.workspace().changeToolbox(
            [](tools::Toolbox& toolbox) { toolbox.tool = Tool::Select; });
    }
}

Rect PixelCanvas::cellAround(std::optional<Point> point) const {
    return m_draft ? Rect::at(point.value_or(m_draft->rect().centre()), {1, 1})
                         .intersected(m_draft->rect())
                   : Rect();
}

tools::Cells PixelCanvas::cellsLike(Cell cell) const {
    const tools::Surface pixels = surface();
    tools::Cells cells = tools::rectangle(bounds());
    std::erase_if(cells, [&](Cell other) { return pixels.at(other) != pixels.at(cell); });
    return cells;
}

void PixelCanvas::replaceColourAt(Cell cell, Replacing where) {
    const bool erases = m_spriteWorkspace.workspace().toolbox().tool == Tool::Eraser;
    const Colour to = erases ? Colour{} : m_spriteWorkspace.colour();
    if (where == Replacing::InSprite) {
        const auto swapped = [to, from = surface().at(cell)](Image image) {
            std::ranges::replace_if(
                image.pixels(), [from](Colour colour) { return paintOf(colour) == from; }, to);
            return image;
        };
        m_spriteWorkspace.guard([&] {
            transformFrames(m_spriteWorkspace.document(), "Replace colour",
                            {m_spriteWorkspace.name()}, swapped,
                            [](Rect part, Size) { return part; });
        });
        return;
    }
    tools::Changes changes;
    for (const Cell each : cellsLike(cell)) {
        changes.emplace_back(each, paintOf(to));
    }
    preview(changes);
    commit("Replace colour");
}

void PixelCanvas::previewMove(const tools::Selection& from, Cell way) {
    m_selection = from.moved(way);
    tools::Changes changes = from.erased();
    from.capture(surface()).addTo(changes, m_selection.area().corner());
    preview(changes);
}

bool PixelCanvas::nudge(Cell step) {
    if (!m_draft || m_selection.empty() || m_drag != Drag::None) {
        return false;
    }
    QUndoStack& history = m_spriteWorkspace.document().history();
    const bool goesOn = m_nudges && m_nudges->after == history.index() &&
                        m_nudges->from.moved(m_nudges->way).area() == m_selection.area();
    Nudges nudges = goesOn ? *m_nudges : Nudges{m_selection, {}, history.index()};
    history.setIndex(nudges.before);
    nudges.way += step;
    previewMove(nudges.from, nudges.way);
    commit("Move pixels");
    nudges.after = history.index();
    m_nudges = nudges;
    return true;
}

void PixelCanvas::replaceColour(bool inAllFrames) {
    m_replacing = inAllFrames ? Replacing::InSprite : Replacing::InFrame;
    emit m_spriteWorkspace.workspace().feedback().said(
        "Click the colour that the brush's colour is to replace.");
}

void PixelCanvas::pointerPressed(const QMouseEvent& event) {
    if (cancelGesture() || !m_draft) {
        return;
    }
    m_start = cellAt(event);
    tools::Toolbox toolbox = m_spriteWorkspace.workspace().toolbox();
    toolbox.brush = m_spriteWorkspace.brush();
    toolbox.size = m_brushSize;
    m_nudges.reset();
    if (const Replacing where = event.button() == Qt::LeftButton
                                    ? std::exchange(m_replacing, Replacing::No)
                                    : Replacing::No;
        where != Replacing::No) {
        if (bounds().contains(m_start)) {
            emit m_spriteWorkspace.workspace().feedback().said("");
            replaceColourAt(m_start, where);
        }
        return;
    }
    if (event.button() == Qt::RightButton || event.modifiers().testFlag(Qt::AltModifier)) {
        m_drag = Drag::Capture;
    } else if (toolbox.tool == Tool::Select && m_hasWand && !m_selection.contains(m_start)) {
        m_selection = tools::Selection(!bounds().contains(m_start) ? tools::Cells()
                                       : event.modifiers().testFlag(Qt::ControlModifier)
                                           ? cellsLike(m_start)
                                           : tools::region(surface(), m_start));
    } else if (toolbox.tool == Tool::Select) {
        m_drag = m_selection.contains(m_start) ? Drag::Move : Drag::Select;
        m_movedFrom = m_selection;
    } else {
        m_drag = Drag::Paint;
        m_spriteWorkspace.document().art().expectStroke(m_spriteWorkspace.frame());
        const bool joins =
            event.modifiers().testFlag(Qt::ShiftModifier) && toolbox.tool != Tool::Fill;
        m_stroke.emplace(surface(), toolbox, joins ? m_lastPainted.value_or(m_start) : m_start,
                         event.timestamp());
    }
    pointerMoved(event);
}

void PixelCanvas::pointerMoved(const QMouseEvent& event) {
    const Cell cell = cellAt(event);
    m_hover = cell;
    setCursor(Qt::CrossCursor);
    if (m_drag == Drag::Paint) {
        m_stroke->dragTo(cell);
        m_lastPainted = cell;
        preview(m_stroke->changes());
    } else if (m_drag == Drag::Move) {
        previewMove(m_movedFrom, cell - m_start);
    } else if (m_drag != Drag::None) {
        m_selection = tools::Selection(tools::spanning(m_start, cell).intersected(bounds()));
    }
    update();
}

void PixelCanvas::pointerReleased(const QMouseEvent& /*event*/) {
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Capture) {
        m_spriteWorkspace.setBrush(std::exchange(m_selection, {}).capture(surface()));
    } else if (drag == Drag::Paint || drag == Drag::Move) {
        commit(drag == Drag::Paint ? "Draw" : "Move pixels");
    }
}

bool PixelCanvas::cancelGesture() {
    if (m_drag == Drag::None) {
        return false;
    }
    m_drag = Drag::None;
    m_selection = {};
    preview({});
    return true;
}

void PixelCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        cancelGesture();
        m_selection = {};
        m_replacing = Replacing::No;
        update();
    } else {
        PaintView::keyPressEvent(event);
    }
}

void PixelCanvas::selectAll() {
    m_spriteWorkspace.workspace().changeToolbox(
        [](tools::Toolbox& toolbox) { toolbox.tool = Tool::Select; });
    m_selection = m_draft ? tools::Selection(bounds()) : tools::Selection();
}

void PixelCanvas::copy() {
    if (m_draft && !m_selection.empty()) {
        m_clipboard = m_selection.capture(surface());
    }
}

void PixelCanvas::eraseSelection() {
    if (m_draft && !cancelGesture()) {
        preview(m_selection.erased());
        commit("Erase");
    }
}

void PixelCanvas::paste() {
    if (!m_clipboard.isBlank()) {
        m_spriteWorkspace.setBrush(m_clipboard);
    }
}

void PixelCanvas::flip(Flip axis) {
    if (m_draft && !cancelGesture()) {
        const tools::Selection cells =
            m_selection.empty() ? tools::Selection(bounds()) : m_selection;
        tools::Changes changes = cells.erased();
        cells.capture(surface())
            .flipped(axis, std::identity())
            .addTo(changes, cells.area().corner());
        m_selection = m_selection.flipped(axis);
        m_nudges.reset();
        preview(changes);
        commit("Flip");
    }
}

} // namespace pr::editor
