#include "player/sounds.h"

namespace pr::player {

void playSounds(audio::Mixer& mixer, const sim::Events& events, Size scene) {
    constexpr float widestPan = 0.6F;
    const float halfWidth = static_cast<float>(scene.w) / 2;
    for (const sim::Event& event : events) {
        if (const auto* heard = std::get_if<sim::event::Sound>(&event)) {
            const float side =
                heard->x ? (static_cast<float>(*heard->x) - halfWidth) / halfWidth : 0;
            mixer.play(heard->name, widestPan * std::clamp(side, -1.0F, 1.0F), heard->semitones);
        }
    }
}

void setVolumes(audio::Mixer& mixer, const store::Preferences& preferences) {
    const auto loudness = [&](int volume) {
        const float share = preferences.muted ? 0 : static_cast<float>(volume) / store::fullVolume;
        return share * share;
    };
    mixer.setVolumes(loudness(preferences.musicVolume), loudness(preferences.effectsVolume));
}

} // namespace pr::player
