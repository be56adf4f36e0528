#include "audio/sound.h"

#include "codecs/vorbis_stream.h"
#include "codecs/wave_file.h"
#include "formats/json.h"
#include "model/limits.h"
#include "model/node.h"

#include <algorithm>
#include <cctype>

namespace pr::audio {
namespace {

constexpr std::size_t mostTracks = 8;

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
        std::string text = line.text();
        std::ranges::replace_if(
            text, [](unsigned char letter) { return std::isspace(letter) != 0; }, ' ');
        for (const std::string& token : split(text, ' ')) {
            if (token.empty()) {
                continue;
            }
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
    const auto number = [&](const char* key, double fallback, double min, double max) {
        const auto member = node.find(key);
        return member ? member->number(min, max) : fallback;
    };
    Track track{static_cast<Wave>(node["wave"].choice(waveNames())),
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
    node.unknownMembers(trackKeys(), warnings);
    return track;
}

Score readScore(const SoundFile& file, Problems& warnings) {
    const Value value = io::parseJson(file.bytes, file.origin);
    const Node root(value, file.origin);
    root.requireFormat();
    root.unknownMembers(scoreKeys(), warnings);
    Score score{root["step"].number(5, 2000) / 1000};
    for (const Node& track : root["tracks"].items()) {
        score.tracks.push_back(readTrack(track, warnings));
    }
    if (score.tracks.empty() || score.tracks.size() > mostTracks) {
        root["tracks"].fail("a sound has from 1 to " + std::to_string(mostTracks) + " tracks");
    }
    return score;
}

template <class ReadWave>
SoundBank readAll(const ByName<SoundFile>& files, Problems& problems, const ReadWave& readWave) {
    SoundBank bank;
    double secondsLeft = limits::waveSeconds;
    for (const auto& entry : files) {
        attempt(problems, [&] {
            const SoundFile& file = entry.second;
            if (file.type == SoundFile::Type::Vorbis) {
                io::checkVorbis(file);
            }
            bank[entry.first] = std::make_shared<Sound>(
                file.type == SoundFile::Type::Wave     ? readWave(io::WaveFile(file, secondsLeft))
                : file.type == SoundFile::Type::Vorbis ? Sound(Compressed{file.bytes})
                                                       : Sound(readScore(file, problems)));
        });
    }
    return bank;
}

} // namespace

const Names& scoreKeys() {
    static const Names keys{"format", "step", "tracks"};
    return keys;
}

const Names& trackKeys() {
    static const Names keys{"wave",    "notes", "volume",  "attack",       "decay", "sustain",
                            "release", "slide", "vibrato", "vibrato_rate", "cutoff"};
    return keys;
}

const Names& waveNames() {
    static const Names names{"square", "pulse", "triangle", "saw", "sine", "noise"};
    return names;
}

SoundBank decode(const ByName<SoundFile>& files, Problems& problems, bool keepsStereo) {
    return readAll(files, problems, [&](const io::WaveFile& wave) {
        return keepsStereo && wave.isStereo() ? Sound(StereoSamples{wave.samples(sampleRate, 2)})
                                              : Sound(wave.samples(sampleRate));
    });
}

void checkSounds(const ByName<SoundFile>& files, Problems& problems) {
    readAll(files, problems, [](const io::WaveFile& /*wave*/) { return Sound(); });
}

} // namespace pr::audio
