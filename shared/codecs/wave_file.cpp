#include "codecs/wave_file.h"

#include "model/bytes.h"

#include <SDL.h>

#include <cmath>
#include <span>

namespace pr::io {
namespace {

constexpr int lowestRate = 4000;
constexpr int highestRate = 384'000;
constexpr int mostChannels = 8;

/// SDL allocates whatever a chunk claims, and recorders that stream claim gigabytes.
std::string withTrueSizes(std::string wave) {
    constexpr std::size_t firstChunk = 12;
    constexpr std::size_t header = 8;
    for (std::size_t at = firstChunk; at + header <= wave.size();) {
        const auto size = std::min<std::size_t>(
            littleEndian(std::string_view(wave).substr(at + 4, 4)), wave.size() - at - header);
        for (std::size_t byte = 0; byte < 4; ++byte) {
            wave[at + 4 + byte] = static_cast<char>(size >> (8 * byte));
        }
        at += header + size + (size % 2);
    }
    return wave;
}

} // namespace

WaveFile::WaveFile(const SoundFile& file, double& secondsLeft)
    : m_origin(file.origin), m_data(nullptr, SDL_FreeWAV) {
    const std::string wave = withTrueSizes(file.bytes);
    SDL_AudioSpec spec;
    Uint8* data = nullptr;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(wave.data(), static_cast<int>(wave.size())), 1, &spec,
                        &data, &m_bytes)) {
        throw error(SDL_GetError());
    }
    m_data.reset(data);
    m_format = spec.format;
    m_channels = spec.channels;
    m_rate = spec.freq;
    m_silence = spec.silence;
    if (m_rate < lowestRate || m_rate > highestRate) {
        throw error("its sample rate is not from 4,000 to 384,000");
    }
    if (m_channels > mostChannels) {
        throw error("it has more than 8 channels");
    }
    const double seconds = m_bytes / (SDL_AUDIO_BITSIZE(m_format) / 8.0 * m_channels * m_rate);
    if (m_bytes == 0) {
        throw error("it holds no sound");
    }
    if (seconds > secondsLeft) {
        throw error("with it the WAV files last longer than the limit of 30 minutes");
    }
    secondsLeft -= seconds;
}

std::vector<float> WaveFile::samples(int sampleRate) const {
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> converter(
        SDL_NewAudioStream(m_format, m_channels, m_rate, AUDIO_F32SYS, 1, sampleRate),
        SDL_FreeAudioStream);
    // SDL's resampler keeps the end of its input back even when it is flushed, so a quarter of a
    // second of silence pushes that out.
    const int frameBytes = SDL_AUDIO_BITSIZE(m_format) / 8 * m_channels;
    const std::vector<std::uint8_t> silence(std::size_t(m_rate) / 4 * frameBytes, m_silence);
    if (!converter ||
        SDL_AudioStreamPut(converter.get(), m_data.get(), static_cast<int>(m_bytes)) != 0 ||
        SDL_AudioStreamPut(converter.get(), silence.data(), static_cast<int>(silence.size())) !=
            0 ||
        SDL_AudioStreamFlush(converter.get()) != 0) {
        throw error(SDL_GetError());
    }
    const std::int64_t frames = m_bytes / frameBytes;
    std::vector<float> samples(
        std::max<std::int64_t>(1, ((frames * sampleRate) + (m_rate / 2)) / m_rate));
    SDL_AudioStreamGet(converter.get(), samples.data(),
                       static_cast<int>(std::span(samples).size_bytes()));
    for (float& sample : samples) {
        sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
    }
    return samples;
}

Error WaveFile::error(const std::string& cause) const {
    return {m_origin, "", "not a usable WAV file: " + cause};
}

} // namespace pr::io
