#include "player/view/pen.h"

namespace pr::ui {

void Pen::text(const std::string& line, Point at, Colour colour, Align align, int size) {
    at.x -= m_look.type.width(line) * size * static_cast<int>(align) / 2;
    const picture::Anchor anchor = m_anchor.movedTo(sim::fine(at)).magnified(size);
    m_look.type.draw(line, anchor, {0, 1}, faded(colours().shadow, colour.a), m_picture);
    m_look.type.draw(line, anchor, {}, colour, m_picture);
}

void Pen::stretch(const NineSlice& slice, Rect area, int opacity) {
    if (!area.empty()) {
        m_picture.draw(m_anchor, area.corner(), picture::Cut::whole(slice.stretched(area.size())),
                       {.tint = Colour::rgb(0xffffff, opacity)});
    }
}

void Pen::blacken() {
    if (colours().background.hex() != 0) {
        m_picture.fill(m_picture.clip(), Colour::rgb(0));
    }
}

void Pen::panel(Rect area) {
    if (m_look.panel) {
        stretch(m_look.panel, area);
        return;
    }
    fill({area.x + 1, area.bottom(), area.w - 2, 2}, colours().shadow);
    fill(area.grown(-1), colours().panel);
    constexpr int arm = 7;
    for (const auto& [across, down, colour] :
         {std::tuple(area.w - 2, area.h - 2, colours().border), {arm, arm, colours().corners}}) {
        for (const Flip flip : {Flip{}, Flip{true, false}, Flip{false, true}, Flip{true, true}}) {
            for (const Rect edge : {Rect{1, 0, across, 1}, Rect{0, 1, 1, down}}) {
                fill(flipped(edge, area.size(), flip).moved(area.corner()), colour);
            }
        }
    }
}

void Pen::button(Rect area, bool isChosen, int opacity) {
    const NineSlice& slice = isChosen && m_look.chosenButton ? m_look.chosenButton : m_look.button;
    if (slice) {
        stretch(slice, area, opacity);
    } else {
        fill(area, faded(isChosen ? colours().chosenButton : colours().button, opacity));
    }
}

void Pen::arrow(Rect area, Point way, Colour colour) {
    const int depth = std::max(3, std::min(area.w, area.h) / 5);
    for (int step = 0; step < depth; ++step) {
        const int along = (way.x + way.y) * ((depth / 2) - step);
        const Rect line = way.x != 0 ? Rect{along, -step, 1, (2 * step) + 1}
                                     : Rect{-step, along, (2 * step) + 1, 1};
        fill(line.moved(area.centre()), colour);
    }
}

void Pen::sprite(const picture::Cut& cut, Rect area, int mostSize) {
    const Size size = cut.frame.sourceSize;
    const picture::DeviceRect room = m_anchor.toDevice(area);
    if (room.empty()) {
        return;
    }
    picture::Zoom zoom = picture::placeScene(room.size(), picture::Scaling::Whole, size).zoom;
    if (const picture::Zoom most = m_anchor.magnified(mostSize).zoom;
        zoom.n * most.d > most.n * zoom.d) {
        zoom = most;
    }
    const picture::DevicePoint half{zoom.edge(size.w) / 2, zoom.edge(size.h) / 2};
    m_picture.draw({room.centre() - half, zoom}, cut.pivot, cut);
}

} // namespace pr::ui
