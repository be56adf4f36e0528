#pragma once

#include "player/layout/layout.h"

namespace pr::ui {

/// Where the player is on a screen. It outlives the screen's layouts, so it goes by names.
class Cursor {
public:
    /// The box that the keys work, and one that only the pointer works and is over.
    const std::string& chosen() const { return m_chosen; }
    std::string pointedAt;
    int scroll = 0;

    /// It is scrolled into view.
    void choose(std::string name);
    /// For a box under the pointer, which stays where it is.
    void pointAt(const Layout& layout, const std::string& name);
    /// Makes it fit a new layout.
    void settle(const Layout& layout);
    /// One step for an arrow key. In a list, Up and Down go through the boxes in their order.
    /// Says whether anything has moved.
    bool move(const Layout& layout, Point way, bool isList);

private:
    std::string m_chosen;
    bool m_mustShow = true;
};

} // namespace pr::ui
