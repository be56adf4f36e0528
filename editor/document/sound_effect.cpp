#include "document/sound_effect.h"

#include "formats/json.h"
#include "model/versions.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pr::editor {

namespace {

constexpr int stepsInEffect = 4;

std::string noteName(int note) {
    const Names names = split("C C# D D# E F F# G G# A A# B", ' ');
    return names[note % 12] + std::to_string((note / 12) - 1);
}

bool isWithinSliders(const SoundEffect& effect) {
    return std::ranges::all_of(effectSliders(), [&](const EffectSlider& slider) {
        return effect.*slider.value >= slider.min && effect.*slider.value <= slider.max;
    });
}

} // namespace

std::optional<SoundEffect> SoundEffect::of(const SoundFile& file) {
    Problems problems;
    const audio::SoundBank bank = file.type == SoundFile::Type::Synth
                                      ? audio::decode({{"", file}}, problems)
                                      : audio::SoundBank();
    if (bank.empty() || !problems.empty()) {
        return std::nullopt;
    }
    const auto& score = std::get<audio::Score>(*bank.begin()->second);
    const audio::Track& track = score.tracks.front();
    const std::vector<int>& notes = track.notes;
    if (score.tracks.size() > 1 || notes.size() != stepsInEffect || notes[0] < 0 ||
        notes[1] == audio::Track::rest || notes[2] != audio::Track::hold ||
        notes[3] != audio::Track::hold) {
        return std::nullopt;
    }
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    const SoundEffect effect{track.wave,
                             notes[0],
                             notes[1] < 0 ? 0 : notes[1] - notes[0],
                             whole(score.stepSeconds * stepsInEffect * 1000),
                             whole(track.slide),
                             whole(track.attack * 1000),
                             whole(track.decay * 1000),
                             whole(track.sustain * 100),
                             whole(track.vibrato),
                             whole(track.vibratoRate),
                             whole(track.cutoff),
                             whole(track.volume * 100)};
    return isWithinSliders(effect) ? std::optional(effect) : std::nullopt;
}

SoundFile SoundEffect::file() const {
    const Object track{
        {"wave", audio::waveNames()[static_cast<int>(wave)]},
        {"volume", volume},
        {"attack", attack},
        {"decay", decay},
        {"sustain", sustain},
        {"slide", slide},
        {"vibrato", vibrato},
        {"vibrato_rate", vibratoRate},
        {"cutoff", cutoff},
        {"notes", noteName(pitch) + ' ' + (jump == 0 ? "-" : noteName(pitch + jump)) + " - -"}};
    return {SoundFile::Type::Synth, io::writeJson(Object{{"format", firstFormat},
                                                         {"step", double(length) / stepsInEffect},
                                                         {"tracks", List{Value(track)}}})};
}

SoundEffect EffectPreset::variation(Random& random) const {
    SoundEffect varied = effect;
    varied.pitch += random.between(-6, 6);
    const int stretch = random.between(70, 140);
    varied.length = varied.length * stretch / 100;
    varied.decay = varied.decay * stretch / 100;
    varied.slide = varied.slide * random.between(60, 140) / 100;
    varied.cutoff = varied.cutoff * random.between(60, 140) / 100;
    return varied;
}

std::span<const EffectSlider> effectSliders() {
    static constexpr std::array<EffectSlider, 11> sliders{
        {{&SoundEffect::pitch, "Pitch", "", 24, 107},
         {&SoundEffect::jump, "Jump", "semitones", -12, 12},
         {&SoundEffect::slide, "Slide", "semitones/s", -400, 400},
         {&SoundEffect::length, "Length", "ms", 20, 2000},
         {&SoundEffect::attack, "Fade in", "ms", 0, 500},
         {&SoundEffect::decay, "Fade out", "ms", 0, 2000},
         {&SoundEffect::sustain, "Fades to", "%", 0, 100},
         {&SoundEffect::vibrato, "Wobble", "semitones", 0, 12},
         {&SoundEffect::vibratoRate, "Wobble rate", "Hz", 0, 60},
         {&SoundEffect::cutoff, "Brightness", "Hz", 100, 20'000},
         {&SoundEffect::volume, "Volume", "%", 0, 100}}};
    return sliders;
}

std::span<const EffectPreset> effectPresets() {
    using enum audio::Wave;
    static constexpr std::array<EffectPreset, 8> presets{
        {{"Laser", {.wave = Saw, .pitch = 91, .length = 180, .slide = -190, .decay = 180}},
         {"Explosion",
          {.wave = Noise,
           .pitch = 62,
           .length = 640,
           .slide = -36,
           .decay = 640,
           .cutoff = 3000,
           .volume = 40}},
         {"Hit",
          {.wave = Noise, .pitch = 82, .length = 110, .slide = -200, .decay = 110, .volume = 30}},
         {"Coin", {.pitch = 83, .jump = 5, .length = 300, .decay = 230, .volume = 16}},
         {"Power-up",
          {.wave = Pulse,
           .pitch = 62,
           .length = 480,
           .slide = 52,
           .decay = 480,
           .sustain = 30,
           .vibrato = 2,
           .vibratoRate = 16}},
         {"Jump", {.pitch = 58, .length = 200, .slide = 90, .cutoff = 4000}},
         {"Blip",
          {.wave = Triangle, .pitch = 81, .length = 60, .decay = 70, .sustain = 40, .volume = 30}},
         {"Alarm",
          {.wave = Pulse,
           .pitch = 76,
           .length = 900,
           .sustain = 80,
           .vibrato = 4,
           .vibratoRate = 5,
           .cutoff = 3500,
           .volume = 14}}}};
    return presets;
}

} // namespace pr::editor
