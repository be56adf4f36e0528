#pragma once

#include "model/sound_file.h"

namespace pr::io {

/// Takes out of a usable WAV or Ogg Vorbis file all that is not heard: tags, pictures, and an Ogg's
/// other streams. No sample changes. Says whether there was any such thing.
bool dropTags(SoundFile& file);

} // namespace pr::io
