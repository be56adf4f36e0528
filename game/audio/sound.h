#pragma once

#include "model/problem.h"
#include "model/sound_file.h"
#include "model/text.h"

#include <memory>
#include <variant>

namespace pr::audio {

inline constexpr int sampleRate = 44100;

enum class Wave { Square, Pulse, Triangle, Saw, Sine, Noise };
/// In that order.
const Names& waveNames();

/// Those that are read, of a synthesised sound's file and of one of its tracks.
const Names& scoreKeys();
const Names& trackKeys();

/// One voice of a synthesised sound. docs/sound.md explains the fields.
struct Track {
    static constexpr int hold = -1;
    static constexpr int rest = -2;

    Wave wave{};
    /// Levels run from 0 to 1, and times are in seconds.
    double volume = 0;
    double attack = 0;
    double decay = 0;
    double sustain = 0;
    double release = 0;
    double slide = 0;
    double vibrato = 0;
    double vibratoRate = 0;
    double cutoff = 0;
    /// For each step: a MIDI note number, hold or rest. Never empty.
    std::vector<int> notes;
};

struct Score {
    double stepSeconds = 0;
    std::vector<Track> tracks;
};

/// Mono, at the sample rate. Never empty.
using Samples = std::vector<float>;

/// The same for left and right in turn.
struct StereoSamples {
    Samples both;
};
/// An Ogg Vorbis file, which is decoded as it plays.
struct Compressed {
    std::string bytes;
};
using Sound = std::variant<Score, Samples, StereoSamples, Compressed>;
using SoundBank = ByName<std::shared_ptr<const Sound>>;

/// Sounds that cannot be read are left out, with an error in `problems`.
SoundBank decode(const ByName<SoundFile>& files, Problems& problems, bool keepsStereo = false);
/// Finds the same problems, without the time and memory that converting WAV files takes.
void checkSounds(const ByName<SoundFile>& files, Problems& problems);

} // namespace pr::audio
