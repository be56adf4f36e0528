#include "window/sprites/pixel_canvas.h"
#include "window/widgets/theme.h"

#include <QPainter>

namespace pr::editor {

namespace {

using picture::DeviceRect;

constexpr Colour cyan = Colour::rgb(0x7fe7f2);
constexpr int leastGridPitch = 8;

} // namespace

void PixelCanvas::drawContent(picture::Picture& picture) {
    if (m_readOnly) {
        drawCheckers(picture, anchor().toDevice(m_readOnly->rect()));
        picture.draw(anchor(), {}, picture::Cut::whole(m_readOnly));
    }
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
            picture.draw(anchor(), {}, {atlas.pages[frame.page].whole(), frame},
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
        drawSelection(picture);
    } else if (m_hover && bounds().contains(*m_hover) && underMouse()) {
        const tools::Stamp& brush = m_spriteWorkspace.brush();
        const tools::CellSize size =
            brush.paints.size() > 1 ? brush.size : tools::CellSize{m_brushSize, m_brushSize};
        outline(picture,
                anchor().toDevice(
                    Rect{m_hover->x - (size.w / 2), m_hover->y - (size.h / 2), size.w, size.h}),
                m_spriteWorkspace.colour().withAlpha(255));
    }
}

void PixelCanvas::drawSelection(picture::Picture& picture) const {
    if (m_selection.isRectangle()) {
        outline(picture, anchor().toDevice(selection()), cyan);
        return;
    }
    const int thin = devicePixels(2);
    for (const auto& [cell, unused] : m_selection.erased()) {
        for (const Cell side : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            if (!m_selection.contains(cell + side)) {
                const DeviceRect own = anchor().toDevice(Rect{cell.x, cell.y, 1, 1});
                picture.fill(
                    own.grown(thin).intersected(own.moved({side.x * own.w, side.y * own.h})), cyan);
            }
        }
    }
}

void PixelCanvas::drawLabels(QPainter& painter) {
    if (!m_draft) {
        const int flags =
            Qt::AlignHCenter | Qt::TextWordWrap | (m_readOnly ? Qt::AlignTop : Qt::AlignVCenter);
        const QRect room = rect().adjusted(8, 4, -8, -4);
        painter.fillRect(
            painter.boundingRect(room, flags, io::qt(m_message)).adjusted(-8, -4, 8, 4),
            QColor(surround.hex()));
        painter.setPen(palette().text().color());
        painter.drawText(room, flags, io::qt(m_message));
    }
}

} // namespace pr::editor
