#include "audio/mixer.h"

#include <cmath>

namespace pr::audio {
namespace {

constexpr std::size_t mostEffects = 16;

/// Leaves quiet sound alone, and bends the rest towards a ceiling below full scale.
float limited(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.35F;
    const float over = std::abs(sample) - knee;
    return over <= 0 ? sample : std::copysign(knee + (room * std::tanh(over / room)), sample);
}

} // namespace

void Mixer::setBank(SoundBank bank, bool musicAsRecorded) {
    const std::lock_guard lock(m_mutex);
    m_bank = std::move(bank);
    m_musicAsRecorded = musicAsRecorded;
}

void Mixer::setVolumes(float music, float effects) {
    const std::lock_guard lock(m_mutex);
    m_musicVolume = music;
    m_effectsVolume = effects;
}

std::shared_ptr<const Sound> Mixer::find(std::string_view name) const {
    const auto found = m_bank.find(name);
    return found == m_bank.end() ? nullptr : found->second;
}

void Mixer::play(std::string_view name, float pan, int semitones) {
    const std::lock_guard lock(m_mutex);
    const auto sound = find(name);
    // Twice at the same instant would only be louder.
    const auto isTwin = [&](const Effect& effect) {
        return !effect.started && effect.voice.plays(sound.get());
    };
    if (!sound || std::ranges::any_of(m_effects, isTwin)) {
        return;
    }
    if (m_effects.size() == mostEffects) {
        m_effects.erase(m_effects.begin());
    }
    m_effects.push_back({Voice(sound, false, semitones), pan});
}

void Mixer::keepLooping(std::optional<Voice>& voice, std::string_view name) const {
    if (const auto sound = find(name); !sound) {
        voice.reset();
    } else if (!voice || !voice->plays(sound.get())) {
        voice.emplace(sound, true);
    }
}

void Mixer::setLoops(const Loops& loops) {
    const std::lock_guard lock(m_mutex);
    keepLooping(m_music, loops.music);
    keepLooping(m_hum, loops.hum);
    m_tempo = loops.tempo / 100.0;
    m_paused = loops.paused;
}

void Mixer::add(Voice& voice, float gain, float pan, double tempo, std::span<float> stereo,
                bool inStereo) {
    m_mono.assign(stereo.size() / 2, 0);
    m_side.assign(m_mono.size(), 0);
    voice.render(m_mono, tempo, inStereo ? std::span(m_side) : std::span<float>());
    const float left = gain * std::min(1.0F, 1 - pan);
    const float right = gain * std::min(1.0F, 1 + pan);
    for (std::size_t index = 0; index < m_mono.size(); ++index) {
        stereo[2 * index] += (m_mono[index] + m_side[index]) * left;
        stereo[(2 * index) + 1] += (m_mono[index] - m_side[index]) * right;
    }
}

void Mixer::render(std::span<float> stereo) {
    const std::lock_guard lock(m_mutex);
    std::ranges::fill(stereo, 0.0F);
    if (m_music && !m_paused) {
        const bool asRecorded = m_musicAsRecorded && m_music->isRecording();
        add(*m_music, m_musicVolume, 0, asRecorded ? 1 : m_tempo, stereo, asRecorded);
    }
    if (m_hum && !m_paused) {
        add(*m_hum, m_effectsVolume, 0, 1, stereo);
    }
    for (Effect& effect : m_effects) {
        effect.started = true;
        add(effect.voice, m_effectsVolume, effect.pan, 1, stereo);
    }
    std::erase_if(m_effects, [](const Effect& effect) { return effect.voice.finished(); });
    std::ranges::transform(stereo, stereo.begin(), limited);
}

} // namespace pr::audio
