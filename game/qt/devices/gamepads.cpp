#include "qt/devices/gamepads.h"

#include <SDL.h>

namespace pr::devices {
namespace {

/// A stick counts as pushed beyond the first and as let go within the second, so that it does not
/// chatter between the two.
constexpr int pushed = 16'000;
constexpr int letGo = 10'000;

int leanOf(int value, int before) {
    const int side = value < 0 ? -1 : 1;
    return std::abs(value) > (side == before ? letGo : pushed) ? side : 0;
}

} // namespace

Gamepads::Buttons Gamepads::Pad::held() const {
    const auto down = [&](int button) { return buttons.contains(button) && buttons.at(button); };
    const auto lean = [&](int axis) { return axes.contains(axis) ? axes.at(axis) : 0; };
    Buttons result;
    const auto set = [&](PadButton button, bool on) { result[static_cast<int>(button)] = on; };
    set(PadButton::Left,
        down(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || lean(SDL_CONTROLLER_AXIS_LEFTX) < 0);
    set(PadButton::Right,
        down(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || lean(SDL_CONTROLLER_AXIS_LEFTX) > 0);
    set(PadButton::Up, down(SDL_CONTROLLER_BUTTON_DPAD_UP) || lean(SDL_CONTROLLER_AXIS_LEFTY) < 0);
    set(PadButton::Down,
        down(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || lean(SDL_CONTROLLER_AXIS_LEFTY) > 0);
    set(PadButton::A, down(SDL_CONTROLLER_BUTTON_A));
    set(PadButton::B, down(SDL_CONTROLLER_BUTTON_B));
    set(PadButton::Other, down(SDL_CONTROLLER_BUTTON_X) || down(SDL_CONTROLLER_BUTTON_Y) ||
                              lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0);
    set(PadButton::Start, down(SDL_CONTROLLER_BUTTON_START));
    return result;
}

Gamepads::Gamepads() : m_sdl(SDL_INIT_GAMECONTROLLER) {}

Gamepads::~Gamepads() {
    for (const auto& [id, pad] : m_pads) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    }
}

std::vector<PadEvent> Gamepads::poll() {
    std::vector<PadEvent> events;
    for (SDL_Event event; m_sdl.isRunning() && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController* controller = SDL_GameControllerOpen(event.cdevice.which)) {
                const char* name = SDL_GameControllerName(controller);
                m_pads[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] = {};
                events.push_back(
                    {.type = PadEvent::Type::Connected, .name = name ? name : "Gamepad"});
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED &&
                   m_pads.erase(event.cdevice.which) > 0) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            events.push_back({PadEvent::Type::Disconnected});
        } else if ((event.type == SDL_CONTROLLERBUTTONDOWN ||
                    event.type == SDL_CONTROLLERBUTTONUP) &&
                   m_pads.contains(event.cbutton.which)) {
            m_pads[event.cbutton.which].buttons[event.cbutton.button] =
                event.type == SDL_CONTROLLERBUTTONDOWN;
        } else if (event.type == SDL_CONTROLLERAXISMOTION && m_pads.contains(event.caxis.which)) {
            int& lean = m_pads[event.caxis.which].axes[event.caxis.axis];
            lean = leanOf(event.caxis.value, lean);
        }
        reportChanges(events);
    }
    return events;
}

void Gamepads::reportChanges(std::vector<PadEvent>& events) {
    Buttons now;
    for (const auto& [id, pad] : m_pads) {
        now |= pad.held();
    }
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (now[index] != m_held[index]) {
            events.push_back({now[index] ? PadEvent::Type::Pressed : PadEvent::Type::Released,
                              static_cast<PadButton>(index)});
        }
    }
    m_held = now;
}

} // namespace pr::devices
