#pragma once

#include "audio/mixer.h"
#include "qt/devices/sdl_subsystem.h"

#include <optional>

namespace pr::devices {

/// Plays a mixer's output. With no audio device it does nothing.
class Speaker {
public:
    explicit Speaker(audio::Mixer& mixer);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    bool isOpen() const { return m_device != 0; }

    /// Opens the device anew if it has been lost, or if one has appeared. To be called now and
    /// then.
    void reconnect();

private:
    void open();
    void close();

    audio::Mixer& m_mixer;
    std::optional<SdlSubsystem> m_sdl;
    std::uint32_t m_device = 0;
    bool m_hasPlayed = false;
};

} // namespace pr::devices
