#include "devices/speaker.h"

#include <SDL.h>

namespace pr::devices {

Speaker::Speaker(audio::Mixer& mixer) : m_sdl(SDL_INIT_AUDIO) {
    SDL_AudioSpec wanted{};
    wanted.freq = audio::sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 1024;
    wanted.userdata = &mixer;
    wanted.callback = [](void* source, Uint8* out, int bytes) {
        static_cast<audio::Mixer*>(source)->render(
            {reinterpret_cast<float*>(out), bytes / sizeof(float)});
    };
    m_device = m_sdl.isRunning() ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (isOpen()) {
        SDL_PauseAudioDevice(m_device, 0);
    }
}

Speaker::~Speaker() {
    if (isOpen()) {
        SDL_CloseAudioDevice(m_device);
    }
}

} // namespace pr::devices
