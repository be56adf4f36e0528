#pragma once

#include "model/atlas.h"
#include "model/sound_file.h"

namespace pr {

/// The pictures and sounds that a project's names refer to.
struct Assets {
    Atlas atlas;
    ByName<SoundFile> sounds;
    /// What a project's .aseprite files and the like say by themselves. The atlas has this too,
    /// under what sprites.json says.
    ByName<Sprite> foundInPictures;
};

} // namespace pr
