#pragma once

#include "audio/sound.h"
#include "model/random.h"

#include <optional>
#include <span>

namespace pr::editor {

/// A synthesised sound of one track and one or two notes, which sliders can describe in full.
struct SoundEffect {
    audio::Wave wave = audio::Wave::Square;
    /// A MIDI note, and the semitones by which it jumps after a quarter of its length.
    int pitch = 72;
    int jump = 0;
    int length = 200;
    int slide = 0;
    int attack = 2;
    int decay = 200;
    int sustain = 0;
    int vibrato = 0;
    int vibratoRate = 6;
    int cutoff = 12'000;
    int volume = 22;

    /// None for a sound that these fields cannot describe in full.
    static std::optional<SoundEffect> of(const SoundFile& file);
    SoundFile file() const;

    bool operator==(const SoundEffect&) const = default;
};

struct EffectSlider {
    int SoundEffect::* value;
    const char* label;
    const char* unit;
    int min;
    int max;
};

struct EffectPreset {
    const char* name;
    SoundEffect effect;

    /// Another sound of the same sort.
    SoundEffect variation(Random& random) const;
};

std::span<const EffectSlider> effectSliders();
std::span<const EffectPreset> effectPresets();

} // namespace pr::editor
