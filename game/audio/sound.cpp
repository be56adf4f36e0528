#include "audio/sound.h"

#include "io/json.h"
#include "model/node.h"

#include <QtEndian>
#include <SDL.h>

#include <cmath>
#include <sstream>

namespace pr::audio {
namespace {

constexpr std::size_t mostTracks = 8;
/// Of all WAV files together.
constexpr double longestWaveSeconds = 30 * 60;
constexpr int lowestRate = 4000;
constexpr int highestRate = 384'000;

std::optional<int> noteNumber(std::string_view token) {
    if (token == "-" || token == ".") {
        return token == "-" ? Track::hold : Track::rest;
    }
    const std::size_t letter = std::string_view("C_D_EF_G_A_B").find(token.front());
    const std::string_view accidental = token.substr(1, token.size() - 2);
    if (token.size() < 2 || letter == std::string_view::npos || token.front() == '_' ||
        token.back() < '0' || token.back() > '8' ||
        !(accidental.empty() || accidental == "#" || accidental == "b")) {
        return std::nullopt;
    }
    return (12 * (token.back() - '0' + 1)) + static_cast<int>(letter) + int(accidental == "#") -
           int(accidental == "b");
}

std::vector<int> readNotes(const Node& node) {
    std::vector<int> notes;
    for (const Node& line : node.value().is<List>() ? node.items() : std::vector{node}) {
        std::istringstream tokens(line.text());
        for (std::string token; tokens >> token;) {
            if (const auto note = noteNumber(token)) {
                notes.push_back(*note);
            } else if (token != "|") {
                line.fail(inQuotes(token) + " is not a note such as C4 or F#3, nor - or .");
            }
        }
    }
    if (notes.empty()) {
        node.fail("a track needs at least one note");
    }
    return notes;
}

Track readTrack(const Node& node, Problems& warnings) {
    Names known{"wave", "notes"};
    const auto number = [&](const char* key, double fallback, double min, double max) {
        known.emplace_back(key);
        const auto member = node.find(key);
        return member ? member->number(min, max) : fallback;
    };
    Track track{static_cast<Wave>(
                    node["wave"].choice({"square", "pulse", "triangle", "saw", "sine", "noise"})),
                number("volume", 30, 0, 100) / 100,
                number("attack", 2, 0, 10'000) / 1000,
                number("decay", 0, 0, 10'000) / 1000,
                number("sustain", 100, 0, 100) / 100,
                number("release", 20, 0, 10'000) / 1000,
                number("slide", 0, -2000, 2000),
                number("vibrato", 0, 0, 24),
                number("vibrato_rate", 6, 0, 100),
                number("cutoff", 20'000, 20, 20'000),
                readNotes(node["notes"])};
    node.unknownMembers(known, warnings);
    return track;
}

Score readScore(const SoundFile& file, Problems& warnings) {
    const Value value = io::parseJson(file.bytes, file.origin);
    const Node root(value, file.origin);
    root.requireFormat();
    root.unknownMembers({"format", "step", "tracks"}, warnings);
    Score score{root["step"].number(5, 2000) / 1000};
    for (const Node& track : root["tracks"].items()) {
        score.tracks.push_back(readTrack(track, warnings));
    }
    if (score.tracks.empty() || score.tracks.size() > mostTracks) {
        root["tracks"].fail("a sound has from 1 to " + std::to_string(mostTracks) + " tracks");
    }
    return score;
}

/// SDL allocates whatever a chunk claims, and recorders that stream claim gigabytes.
std::string withTrueSizes(std::string wave) {
    constexpr std::size_t firstChunk = 12;
    constexpr std::size_t header = 8;
    for (std::size_t at = firstChunk; at + header <= wave.size();) {
        char* field = &wave[at + 4];
        const auto size =
            std::min<std::size_t>(qFromLittleEndian<quint32>(field), wave.size() - at - header);
        qToLittleEndian(static_cast<quint32>(size), field);
        at += header + size + (size % 2);
    }
    return wave;
}

Samples readWave(const SoundFile& file, double& secondsLeft) {
    const std::string wave = withTrueSizes(file.bytes);
    const auto fail = [&](const std::string& cause) {
        return Error(file.origin, "", "not a usable WAV file: " + cause);
    };
    SDL_AudioSpec spec;
    Uint8* data = nullptr;
    Uint32 length = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(wave.data(), static_cast<int>(wave.size())), 1, &spec,
                        &data, &length)) {
        throw fail(SDL_GetError());
    }
    const std::unique_ptr<Uint8, void (*)(Uint8*)> owner(data, SDL_FreeWAV);
    const double bytesPerSecond = SDL_AUDIO_BITSIZE(spec.format) / 8.0 * spec.channels * spec.freq;
    if (spec.freq < lowestRate || spec.freq > highestRate) {
        throw fail("its sample rate is not from 4,000 to 384,000");
    }
    if (length / bytesPerSecond > secondsLeft) {
        throw fail("with it the WAV files last longer than the limit of 30 minutes");
    }
    secondsLeft -= length / bytesPerSecond;
    const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> converter(
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, 1, sampleRate),
        SDL_FreeAudioStream);
    if (!converter || SDL_AudioStreamPut(converter.get(), data, static_cast<int>(length)) != 0 ||
        SDL_AudioStreamFlush(converter.get()) != 0) {
        throw fail(SDL_GetError());
    }
    const int bytes = SDL_AudioStreamAvailable(converter.get());
    Samples samples(bytes / sizeof(float));
    if (samples.empty()) {
        throw fail("it holds no sound");
    }
    SDL_AudioStreamGet(converter.get(), samples.data(), bytes);
    for (float& sample : samples) {
        sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
    }
    return samples;
}

} // namespace

SoundBank decode(const ByName<SoundFile>& files, Problems& problems) {
    SoundBank bank;
    double secondsLeft = longestWaveSeconds;
    for (const auto& entry : files) {
        attempt(problems, [&] {
            const SoundFile& file = entry.second;
            bank[entry.first] = file.type == SoundFile::Type::Wave
                                    ? std::make_shared<Sound>(readWave(file, secondsLeft))
                                    : std::make_shared<Sound>(readScore(file, problems));
        });
    }
    return bank;
}

} // namespace pr::audio
