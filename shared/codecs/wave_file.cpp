#include "codecs/wave_file.h"

#include "codecs/sound_kinds.h"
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
        wave.replace(at + 4, 4, asLittleEndian(size));
        at += header + size + (size % 2);
    }
    return wave;
}

} // namespace

struct WaveFile::Data {
    std::string origin;
    std::unique_ptr<Uint8, void (*)(Uint8*)> samples{nullptr, SDL_FreeWAV};
    Uint32 bytes = 0;
    SDL_AudioSpec spec{};

    int frameBytes() const { return SDL_AUDIO_BITSIZE(spec.format) / 8 * spec.channels; }
    Error error(const std::string& cause) const {
        return {origin, "", "not a usable WAV file: " + cause};
    }
};

WaveFile::WaveFile(const SoundFile& file, double& secondsLeft) {
    const auto data = std::make_shared<Data>(Data{file.origin});
    const std::string wave = withTrueSizes(file.bytes);
    Uint8* samples = nullptr;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(wave.data(), static_cast<int>(wave.size())), 1,
                        &data->spec, &samples, &data->bytes)) {
        throw data->error(whatSoundItIs(wave).value_or(SDL_GetError()));
    }
    data->samples.reset(samples);
    if (data->spec.freq < lowestRate || data->spec.freq > highestRate) {
        throw data->error("its sample rate is not from 4,000 to 384,000");
    }
    if (data->spec.channels > mostChannels) {
        throw data->error("it has more than 8 channels");
    }
    if (data->bytes == 0) {
        throw data->error("it holds no sound");
    }
    const double seconds = data->bytes / (1.0 * data->frameBytes() * data->spec.freq);
    if (seconds > secondsLeft) {
        throw data->error("with it the WAV files last longer than the limit of 30 minutes");
    }
    secondsLeft -= seconds;
    m_data = data;
}

bool WaveFile::isStereo() const {
    return m_data->spec.channels > 1;
}

std::vector<float> WaveFile::samples(int sampleRate, int channels) const {
    const SDL_AudioSpec& spec = m_data->spec;
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> converter(
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, channels,
                           sampleRate),
        SDL_FreeAudioStream);
    // SDL's resampler keeps the end of its input back even when it is flushed, so a quarter of a
    // second of silence pushes that out.
    const int frameBytes = m_data->frameBytes();
    const std::vector<std::uint8_t> silence(std::size_t(spec.freq) / 4 * frameBytes, spec.silence);
    if (!converter ||
        SDL_AudioStreamPut(converter.get(), m_data->samples.get(),
                           static_cast<int>(m_data->bytes)) != 0 ||
        SDL_AudioStreamPut(converter.get(), silence.data(), static_cast<int>(silence.size())) !=
            0 ||
        SDL_AudioStreamFlush(converter.get()) != 0) {
        throw m_data->error(SDL_GetError());
    }
    const std::int64_t frames = m_data->bytes / frameBytes;
    std::vector<float> samples(
        channels *
        std::max<std::int64_t>(1, ((frames * sampleRate) + (spec.freq / 2)) / spec.freq));
    SDL_AudioStreamGet(converter.get(), samples.data(),
                       static_cast<int>(std::span(samples).size_bytes()));
    for (float& sample : samples) {
        sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
    }
    return samples;
}

} // namespace pr::io
