#include "audio/voice.h"

#include <cmath>
#include <numbers>
#include <utility>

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
        return;
    }
    if (const auto* compressed = std::get_if<Compressed>(m_sound.get())) {
        m_stream.emplace(compressed->bytes);
    }
    m_from = nextFrame();
    m_to = nextFrame();
}

void Voice::render(std::span<float> out, double tempo, std::span<float> side) {
    if (const auto* score = std::get_if<Score>(m_sound.get())) {
        renderScore(*score, out, tempo);
    } else {
        renderRecording(out, side, tempo);
    }
}

std::optional<Voice::Frame> Voice::nextFrame() {
    constexpr std::size_t framesAtOnce = 1024;
    if (m_stream) {
        for (int tries = m_loops ? 2 : 1; m_next == m_decoded.size() && tries > 0; --tries) {
            m_decoded.resize(framesAtOnce);
            m_decoded.resize(m_stream->read(m_decoded));
            m_next = 0;
            if (m_decoded.empty() && m_loops) {
                m_stream->rewind();
            }
        }
        const auto heard = [](float sample) {
            return std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
        };
        return m_decoded.empty() ? std::nullopt
                                 : std::optional(Frame{heard(m_decoded[m_next][0]),
                                                       heard(m_decoded[m_next++][1])});
    }
    const auto* stereo = std::get_if<StereoSamples>(m_sound.get());
    const Samples& samples = stereo ? stereo->both : std::get<Samples>(*m_sound);
    const std::size_t channels = stereo ? 2 : 1;
    m_next = m_loops && m_next + channels > samples.size() ? 0 : m_next;
    if (m_next + channels > samples.size()) {
        return std::nullopt;
    }
    m_next += channels;
    return Frame{samples[m_next - channels], samples[m_next - 1]};
}

void Voice::renderRecording(std::span<float> out, std::span<float> side, double tempo) {
    const double stride = tempo * ratioOf(m_semitones) *
                          (m_stream ? m_stream->sampleRate() : sampleRate) / sampleRate;
    for (std::size_t index = 0; index < out.size() && m_from; ++index) {
        const Frame to = m_to.value_or(Frame{});
        const float left = std::lerp((*m_from)[0], to[0], static_cast<float>(m_position));
        const float right = std::lerp((*m_from)[1], to[1], static_cast<float>(m_position));
        out[index] += (left + right) / 2;
        if (!side.empty()) {
            side[index] += (left - right) / 2;
        }
        for (m_position += stride; m_position >= 1 && m_from; m_position -= 1) {
            m_from = std::exchange(m_to, m_to ? nextFrame() : std::nullopt);
        }
    }
    m_finished = !m_from;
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
