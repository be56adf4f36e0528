#include "player/layout/cursor.h"

#include <utility>

namespace pr::ui {
namespace {

using Stops = std::vector<const Layout::Item*>;

Stops stopsOf(const Layout& layout) {
    Stops stops;
    for (const Layout::Item& item : layout.items()) {
        if (item.box->takesKeys()) {
            stops.push_back(&item);
        }
    }
    return stops;
}

/// Where it would be if nothing had to scroll.
Rect unfolded(const Layout& layout, const Layout::Item& item) {
    const bool isBelow = !item.scrolls && item.area.y >= layout.view().bottom();
    return item.area.moved({0, isBelow ? layout.overflow() : 0});
}

/// Null if there is none that way. Sideways, only those on the same row count.
const Layout::Item* nearestStop(const Layout& layout, const Stops& stops, Rect from, Point way) {
    const Layout::Item* nearest = nullptr;
    std::pair<int, int> least{INT_MAX, 0};
    for (const Layout::Item* stop : stops) {
        const Rect to = unfolded(layout, *stop);
        const int ahead = way.x > 0   ? to.x - from.right()
                          : way.x < 0 ? from.x - to.right()
                          : way.y > 0 ? to.y - from.bottom()
                                      : from.y - to.bottom();
        const Point off = to.centre() - from.centre();
        const std::pair distance(ahead, std::abs(way.x != 0 ? off.y : off.x));
        if (ahead >= 0 && distance < least &&
            (way.x == 0 || (to.y < from.bottom() && from.y < to.bottom()))) {
            least = distance;
            nearest = stop;
        }
    }
    return nearest;
}

} // namespace

void Cursor::choose(std::string name) {
    m_chosen = std::move(name);
    m_mustShow = true;
}

void Cursor::pointAt(const Layout& layout, const std::string& name) {
    pointedAt = name;
    const Layout::Item* item = layout.find(name);
    if (item && item->box->takesKeys()) {
        pointedAt.clear();
        if (std::exchange(m_chosen, name) != name && item->box->action.onChoose) {
            item->box->action.onChoose();
        }
    }
}

void Cursor::settle(const Layout& layout) {
    if (const Stops stops = stopsOf(layout); !layout.find(m_chosen) && !stops.empty()) {
        choose(stops.front()->box->name);
    }
    if (const Layout::Item* item = layout.find(m_chosen);
        std::exchange(m_mustShow, false) && item && item->scrolls) {
        scroll = std::min(std::max(scroll, item->area.bottom() - layout.view().bottom()),
                          item->area.y - layout.view().y);
    }
    scroll = std::clamp(scroll, 0, layout.overflow());
}

bool Cursor::move(const Layout& layout, Point way, bool isList) {
    const Stops stops = stopsOf(layout);
    const auto now = std::ranges::find(stops, layout.find(m_chosen));
    const int step = way.x + way.y;
    const Layout::Item* next = nullptr;
    if (now != stops.end() && isList && way.y != 0) {
        const auto index = now - stops.begin() + step;
        next = index >= 0 && index < std::ssize(stops) ? stops[index] : nullptr;
    } else if (now != stops.end()) {
        next = nearestStop(layout, stops, unfolded(layout, **now), way);
    }
    // Text that lies beyond the last stop is scrolled through first.
    const bool isWithin = now != stops.end() && (*now)->scrolls;
    const bool leaves = isWithin ? !next || !next->scrolls
                                 : !next && std::ranges::none_of(stops, &Layout::Item::scrolls);
    if (const int further =
            std::clamp(scroll + (way.y * layout.view().h * 2 / 3), 0, layout.overflow());
        leaves && further != scroll) {
        scroll = further;
        return true;
    }
    if (!next && now != stops.end() && way.y != 0) {
        next = step > 0 ? stops.front() : stops.back();
    } else if (!next && now != stops.end() && !isList) {
        next = stops[(now - stops.begin() + step + std::ssize(stops)) % std::ssize(stops)];
    }
    if (!next || next == *now) {
        return false;
    }
    choose(next->box->name);
    if (next->box->action.onChoose) {
        next->box->action.onChoose();
    }
    return true;
}

} // namespace pr::ui
