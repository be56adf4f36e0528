#include "window/sprites/pixel_canvas.h"

#include "window/widgets/icons.h"
#include "window/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pr::editor {
namespace {

using picture::DeviceRect;
using tools::Tool;

constexpr Colour cyan = Colour::rgb(0x7fe7f2);
constexpr int leastGridPitch = 8;

} // namespace

PixelCanvas::PixelCanvas(SpriteWorkspace& spriteWorkspace)
    : PaintView({16, 16}), m_spriteWorkspace(spriteWorkspace) {
    connect(&spriteWorkspace, &SpriteWorkspace::changed, this, &PixelCanvas::load);
    connect(&spriteWorkspace.workspace(), &Workspace::toolboxChanged, this, [this] {
        m_selection = m_spriteWorkspace.workspace().toolbox().tool == Tool::Select
                          ? m_selection
                          : tools::CellRect{};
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
    m_message = "There is no sprite yet. Press + for a new one, or drop images here.";
    Problems problems;
    if (isVisible() && !m_spriteWorkspace.name().empty() && attempt(problems, [this] {
            m_stored = &m_spriteWorkspace.document().art().image(m_spriteWorkspace.frame());
        })) {
        m_draft = std::make_shared<Image>(*m_stored);
        m_selection = std::exchange(m_sprite, m_spriteWorkspace.name()) == m_spriteWorkspace.name()
                          ? m_selection.intersected(bounds())
                          : tools::CellRect{};
        setContent(m_draft->size());
    } else if (!problems.empty()) {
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
            m_draft->at(cell.x, cell.y) = paintOf(stored) == paint ? stored : colourOf(paint);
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

void PixelCanvas::replaceColour() {
    m_replacesColour = true;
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
    if (event.button() == Qt::LeftButton && std::exchange(m_replacesColour, false)) {
        if (!bounds().contains(m_start)) {
            return;
        }
        const tools::Surface pixels = surface();
        tools::Changes changes;
        for (const Cell cell : tools::rectangle(bounds())) {
            if (pixels.at(cell) == pixels.at(m_start)) {
                changes.emplace_back(cell, paintOf(m_spriteWorkspace.colour()));
            }
        }
        preview(changes);
        commit("Replace colour");
        return;
    }
    if (event.button() == Qt::RightButton || event.modifiers().testFlag(Qt::AltModifier)) {
        m_drag = Drag::Capture;
    } else if (toolbox.tool == Tool::Select) {
        m_drag = m_selection.contains(m_start) ? Drag::Move : Drag::Select;
        m_movedFrom = m_selection;
    } else {
        m_drag = Drag::Paint;
        m_stroke.emplace(surface(), toolbox, m_start, event.timestamp());
    }
    pointerMoved(event);
}

void PixelCanvas::pointerMoved(const QMouseEvent& event) {
    const Cell cell = cellAt(event);
    m_hover = cell;
    setCursor(Qt::CrossCursor);
    if (m_drag == Drag::Paint) {
        m_stroke->dragTo(cell);
        preview(m_stroke->changes());
    } else if (m_drag == Drag::Move) {
        m_selection = m_movedFrom.moved(cell - m_start);
        tools::Changes changes = tools::erased(m_movedFrom);
        tools::Stamp::capture(surface(), m_movedFrom).addTo(changes, m_selection.corner());
        preview(changes);
    } else if (m_drag != Drag::None) {
        m_selection = tools::spanning(m_start, cell).intersected(bounds());
    }
    update();
}

void PixelCanvas::pointerReleased(const QMouseEvent& /*event*/) {
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Capture) {
        m_spriteWorkspace.setBrush(
            tools::Stamp::capture(surface(), std::exchange(m_selection, {})));
    } else if (drag == Drag::Paint || drag == Drag::Move) {
        m_selection = m_selection.intersected(bounds());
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
        m_replacesColour = false;
        update();
    } else {
        PaintView::keyPressEvent(event);
    }
}

void PixelCanvas::selectAll() {
    m_spriteWorkspace.workspace().changeToolbox(
        [](tools::Toolbox& toolbox) { toolbox.tool = Tool::Select; });
    m_selection = m_draft ? bounds() : tools::CellRect{};
}

void PixelCanvas::copy() {
    if (m_draft && !m_selection.empty()) {
        m_clipboard = tools::Stamp::capture(surface(), m_selection);
    }
}

void PixelCanvas::eraseSelection() {
    if (m_draft && !cancelGesture()) {
        preview(tools::erased(m_selection));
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
        const tools::CellRect area = m_selection.empty() ? bounds() : m_selection;
        tools::Changes changes = tools::erased(area);
        tools::Stamp::capture(surface(), area)
            .flipped(axis, std::identity())
            .addTo(changes, area.corner());
        preview(changes);
        commit("Flip");
    }
}

void PixelCanvas::drawContent(picture::Picture& picture) {
    if (!m_draft) {
        return;
    }
    drawCheckers(picture, anchor().toDevice(m_draft->rect()));
    const Sprite& sprite = m_spriteWorkspace.sprite();
    const Atlas& atlas = m_spriteWorkspace.document().assets()->atlas;
    for (const auto& [step, tint] : {std::pair(-1, 0xff9090U), std::pair(1, 0x90ffffU)}) {
        if (const int index = m_spriteWorkspace.frameIndex() + step;
            m_showsOnionSkin && index >= 0 && index < std::ssize(sprite.frames)) {
            const Frame& frame = atlas.frames.at(sprite.frames[index]);
            picture.draw(anchor(), {}, {atlas.pages[frame.page], frame},
                         {.tint = Colour::rgb(tint, 90)});
        }
    }
    const int reach = m_isTiled ? 1 : 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            picture.draw(anchor(), {x * m_draft->width(), y * m_draft->height()},
                         picture::Cut::whole(m_draft));
        }
    }
    drawGuides(picture);
}

void PixelCanvas::drawGuides(picture::Picture& picture) const {
    const DeviceRect area = anchor().toDevice(m_draft->rect());
    const int thin = devicePixels(1);
    if (m_showsGrid && !m_isTiled) {
        for (int at = 1; at < std::max(m_draft->width(), m_draft->height()) &&
                         anchor().zoom.edge(1) >= leastGridPitch;
             ++at) {
            const picture::DevicePoint corner = anchor().toDevice(Point{at, at});
            picture.fill(DeviceRect{corner.x, area.y, thin, area.h}.intersected(area),
                         Colour::rgb(0, 40));
            picture.fill(DeviceRect{area.x, corner.y, area.w, thin}.intersected(area),
                         Colour::rgb(0, 40));
        }
        if (const auto& hitBox = m_spriteWorkspace.sprite().hitBox) {
            outline(picture, anchor().toDevice(*hitBox).grown(-thin), Colour::rgb(0), 4);
            outline(picture, anchor().toDevice(*hitBox), Colour::rgb(0x9be564), 2);
        }
        const picture::DevicePoint pivot =
            anchor().toDevice(m_spriteWorkspace.sprite().pivotIn(m_draft->size()));
        picture.fill({pivot.x - (5 * thin), pivot.y, 11 * thin, thin}, accent);
        picture.fill({pivot.x, pivot.y - (5 * thin), thin, 11 * thin}, accent);
    }
    if (m_spriteWorkspace.workspace().toolbox().mirror) {
        picture.fill({area.centre().x, area.y - (8 * thin), thin, area.h + (16 * thin)}, cyan);
    }
    if (!m_selection.empty()) {
        outline(picture, anchor().toDevice(selection()), cyan);
    } else if (m_hover && bounds().contains(*m_hover) && underMouse()) {
        const tools::CellSize size = m_spriteWorkspace.brush().size;
        outline(picture,
                anchor().toDevice(
                    Rect{m_hover->x - (size.w / 2), m_hover->y - (size.h / 2), size.w, size.h}),
                m_spriteWorkspace.colour().withAlpha(255));
    }
}

void PixelCanvas::drawLabels(QPainter& painter) {
    painter.setPen(palette().text().color());
    if (!m_draft) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, io::qt(m_message));
    }
}

} // namespace pr::editor
