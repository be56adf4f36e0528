#pragma once

#include "model/atlas.h"
#include "model/sound_file.h"

namespace pr {

/// The pictures and sounds that a project's names refer to.
struct Assets {
    Atlas atlas;
    ByName<SoundFile> sounds;
};

} // namespace pr
