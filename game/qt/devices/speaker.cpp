#include "qt/devices/speaker.h"

#include <SDL.h>

#include <utility>

namespace pr::devices {

Speaker::Speaker(audio::Mixer& mixer) : m_mixer(mixer) {
    open();
}

Speaker::~Speaker() {
    close();
}

void Speaker::reconnect() {
    const bool isPlaying = isOpen() && SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING;
    // Where there has never been sound, each try would only print the driver's complaints.
    if (!isPlaying && (m_hasPlayed || (m_sdl->isRunning() && SDL_GetNumAudioDevices(0) > 0))) {
        close();
        open();
    }
}

void Speaker::open() {
    // Afresh, since the sound server may have been restarted.
    m_sdl.emplace(SDL_INIT_AUDIO);
    SDL_AudioSpec wanted{};
    wanted.freq = audio::sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 1024;
    wanted.userdata = &m_mixer;
    wanted.callback = [](void* source, Uint8* out, int bytes) {
        static_cast<audio::Mixer*>(source)->render(
            {reinterpret_cast<float*>(out), bytes / sizeof(float)});
    };
    m_device = m_sdl->isRunning() ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (isOpen()) {
        SDL_PauseAudioDevice(m_device, 0);
        m_hasPlayed = true;
    }
}

void Speaker::close() {
    if (isOpen()) {
        SDL_CloseAudioDevice(std::exchange(m_device, 0));
    }
}

} // namespace pr::devices
