#include "player/layout/layout.h"

namespace pr::ui {

Layout::Layout(Box root, const Room& room, const Typesetter& type)
    : m_root(std::make_unique<Box>(std::move(root))), m_area(room.area) {
    const Measure measure(type);
    if (measure.height(*m_root, m_area.w, true) > m_area.h) {
        m_root->scrollsFrom = 0;
    }
    place(measure, *m_root, m_area, {});
}

void Layout::place(const Measure& measure, const Box& box, Rect area, Item parent) {
    if (const int whole = box.scrollsFrom ? measure.height(box, area.w) : 0; whole > area.h) {
        m_view = area;
        m_overflow = whole - area.h;
        area.h = whole;
        parent.scrolls = true;
    }
    parent.owner = box.takesKeys() || box.takesPointer() ? &box : parent.owner;
    m_items.push_back({&box, area, parent.scrolls, parent.owner,
                       measure.textOf(box, std::max(1, area.w - (2 * box.padding.x)))});
    for (std::size_t index = 0; const Rect each : measure.places(box, area)) {
        place(measure, box.children[index++], each, parent);
    }
}

const Layout::Item* Layout::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_items, [name](const Item& item) { return !name.empty() && item.box->name == name; });
    return found == m_items.end() ? nullptr : &*found;
}

Rect Layout::seen(const Item& item, int scroll) const {
    return item.scrolls ? item.area.moved({0, -scroll}).intersected(m_view) : item.area;
}

void Layout::draw(Pen& pen, int scroll, const Names& chosen) const {
    const picture::DeviceRect all = pen.picture().clip();
    for (const Item& item : m_items) {
        const Box& box = *item.box;
        if (seen(item, scroll).empty()) {
            continue;
        }
        const Rect area = item.area.moved({0, item.scrolls ? -scroll : 0});
        pen.picture().setClip(item.scrolls && m_view != m_area
                                  ? pen.anchor().toDevice(m_view).intersected(all)
                                  : all);
        const bool isChosen = item.owner && item.owner != m_root.get() &&
                              std::ranges::count(chosen, item.owner->name) > 0;
        if (box.paint) {
            box.paint(pen, area, isChosen);
        }
        Point at{area.x + box.padding.x +
                     ((area.w - (2 * box.padding.x)) * static_cast<int>(box.align) / 2),
                 area.y + ((area.h - item.text.height) / 2)};
        for (const std::string& line : item.text.lines) {
            pen.text(line, at, isChosen ? pen.colours().chosenText : box.colour, box.align,
                     item.text.size);
            at.y += item.text.pitch;
        }
    }
    pen.picture().setClip(all);
    if (m_overflow > 0) {
        drawScrollBar(pen, scroll);
    }
}

void Layout::drawScrollBar(Pen& pen, int scroll) const {
    constexpr int width = 2;
    const Rect track{std::min(m_view.right() + 1, m_area.right() - width), m_view.y, width,
                     m_view.h};
    const int length = std::max(2 * width, track.h * track.h / (track.h + m_overflow));
    pen.fill(track, pen.colours().border);
    pen.fill({track.x, track.y + ((track.h - length) * scroll / m_overflow), width, length},
             pen.colours().heading);
}

} // namespace pr::ui
