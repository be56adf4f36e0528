#include "player/fingers.h"

#include <utility>

namespace pr::player {
namespace {

using Phase = PointerEvent::Phase;

constexpr sim::Input fireAlone = sim::Input{}.with(sim::Button::Fire);

int signOf(int value) {
    return int(value > 0) - int(value < 0);
}

/// Along the axes that the mode has. A mode of swipes takes one direction at a time: two would be
/// two turns.
sim::Input directionOf(picture::DevicePoint offset, int least, const sim::Mode& mode) {
    const int across = mode.uses(sim::Button::Left) ? offset.x : 0;
    const int down = mode.uses(sim::Button::Up) ? offset.y : 0;
    const int most = std::max(std::abs(across), std::abs(down));
    if (most < least) {
        return {};
    }
    if (mode.gesture == sim::Gesture::Swipe) {
        return std::abs(across) == most ? sim::towards(across, 0) : sim::towards(0, down);
    }
    return sim::towards(2 * std::abs(across) >= most ? across : 0,
                        2 * std::abs(down) >= most ? down : 0);
}

} // namespace

void Fingers::Pull::add(int distance) {
    owed += distance;
    way = signOf(distance) == signOf(owed) ? signOf(distance) : way;
}

int Fingers::Pull::next(int moved, int slack) {
    constexpr sim::Ticks longestStep = 15;
    constexpr int usualOvershoot = 12;
    owed -= moved;
    // A small overshoot is left uncorrected, or the player would tremble around the finger.
    const bool pulls = std::abs(owed) > (signOf(owed) == way ? slack : slack + usualOvershoot);
    stuckFor = pulls && moved == 0 ? stuckFor + 1 : 0;
    // A player who is stuck at the field's edge drops the rest of the way, and so follows at once
    // when the finger turns back.
    owed = stuckFor > longestStep ? 0 : owed;
    return pulls ? signOf(owed) : 0;
}

bool Fingers::hasOne(Use use) const {
    return std::ranges::any_of(m_fingers,
                               [use](const auto& finger) { return finger.second.use == use; });
}

bool Fingers::isAiming() const {
    return hasOne(Use::Aim);
}

Fingers::Use Fingers::useAt(picture::DevicePoint at, const Playfield& field,
                            const TouchButtons& buttons) const {
    // The player watches the game and not the buttons, so a near miss counts as a press.
    const int slack = buttons.cross.w / 6;
    if (buttons.bomb.contains(at)) {
        return Use::Bomb;
    }
    if (!buttons.cross.empty() && buttons.cross.grown(slack).contains(at)) {
        return Use::Cross;
    }
    if (!buttons.fire.empty() && buttons.fire.grown(slack).contains(at)) {
        return Use::Fire;
    }
    if (field.mode->gesture == sim::Gesture::Aim) {
        return isAiming() ? Use::Nothing : Use::Aim;
    }
    return !buttons.cross.empty()                       ? Use::Nothing
           : field.mode->gesture == sim::Gesture::Swipe ? Use::Swipe
                                                        : Use::Drag;
}

void Fingers::touch(const PointerEvent& event, const Playfield& field,
                    const TouchButtons& buttons) {
    if (event.phase == Phase::Down) {
        if (!hasOne(Use::Drag)) {
            m_pulls = {};
            m_player = field.player;
        }
        m_fingers[event.id] = {useAt(event.at, field, buttons), event.at};
    }
    if (!m_fingers.contains(event.id)) {
        return;
    }
    Finger& finger = m_fingers.at(event.id);
    if (event.phase == Phase::Cancel) {
        finger.use = Use::Nothing;
    } else if (finger.use == Use::Cross && event.phase != Phase::Up) {
        finger.holds =
            directionOf(event.at - buttons.cross.centre(), buttons.cross.w / 12, *field.mode);
    } else if (finger.use == Use::Fire) {
        finger.holds = fireAlone;
    } else if (finger.use == Use::Bomb) {
        finger.holds = sim::Input{}.with(sim::Button::Bomb);
    } else if (finger.use == Use::Drag) {
        drag(finger, event.at, field);
    } else if (finger.use == Use::Swipe) {
        swipe(finger, event.at, field);
    } else if (finger.use == Use::Aim) {
        aim(event, field);
    }
    if (event.phase == Phase::Down && finger.use != Use::Swipe) {
        m_latched.buttons |= finger.holds.buttons;
    } else if (event.phase == Phase::Up || event.phase == Phase::Cancel) {
        m_fingers.erase(event.id);
    }
}

void Fingers::drag(Finger& finger, picture::DevicePoint to, const Playfield& field) {
    const Point way =
        field.anchor.toScene(to) - field.anchor.toScene(std::exchange(finger.from, to));
    m_pulls[0].add(way.x);
    m_pulls[1].add(way.y);
    finger.holds = field.mode->uses(sim::Button::Fire) ? fireAlone : sim::Input{};
}

/// A finger may draw several turns without being lifted.
void Fingers::swipe(Finger& finger, picture::DevicePoint to, const Playfield& field) {
    constexpr double stroke = 16;
    const sim::Input way =
        directionOf(to - finger.from, static_cast<int>(stroke * field.density), *field.mode);
    if (way != sim::Input{}) {
        finger.from = to;
        if (std::exchange(finger.holds, way) != way) {
            m_swipes.insert(m_swipes.end(), {way, {}});
        }
    }
}

/// Aiming below the player calls the shot off, since there is nothing to hit there.
void Fingers::aim(const PointerEvent& event, const Playfield& field) {
    const Point at = field.anchor.toScene(event.at);
    m_isCallingOff = at.y > field.player.y;
    if (!m_isCallingOff) {
        m_latched = m_latched.pointingAt(at, field.size);
        m_latched.buttons |= event.phase == Phase::Up ? fireAlone.buttons : 0;
    }
}

sim::Input Fingers::held() const {
    sim::Input all;
    for (const auto& [id, finger] : m_fingers) {
        all.buttons |= finger.use == Use::Swipe ? 0 : finger.holds.buttons;
    }
    return all;
}

sim::Input Fingers::take(const Playfield& field) {
    sim::Input input = std::exchange(m_latched, {});
    input.buttons |= held().buttons;
    if (!m_swipes.empty()) {
        input.buttons |= m_swipes.front().buttons;
        m_swipes.pop_front();
    }
    if (hasOne(Use::Drag)) {
        const Point moved = field.player - std::exchange(m_player, field.player);
        const int across = m_pulls[0].next(moved.x, field.mode->dragSlack);
        const int down = m_pulls[1].next(moved.y, field.mode->dragSlack);
        input.buttons |= directionOf({across, down}, 1, *field.mode).buttons;
    }
    return input;
}

} // namespace pr::player
