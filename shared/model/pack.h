#pragma once

#include "model/limits.h"
#include "model/project.h"

namespace pr {

/// A sound as it was stored. The game's audio library gives it meaning.
struct SoundFile {
    enum class Type { Synth, Wave };

    Type type = Type::Synth;
    std::string bytes;
    /// The file that it came from, for messages.
    std::string origin;
};

/// The pictures and sounds that a project's names refer to.
struct Assets {
    Atlas atlas;
    ByName<SoundFile> sounds;
};

/// All that the game needs in order to play.
struct Pack {
    Project project;
    Assets assets;
    /// Replay files that win levels, by level, for the title screen to show.
    ByName<std::string> demos;
    /// The format version that it was written in.
    int format = formatVersion;
};

} // namespace pr
