#include "qt/devices/sdl_subsystem.h"

#include <SDL.h>

namespace pr::devices {

SdlSubsystem::SdlSubsystem(std::uint32_t part) : m_part(part) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window here, so it would take the game for one in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    m_isRunning = SDL_InitSubSystem(part) == 0;
}

SdlSubsystem::~SdlSubsystem() {
    if (m_isRunning) {
        SDL_QuitSubSystem(m_part);
    }
}

} // namespace pr::devices
