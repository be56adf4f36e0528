#pragma once

#include "audio/voice.h"

#include <mutex>

namespace pr::audio {

#ifdef __wasi__
/// A browser's module has one thread, and its C++ library no locks.
struct Mutex {
    void lock() {}
    void unlock() {}
};
#else
using Mutex = std::mutex;
#endif

/// What should be looping. An empty name, or one that the bank lacks, is silence.
struct Loops {
    std::string_view music;
    /// In percent.
    int tempo = 100;
    std::string_view hum;
    /// Keeps the music's place without playing it.
    bool paused = false;
};

/// Mixes what the game asks for into stereo. The game and the audio device call it from their
/// own threads.
class Mixer {
public:
    /// With `musicAsRecorded`, recorded music plays in stereo and keeps its speed.
    void setBank(SoundBank bank, bool musicAsRecorded = false);
    /// From 0 to 1.
    void setVolumes(float music, float effects);
    /// `pan` runs from -1 at the left to 1.
    void play(std::string_view name, float pan = 0, int semitones = 0);
    void setLoops(const Loops& loops);

    /// Left and right in turn. However much is playing, no sample reaches full scale.
    void render(std::span<float> stereo);

private:
    struct Effect {
        Voice voice;
        float pan = 0;
        bool started = false;
    };

    std::shared_ptr<const Sound> find(std::string_view name) const;
    void keepLooping(std::optional<Voice>& voice, std::string_view name) const;
    void add(Voice& voice, float gain, float pan, double tempo, std::span<float> stereo,
             bool inStereo = false);

    Mutex m_mutex;
    SoundBank m_bank;
    float m_musicVolume = 1;
    float m_effectsVolume = 1;
    std::vector<Effect> m_effects;
    std::optional<Voice> m_music;
    std::optional<Voice> m_hum;
    double m_tempo = 1;
    bool m_paused = false;
    bool m_musicAsRecorded = false;
    std::vector<float> m_mono;
    std::vector<float> m_side;
};

} // namespace pr::audio
