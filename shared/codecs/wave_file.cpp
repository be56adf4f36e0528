#include "codecs/wave_file.h"

#include "codecs/sound_kinds.h"

#include <sndfile.hh>
#include <soxr.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

namespace pr::io {
namespace {

constexpr int lowestRate = 4000;
constexpr int highestRate = 384'000;
constexpr int mostChannels = 8;

/// A sound in memory, open for libsndfile.
struct OpenWave {
    explicit OpenWave(std::string_view all) : bytes(all) {}

    static OpenWave& of(void* self) { return *static_cast<OpenWave*>(self); }

    std::string_view bytes;
    sf_count_t at = 0;
    SF_VIRTUAL_IO calls{
        .get_filelen = [](void* self) -> sf_count_t { return std::ssize(of(self).bytes); },
        .seek = [](sf_count_t offset, int from, void* self) -> sf_count_t {
            const sf_count_t size = std::ssize(of(self).bytes);
            offset += from == SEEK_SET ? 0 : from == SEEK_CUR ? of(self).at : size;
            return of(self).at = std::clamp<sf_count_t>(offset, 0, size);
        },
        .read = [](void* to, sf_count_t count, void* self) -> sf_count_t {
            count = sf_count_t(of(self).bytes.copy(static_cast<char*>(to), count, of(self).at));
            of(self).at += count;
            return count;
        },
        .tell = [](void* self) { return of(self).at; }};
    SndfileHandle sound{calls, this};
};

/// Any channels after the first two go to both sides.
float mixedFor(std::span<const float> frame, std::size_t side, int sides) {
    const std::size_t own = sides == 1 ? 0 : std::min<std::size_t>(2, frame.size());
    const float sum = std::reduce(frame.begin() + std::ptrdiff_t(own), frame.end(),
                                  own == 0 ? 0 : frame[side % own]);
    const float mean = sum / static_cast<float>(frame.size() - (own == 2 ? 1 : 0));
    return std::isfinite(mean) ? std::clamp(mean, -1.0F, 1.0F) : 0;
}

} // namespace

WaveFile::WaveFile(const SoundFile& file, double& secondsLeft) : m_bytes(file.bytes) {
    const OpenWave wave(m_bytes);
    const SndfileHandle& sound = wave.sound;
    const auto require = [&](bool holds, const std::string& cause) {
        if (!holds) {
            throw Error(file.origin, "", "not a usable WAV file: " + cause);
        }
    };
    // The library reads more kinds of sound on some systems than on others.
    const int kind = sound.format() & SF_FORMAT_TYPEMASK;
    require(kind != SF_FORMAT_OGG, "it is an Ogg file; rename it");
    require(kind == SF_FORMAT_WAV || kind == SF_FORMAT_WAVEX || kind == SF_FORMAT_RF64,
            whatSoundItIs(m_bytes).value_or(kind == 0 ? sound.strError()
                                                      : "it is another kind of sound"));
    require(sound.samplerate() >= lowestRate && sound.samplerate() <= highestRate,
            "its sample rate is not from 4,000 to 384,000");
    require(sound.channels() <= mostChannels, "it has more than 8 channels");
    require(sound.frames() > 0, "it holds no sound");
    const double seconds = static_cast<double>(sound.frames()) / sound.samplerate();
    require(seconds <= secondsLeft,
            "with it the WAV files last longer than the limit of 30 minutes");
    secondsLeft -= seconds;
}

bool WaveFile::isStereo() const {
    return OpenWave(m_bytes).sound.channels() > 1;
}

std::vector<float> WaveFile::samples(int sampleRate, int channels) const {
    const OpenWave wave(m_bytes);
    const std::int64_t ownRate = wave.sound.samplerate();
    const std::int64_t frames =
        std::max<std::int64_t>(1, ((wave.sound.frames() * sampleRate) + (ownRate / 2)) / ownRate);
    std::vector<float> all;
    all.reserve((frames + 1) * channels);
    convert(sampleRate, channels, [&](std::span<const float> piece) {
        all.insert(all.end(), piece.begin(), piece.end());
    });
    all.resize(frames * channels);
    return all;
}

void WaveFile::convert(int sampleRate, int channels,
                       const std::function<void(std::span<const float>)>& take) const {
    constexpr std::size_t pieceFrames = 4096;
    OpenWave wave(m_bytes);
    const std::size_t own = wave.sound.channels();
    const std::unique_ptr<soxr, void (*)(soxr_t)> resampler(
        soxr_create(wave.sound.samplerate(), sampleRate, channels, nullptr, nullptr, nullptr,
                    nullptr),
        soxr_delete);
    std::vector<float> read(pieceFrames * own);
    std::vector<float> mixed(pieceFrames * channels);
    std::vector<float> out(mixed.size() * ((sampleRate / lowestRate) + 1));
    for (std::size_t frames = 1, made = 0; frames > 0 || made > 0;) {
        frames = wave.sound.readf(read.data(), pieceFrames);
        for (std::size_t at = 0; at < frames * channels; ++at) {
            mixed[at] = mixedFor(std::span(read).subspan(at / channels * own, own), at % channels,
                                 channels);
        }
        // No input tells it to give out the rest.
        soxr_process(resampler.get(), frames > 0 ? mixed.data() : nullptr, frames, nullptr,
                     out.data(), out.size() / channels, &made);
        const std::span piece = std::span(out).first(made * channels);
        std::ranges::for_each(piece,
                              [](float& sample) { sample = std::clamp(sample, -1.0F, 1.0F); });
        if (made > 0) {
            take(piece);
        }
    }
}

} // namespace pr::io
