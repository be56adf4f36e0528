#include "audio/voice.h"

#include <cmath>
#include <numbers>

namespace pr::audio {
namespace {

/// Pitch and loudness are worked out once for this many samples.
constexpr std::size_t blockSamples = 32;
constexpr double turn = 2 * std::numbers::pi;
constexpr double shortestFade = 0.002;
constexpr double noiseRedraws = 16;

double ratioOf(double semitones) {
    return std::exp2(semitones / 12);
}

/// Rounds off a wave's jump at phase 0, which would otherwise alias audibly.
double softening(double phase, double stride) {
    if (phase < stride) {
        return -std::pow(1 - (phase / stride), 2);
    }
    return phase > 1 - stride ? std::pow(1 - ((1 - phase) / stride), 2) : 0;
}

double pulse(double phase, double stride, double duty) {
    const double fall = phase < duty ? phase + 1 - duty : phase - duty;
    const double raw = (phase < duty ? 1 : -1) + softening(phase, stride) - softening(fall, stride);
    return (raw + 1 - (2 * duty)) / (2 - (2 * duty));
}

double heightOf(Wave wave, double phase, double stride) {
    switch (wave) {
    case Wave::Square:
        return pulse(phase, stride, 0.5);
    case Wave::Pulse:
        return pulse(phase, stride, 0.25);
    case Wave::Triangle:
        return 1 - (4 * std::abs(phase - 0.5));
    case Wave::Saw:
        return (2 * phase) - 1 - softening(phase, stride);
    default:
        return std::sin(turn * phase);
    }
}

double heldLevel(const Track& track, double age) {
    if (age < track.attack) {
        return age / track.attack;
    }
    const double decayed = track.decay > 0 ? std::min(1.0, (age - track.attack) / track.decay) : 1;
    return std::lerp(1.0, track.sustain, decayed);
}

std::size_t lengthOf(const Score& score) {
    return std::ranges::max_element(score.tracks, {},
                                    [](const Track& track) { return track.notes.size(); })
        ->notes.size();
}

} // namespace

Voice::Voice(std::shared_ptr<const Sound> sound, bool loops, int semitones)
    : m_sound(std::move(sound)), m_loops(loops), m_semitones(semitones) {
    if (const auto* score = std::get_if<Score>(m_sound.get())) {
        m_players.resize(score->tracks.size());
    }
}

void Voice::render(std::span<float> out, double tempo) {
    if (const auto* score = std::get_if<Score>(m_sound.get())) {
        renderScore(*score, out, tempo);
    } else {
        renderSamples(std::get<Samples>(*m_sound), out, tempo);
    }
}

void Voice::renderSamples(const Samples& samples, std::span<float> out, double tempo) {
    const double stride = tempo * ratioOf(m_semitones);
    const auto length = static_cast<double>(samples.size());
    for (float& sample : out) {
        m_finished = !m_loops && m_position >= length;
        if (m_finished) {
            return;
        }
        m_position = m_position < length ? m_position : std::fmod(m_position, length);
        const auto index = static_cast<std::size_t>(m_position);
        sample += std::lerp(samples[index], samples[(index + 1) % samples.size()],
                            static_cast<float>(m_position - static_cast<double>(index)));
        m_position += stride;
    }
}

void Voice::renderScore(const Score& score, std::span<float> out, double tempo) {
    while (!out.empty()) {
        const std::span<float> block = out.first(std::min(out.size(), blockSamples));
        out = out.subspan(block.size());
        while (m_position >= static_cast<double>(m_stepsStarted)) {
            startStep(score);
        }
        for (std::size_t track = 0; track < m_players.size(); ++track) {
            renderTrack(score.tracks[track], m_players[track], block);
        }
        m_position += tempo * static_cast<double>(block.size()) / sampleRate / score.stepSeconds;
    }
    m_finished =
        !m_loops && m_stepsStarted > lengthOf(score) &&
        std::ranges::all_of(m_players, [](const Player& player) { return player.level == 0; });
}

void Voice::startStep(const Score& score) {
    const std::size_t step = m_loops ? m_stepsStarted % lengthOf(score) : m_stepsStarted;
    ++m_stepsStarted;
    for (std::size_t index = 0; index < m_players.size(); ++index) {
        const Track& track = score.tracks[index];
        Player& player = m_players[index];
        const int note = m_loops || step < track.notes.size()
                             ? track.notes[step % track.notes.size()]
                             : Track::rest;
        if (note >= 0) {
            player.note = note;
            player.held = true;
            player.age = 0;
        } else if (note == Track::rest && player.held) {
            player.held = false;
            player.releaseRate = player.level / std::max(track.release, shortestFade);
        }
    }
}

void Voice::renderTrack(const Track& track, Player& player, std::span<float> out) {
    const double seconds = static_cast<double>(out.size()) / sampleRate;
    const double from = player.level;
    player.age += seconds;
    player.level = player.held ? heldLevel(track, player.age)
                               : std::max(0.0, from - (player.releaseRate * seconds));
    if (from == 0 && player.level == 0) {
        return;
    }

    constexpr int concertA = 69;
    constexpr double concertHertz = 440;
    constexpr double range = 120;
    const double pitch = player.note - concertA + m_semitones + (track.slide * player.age) +
                         (track.vibrato * std::sin(turn * track.vibratoRate * player.age));
    const double cycles = concertHertz * ratioOf(std::clamp(pitch, -range, range)) / sampleRate;
    const bool isNoise = track.wave == Wave::Noise;
    const double stride = isNoise ? std::min(1.0, cycles * noiseRedraws) : std::min(0.45, cycles);
    const double openness = 1 - std::exp(-turn * track.cutoff / sampleRate);
    const double ramp = (player.level - from) / static_cast<double>(out.size());
    double level = from;
    for (float& sample : out) {
        player.phase += stride;
        if (player.phase >= 1) {
            player.phase -= 1;
            player.noise = m_random.between(-1000, 1000) / 1000.0;
        }
        const double height = isNoise ? player.noise : heightOf(track.wave, player.phase, stride);
        player.filtered += (height - player.filtered) * openness;
        level += ramp;
        sample += static_cast<float>(player.filtered * level * track.volume);
    }
}

} // namespace pr::audio
