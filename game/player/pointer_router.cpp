#include "player/pointer_router.h"

#include "player/input_router.h"

#include <ranges>

namespace pr::player {

void PointerRouter::noteDrawn(const ui::Layout& layout, const ui::Room& room, int scroll) {
    const auto areaOf = [&](const ui::Layout::Item* item) {
        return item ? room.anchor.toDevice(layout.seen(*item, scroll)) : picture::DeviceRect{};
    };
    m_drawnTurn = m_context.screens().turn();
    m_targets.clear();
    m_backdrop.reset();
    for (const ui::Layout::Item& item : layout.items()) {
        if (item.box->takesPointer() && &item == layout.items().data()) {
            m_backdrop = {item.box->name, room.surface};
        } else if (item.box->takesPointer() && !areaOf(&item).empty()) {
            m_targets.push_back({item.box->name, areaOf(&item)});
        }
    }
    m_scrollingArea = room.anchor.toDevice(layout.view());
    m_buttons = {areaOf(layout.find(crossName)), areaOf(layout.find(fireName)),
                 areaOf(layout.find(bombName))};
}

bool PointerRouter::isNeeded() const {
    const auto field = m_context.screens().top().playfield();
    return !field || field->mode->gesture == sim::Gesture::Aim || field->hasButtons;
}

int PointerRouter::slop() const {
    constexpr double inBrowserPixels = 8;
    return static_cast<int>(inBrowserPixels * m_context.room().viewing.density);
}

std::optional<PointerRouter::Target> PointerRouter::targetAt(picture::DevicePoint at,
                                                             int reach) const {
    for (int miss = 0; miss <= reach; ++miss) {
        for (const Target& target : std::views::reverse(m_targets)) {
            if (target.area.grown(miss).contains(at)) {
                return target;
            }
        }
    }
    return m_backdrop;
}

void PointerRouter::handle(const PointerEvent& event) {
    using enum PointerEvent::Phase;
    if (event.phase == Down) {
        begin(event);
    }
    const auto found = m_presses.find(event.id);
    if (found == m_presses.end()) {
        if (event.id == PointerEvent::mouse && event.phase == Move) {
            hover(event);
        }
        return;
    }
    if (Press& press = found->second; press.turn == m_context.screens().turn()) {
        actFor(m_context, PressGuard::pointer, [&](Screen& screen) {
            if (const auto field = screen.playfield(); field && !press.target) {
                giveToLevel(screen, event, *field);
            } else {
                giveToBoxes(screen, event, press);
            }
        });
    }
    if (event.phase == Up || event.phase == Cancel) {
        m_presses.erase(found);
        m_context.screens().guard().release(PressGuard::pointer, m_context.host().now());
    }
}

void PointerRouter::begin(const PointerEvent& event) {
    const bool isFinger = event.id != PointerEvent::mouse;
    const int turn = m_context.screens().turn();
    const bool isSeen = turn == m_drawnTurn;
    Press press{turn, event.at};
    press.target = isSeen ? targetAt(event.at, isFinger ? slop() : 0) : std::nullopt;
    press.firstScroll = m_context.screens().top().cursor().scroll;
    const bool isAdmitted =
        admitPress(m_context, PressGuard::pointer, isFinger ? Device::Touch : Device::Keyboard);
    press.turn = isAdmitted && isSeen ? turn : -1;
    m_presses[event.id] = press;
}

void PointerRouter::hover(const PointerEvent& event) {
    ScreenStack& screens = m_context.screens();
    actFor(m_context, PressGuard::pointer, std::mem_fn(&Screen::onActivity));
    if (screens.turn() != m_drawnTurn) {
        return;
    }
    screens.dispatch([&](Screen& screen) {
        const std::string name = targetAt(event.at, 0).value_or(Target{}).name;
        if (const auto field = screen.playfield()) {
            giveToLevel(screen, event, *field);
            screen.cursor().pointedAt = name;
        } else {
            screen.cursor().pointAt(m_context.layOut(screen), name);
        }
    });
}

void PointerRouter::giveToLevel(Screen& screen, const PointerEvent& event, const Playfield& field) {
    using enum PointerEvent::Phase;
    Controls& controls = m_context.controls();
    if (event.id != PointerEvent::mouse) {
        controls.fingers().touch(event, field, m_buttons);
        return;
    }
    const Point at = field.anchor.toScene(event.at);
    std::optional<sim::Button> button;
    if (field.mode->gesture == sim::Gesture::Aim && event.phase <= Move) {
        controls.point(at, field.size);
        button = sim::Button::Fire;
    }
    for (const sim::ScreenButton& each : field.mode->screenButtons) {
        button = field.hasButtons && each.area.contains(at) ? each.button : button;
    }
    if (event.phase == Down && button) {
        controls.press(PressGuard::pointer, *button);
    } else if (event.phase == Down) {
        screen.onCommand(Command::Pause);
    } else if (event.phase != Move) {
        controls.release(PressGuard::pointer);
    }
}

void PointerRouter::giveToBoxes(Screen& screen, const PointerEvent& event, Press& press) {
    using enum PointerEvent::Phase;
    const ui::Layout layout = m_context.layOut(screen);
    ui::Cursor& cursor = screen.cursor();
    const int pulled = event.at.y - press.from.y;
    press.hasScrolled =
        press.hasScrolled || (std::abs(pulled) > slop() && m_scrollingArea.contains(press.from));
    if (press.hasScrolled && event.phase != Cancel) {
        cursor.scroll = press.firstScroll - (pulled / m_context.room().anchor.zoom.n);
    }
    // Only a lifted finger chooses, since it may yet turn out to scroll.
    const bool isHeld = press.target && !press.hasScrolled && event.phase <= Move;
    cursor.pointedAt = isHeld ? press.target->name : "";
    const ui::Layout::Item* item = press.target ? layout.find(press.target->name) : nullptr;
    if (!item || press.hasScrolled) {
        return;
    }
    const picture::DeviceRect area = press.target->area;
    if (item->box->action.slide && event.phase <= Move) {
        item->box->action.slide(std::clamp(double(event.at.x - area.x) / area.w, 0.0, 1.0));
    } else if (event.phase == Up && area.grown(slop()).contains(event.at)) {
        cursor.pointAt(layout, press.target->name);
        cursor.pointedAt.clear();
        useAction(m_context, item->box->action);
    }
}

} // namespace pr::player
