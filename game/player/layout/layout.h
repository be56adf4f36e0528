#pragma once

#include "player/layout/measure.h"
#include "player/layout/room.h"

namespace pr::ui {

/// A screen's boxes in their places. If they cannot fit, the whole screen scrolls.
class Layout {
public:
    struct Item {
        const Box* box = nullptr;
        /// Before any scrolling.
        Rect area;
        bool scrolls = false;
        /// The innermost box with an action that it is part of, or null.
        const Box* owner = nullptr;
        SetText text;
    };

    Layout(Box root, const Room& room, const Typesetter& type);

    /// Each box comes before its children.
    const std::vector<Item>& items() const { return m_items; }
    /// Null if there is none.
    const Item* find(std::string_view name) const;
    /// Where the items that scroll are seen, and how far they can.
    Rect view() const { return m_view; }
    int overflow() const { return m_overflow; }
    /// The part of an item that is on the screen.
    Rect seen(const Item& item, int scroll) const;

    /// `chosen` are the names of the boxes that stand out.
    void draw(Pen& pen, int scroll = 0, const Names& chosen = {}) const;

private:
    void place(const Measure& measure, const Box& box, Rect area, Item parent);
    void drawScrollBar(Pen& pen, int scroll) const;

    std::unique_ptr<Box> m_root;
    Rect m_area;
    std::vector<Item> m_items;
    Rect m_view;
    int m_overflow = 0;
};

} // namespace pr::ui
