#pragma once

#include <string>

namespace pr {

/// A sound as it was stored. The game's audio library gives it meaning.
struct SoundFile {
    enum class Type { Synth, Wave, Vorbis };

    Type type = Type::Synth;
    std::string bytes;
    /// The file that it came from, for messages.
    std::string origin;
};

} // namespace pr
