#pragma once

#include "audio/mixer.h"
#include "devices/sdl_subsystem.h"

namespace pr::devices {

/// Plays a mixer's output. With no audio device it does nothing.
class Speaker {
public:
    explicit Speaker(audio::Mixer& mixer);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    bool isOpen() const { return m_device != 0; }

private:
    SdlSubsystem m_sdl;
    std::uint32_t m_device = 0;
};

} // namespace pr::devices
