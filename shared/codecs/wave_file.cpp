#include "codecs/wave_file.h"

#include "codecs/sound_kinds.h"
#include "codecs/wave_chunks.h"
#include "model/bytes.h"

#include <SDL.h>
#include <soxr.h>

#include <cmath>

namespace pr::io {
namespace {

constexpr int lowestRate = 4000;
constexpr int highestRate = 384'000;
constexpr int mostChannels = 8;

/// SDL allocates whatever a chunk claims, and recorders that stream claim gigabytes.
std::string withTrueSizes(const std::string& wave) {
    std::string mended = wave;
    forEachWaveChunk(wave, [&](const WaveChunk& chunk) {
        mended.replace(chunk.start + chunk.type.size(), 4, asLittleEndian(chunk.content.size()));
    });
    return mended;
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
    all.reserve((m_data->framesAt(sampleRate) + 1) * channels);
    convert(sampleRate, channels, [&](std::span<const float> piece) {
        all.insert(all.end(), piece.begin(), piece.end());
    });
    all.resize(m_data->framesAt(sampleRate) * channels);
    return all;
}

void WaveFile::convert(int sampleRate, int channels,
                       const std::function<void(std::span<const float>)>& take) const {
    constexpr std::size_t pieceFrames = 4096;
    const SDL_AudioSpec& spec = m_data->spec;
    SDL_AudioCVT toFloats;
    if (SDL_BuildAudioCVT(&toFloats, spec.format, spec.channels, spec.freq, AUDIO_F32SYS, channels,
                          spec.freq) < 0) {
        throw m_data->error(SDL_GetError());
    }
    const std::unique_ptr<soxr, void (*)(soxr_t)> resampler(
        soxr_create(spec.freq, sampleRate, channels, nullptr, nullptr, nullptr, nullptr),
        soxr_delete);
    const auto tame = [](float& sample) {
        sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
    };
    std::vector<float> in(pieceFrames * m_data->frameBytes() * toFloats.len_mult / sizeof(float));
    std::vector<float> out(pieceFrames * channels * ((sampleRate / spec.freq) + 1));
    std::span<const Uint8> left(m_data->samples.get(), m_data->bytes);
    for (std::size_t frames = 1, made = 0; frames > 0 || made > 0;
         left = left.subspan(toFloats.len)) {
        frames = std::min(pieceFrames, left.size() / m_data->frameBytes());
        toFloats.buf = reinterpret_cast<Uint8*>(in.data());
        toFloats.len = static_cast<int>(frames) * m_data->frameBytes();
        std::copy_n(left.begin(), toFloats.len, toFloats.buf);
        SDL_ConvertAudio(&toFloats);
        std::for_each_n(in.begin(), frames * channels, tame);
        // A null input makes the resampler give out what it still holds.
        soxr_process(resampler.get(), frames > 0 ? in.data() : nullptr, frames, nullptr, out.data(),
                     out.size() / channels, &made);
        std::for_each_n(out.begin(), made * channels, tame);
        if (made > 0) {
            take(std::span(out).first(made * channels));
        }
    }
}

std::optional<Problem> findCutOffWave(const SoundFile& file) {
    // A program that writes to a pipe cannot go back to fill the length in. It states 0, or a huge
    // number such as 0x7FFFF000 or 0xFFFFFFFF, and its file is whole.
    constexpr std::size_t leastPlaceholder = 1'000'000'000;
    if (file.type != SoundFile::Type::Wave || !file.bytes.starts_with("RIFF")) {
        return std::nullopt;
    }
    std::optional<Problem> warning;
    forEachWaveChunk(file.bytes, [&](const WaveChunk& chunk) {
        if (chunk.type == "data" && chunk.content.size() < chunk.statedBytes &&
            chunk.statedBytes < leastPlaceholder) {
            warning =
                Problem{file.origin, "",
                        "this WAV file is cut off: it has " + std::to_string(chunk.content.size()) +
                            " of the " + std::to_string(chunk.statedBytes) +
                            " bytes of sound that its header states; copy or save it again",
                        Severity::Warning};
        }
    });
    return warning;
}

} // namespace pr::io
