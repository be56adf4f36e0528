#include "player/touch_controls.h"

#include <array>
#include <cmath>

namespace pr::player {
namespace {

using picture::DeviceRect;

/// In pixels of the controls' art.
constexpr int keySide = 22;
constexpr int crossSide = 3 * keySide;
constexpr int fireSide = 46;
constexpr Size smallKey{36, 20};
constexpr int gap = 4;

/// In the order of PadButton.
constexpr std::array padOrder{sim::Button::Left, sim::Button::Right, sim::Button::Up,
                              sim::Button::Down, sim::Button::Fire};

void drawKey(ui::Pen& pen, Rect area, const std::string& label, bool isUsable, bool isHeld) {
    const Colour rim = isUsable ? ui::colours::faint : ui::colours::highlight;
    pen.fill({area.x + 1, area.y, area.w - 2, area.h}, isHeld ? ui::colours::amber : rim);
    pen.fill({area.x, area.y + 1, area.w, area.h - 2}, isHeld ? ui::colours::amber : rim);
    pen.fill(area.grown(-1), isHeld     ? ui::colours::violet
                             : isUsable ? ui::colours::highlight
                                        : ui::colours::black);
    if (isUsable) {
        pen.text(label, {area.centre().x, area.centre().y - (pen.type().height() / 2) - 1},
                 {ui::colours::bright, ui::Align::Centre, 1, area.w});
    }
}

} // namespace

TouchLayout TouchLayout::of(picture::DeviceSize surface, double density) {
    constexpr int leastWidth = 2 * (crossSide + (2 * gap));
    const int zoom = std::max(1, std::min(static_cast<int>(std::lround(2 * density)),
                                          std::min(surface.w, surface.h) / leastWidth));
    const int side = (crossSide + (2 * gap)) * zoom;
    const int band = (crossSide + smallKey.h + (6 * gap)) * zoom;
    const auto centredAt = [zoom](int x, int y, Size size) {
        return DeviceRect{x - (size.w * zoom / 2), y - (size.h * zoom / 2), size.w * zoom,
                          size.h * zoom};
    };
    const auto sceneWidthIn = [](DeviceRect room) {
        return std::min(room.w, room.h * ui::menuSize.w / ui::menuSize.h);
    };

    const DeviceRect between = DeviceRect::between(side, 0, surface.w - side, surface.h);
    DeviceRect room = DeviceRect::between(0, 0, surface.w, surface.h - band);
    int thumbs = surface.h * 5 / 8;
    int top = ((smallKey.h / 2) + (2 * gap)) * zoom;
    if (sceneWidthIn(between) >= sceneWidthIn(room)) {
        room = between;
    } else {
        // On a tall screen, thumbs rest well above its bottom edge.
        const int spare = room.h - (sceneWidthIn(room) * ui::menuSize.h / ui::menuSize.w);
        room.h -= spare / 3;
        top += room.h;
        thumbs = room.h + ((smallKey.h + (4 * gap) + (crossSide / 2)) * zoom) + (spare / 9);
    }
    return {room,
            zoom,
            centredAt(side / 2, thumbs, {crossSide, crossSide}),
            centredAt(surface.w - (side / 2), thumbs, {fireSide, fireSide}),
            centredAt(surface.w - (side / 2), top, smallKey),
            centredAt(side / 2, top, smallKey)};
}

DeviceRect TouchControls::layOut(picture::DeviceSize surface, double density) {
    m_layout = m_context.options().usesTouch ? TouchLayout::of(surface, density)
                                             : TouchLayout{DeviceRect::at({}, surface)};
    return m_layout.scene;
}

TouchControls::Target TouchControls::targetAt(picture::DevicePoint at) const {
    // A thumb that is watching the game lands a little off.
    const int slack = 3 * gap * m_layout.zoom;
    if (m_layout.pause.contains(at)) {
        return Target::Pause;
    }
    if (m_layout.fullScreen.contains(at) && m_context.host().abilities().fillsScreen) {
        return Target::FullScreen;
    }
    if (m_layout.scene.contains(at)) {
        return Target::Scene;
    }
    if (m_layout.cross.grown(slack).contains(at)) {
        return Target::Cross;
    }
    return m_layout.fire.grown(2 * slack).contains(at) ? Target::Fire : Target::Nothing;
}

sim::Input TouchControls::usable() const {
    const sim::Mode* mode = m_context.screens().top().mode();
    if (!mode) {
        return {sim::Input::allButtons};
    }
    sim::Input buttons;
    for (const sim::Control& control : mode->controls) {
        for (const sim::Button button : control.buttons) {
            buttons = buttons.with(button);
        }
    }
    return buttons;
}

sim::Input TouchControls::directionAt(picture::DevicePoint at) const {
    const picture::DevicePoint offset = at - m_layout.cross.centre();
    const int across = usable().holds(sim::Button::Left) ? offset.x : 0;
    const int down = usable().holds(sim::Button::Up) ? offset.y : 0;
    const int most = std::max(std::abs(across), std::abs(down));
    if (most < gap * m_layout.zoom) {
        return {};
    }
    // A menu takes one direction at a time; a level also the diagonals.
    const int least = m_context.screens().top().mode() ? most / 2 : most;
    return sim::towards(std::abs(across) >= least ? across : 0,
                        std::abs(down) > least - 1 ? down : 0);
}

sim::Input TouchControls::held() const {
    sim::Input all;
    for (const auto& [id, finger] : m_fingers) {
        all.buttons |= finger.holds.buttons;
    }
    return all;
}

void TouchControls::report(sim::Input before) {
    const sim::Input now = held();
    for (std::size_t index = 0; index < padOrder.size(); ++index) {
        if (const bool isHeld = now.holds(padOrder[index]);
            isHeld != before.holds(padOrder[index])) {
            m_input.padChanged({isHeld ? PadEvent::Type::Pressed : PadEvent::Type::Released,
                                static_cast<PadButton>(index)});
        }
    }
}

/// A finger aims while it is down, and clicks as it is lifted. In a level it never pauses, which a
/// stray thumb would do.
void TouchControls::touchScene(Phase phase, Point at) {
    const sim::Mode* mode = m_context.screens().top().mode();
    const bool isOnButton =
        mode && std::ranges::any_of(mode->screenButtons, [&](const sim::ScreenButton& each) {
            return each.area.contains(at);
        });
    if (phase == Phase::Cancel || (mode && !mode->takesPointer && !isOnButton)) {
        return;
    }
    m_input.pointer(at, phase == (isOnButton ? Phase::Down : Phase::Up));
    m_input.pointerReleased();
}

void TouchControls::touch(int finger, Phase phase, picture::DevicePoint at, Point inScene) {
    const sim::Input before = held();
    if (phase == Phase::Down) {
        m_fingers[finger] = {targetAt(at)};
    } else if (!m_fingers.contains(finger)) {
        return;
    }
    const Target target = m_fingers[finger].target;
    if (phase == Phase::Up || phase == Phase::Cancel) {
        m_fingers.erase(finger);
    } else if (target == Target::Cross || target == Target::Fire) {
        m_fingers[finger].holds =
            target == Target::Cross ? directionAt(at) : sim::Input{}.with(sim::Button::Fire);
    }
    report(before);

    if (target == Target::Scene) {
        touchScene(phase, inScene);
    } else if (target == Target::Pause && phase == Phase::Down) {
        m_context.screens().command(Command::Back);
    } else if (target == Target::FullScreen && phase == Phase::Up) {
        m_context.toggle(&store::Preferences::fullScreen);
    }
}

void TouchControls::draw(picture::Picture& picture) const {
    const auto penAt = [&](DeviceRect place) {
        picture.setClip(place);
        return ui::Pen(picture, {place.corner(), {m_layout.zoom, 1}}, m_context.type(), 0);
    };
    const auto key = [&](ui::Pen pen, Rect area, const char* label, sim::Button button) {
        const bool isUsable = usable().holds(button);
        drawKey(pen, area, label, isUsable, isUsable && held().holds(button));
    };
    const ui::Pen cross = penAt(m_layout.cross);
    key(cross, {0, keySide, keySide, keySide}, "←", sim::Button::Left);
    key(cross, {2 * keySide, keySide, keySide, keySide}, "→", sim::Button::Right);
    key(cross, {keySide, 0, keySide, keySide}, "↑", sim::Button::Up);
    key(cross, {keySide, 2 * keySide, keySide, keySide}, "↓", sim::Button::Down);

    const bool isPlaying = m_context.screens().top().isPlaying();
    key(penAt(m_layout.fire), {0, 0, fireSide, fireSide}, isPlaying ? "FIRE" : "OK",
        sim::Button::Fire);
    ui::Pen pause = penAt(m_layout.pause);
    drawKey(pause, Rect::at({}, smallKey), isPlaying ? "II" : "BACK", true, false);
    if (m_context.host().abilities().fillsScreen) {
        ui::Pen full = penAt(m_layout.fullScreen);
        drawKey(full, Rect::at({}, smallKey), "FULL", true, m_context.settings()->fullScreen);
    }
}

} // namespace pr::player
