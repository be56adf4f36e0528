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

/// As much of that stretch as there is.
template <class Item>
std::span<Item> partOf(std::span<Item> all, std::size_t from, std::size_t count) {
    all = all.subspan(std::min(from, all.size()));
    return all.first(std::min(count, all.size()));
}

} // namespace

struct WaveFile::Data {
    std::string origin;
    std::unique_ptr<Uint8, void (*)(Uint8*)> samples{nullptr, SDL_FreeWAV};
    Uint32 bytes = 0;
    SDL_AudioSpec spec{};

    int frameBytes() const { return SDL_AUDIO_BITSIZE(spec.format) / 8 * spec.channels; }
    std::size_t framesAt(int sampleRate) const {
        const std::int64_t frames = bytes / frameBytes();
        return std::max<std::int64_t>(1, ((frames * sampleRate) + (spec.freq / 2)) / spec.freq);
    }
    Error error(const std::string& cause) const {
        return {origin, "", "not a usable WAV file: " + cause};
    }

    /// Some silence follows the sound.
    std::vector<float> converted(std::span<const Uint8> part, int sampleRate, int channels) const {
        const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> converter(
            SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, channels,
                               sampleRate),
            SDL_FreeAudioStream);
        // SDL's resampler keeps the end of its input back even when it is flushed, so a quarter of
        // a second of silence pushes that out.
        std::vector<Uint8> input(part.begin(), part.end());
        input.resize(part.size() + (std::size_t(spec.freq) / 4 * frameBytes()), spec.silence);
        if (!converter ||
            SDL_AudioStreamPut(converter.get(), input.data(), static_cast<int>(input.size())) !=
                0 ||
            SDL_AudioStreamFlush(converter.get()) != 0) {
            throw error(SDL_GetError());
        }
        const int size = SDL_AudioStreamAvailable(converter.get());
        std::vector<float> result(size / sizeof(float));
        SDL_AudioStreamGet(converter.get(), result.data(), size);
        return result;
    }
};

WaveFile::WaveFile(const SoundFile& file, double& secondsLeft) {
    const auto data = std::make_shared<Data>(Data{file.origin});
    const std::string wave = withTrueSizes(file.bytes);
    Uint8* samples = nullptr;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(wave.data(), static_cast<int>(wave.size())), 1,
                        &data->spec, &samples, &data->bytes)) {
        throw data->error(whatSoundItIs(wave).value_or(
            wave.starts_with("OggS") ? "it is an Ogg file; rename it" : SDL_GetError()));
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
    std::vector<float> all;
    all.reserve(m_data->framesAt(sampleRate) * channels);
    convert(sampleRate, channels, [&](std::span<const float> piece) {
        all.insert(all.end(), piece.begin(), piece.end());
    });
    return all;
}

void WaveFile::convert(int sampleRate, int channels,
                       const std::function<void(std::span<const float>)>& take) const {
    // SDL makes several copies of what it converts, and clicks where it is fed bit by bit. So each
    // piece is converted afresh, with the second before it and the second after it.
    constexpr std::size_t pieceSeconds = 10;
    const std::size_t total = m_data->framesAt(sampleRate) * channels;
    const std::size_t secondIn = std::size_t(m_data->spec.freq) * m_data->frameBytes();
    const std::size_t secondOut = std::size_t(sampleRate) * channels;
    const std::span<const Uint8> all(m_data->samples.get(),
                                     m_data->bytes - (m_data->bytes % m_data->frameBytes()));
    for (std::size_t start = 0; start * secondOut < total; start += pieceSeconds) {
        const std::size_t lead = std::min<std::size_t>(start, 1);
        std::vector<float> piece = m_data->converted(
            partOf(all, (start - lead) * secondIn, (lead + pieceSeconds + 1) * secondIn),
            sampleRate, channels);
        piece.resize((lead * secondOut) +
                     std::min(pieceSeconds * secondOut, total - (start * secondOut)));
        for (float& sample : piece) {
            sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
        }
        take(std::span(piece).subspan(lead * secondOut));
    }
}

} // namespace pr::io
