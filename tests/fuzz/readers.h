#pragma once

#include "model/text.h"
#include <algorithm>
#include <vector>

namespace pr::fuzz {

/// One of our file readers, with all that a program does with what it accepts.
struct Reader {
    const char* name;
    /// Throws an Error for what it refuses. Anything else that goes wrong is a bug.
    void (*feed)(std::string_view bytes);
    /// Sound inputs to start from.
    Names (*seeds)();
};

/// Of games: packs, projects, levels, shells, replays, challenges, sounds and the player's own
/// files.
std::vector<Reader> gameReaders();
/// Of the packer: sheets, pictures, atlases.json and TexturePacker's projects.
std::vector<Reader> packerReaders();
/// Of Tiled's maps, with their tilesets.
Reader mapReader();
/// Of a picture of letters, with the letters that are typed for it.
Reader fontReader();

inline std::vector<Reader> readers() {
    std::vector<Reader> all = gameReaders();
    std::ranges::copy(packerReaders(), std::back_inserter(all));
    all.insert(all.end(), {mapReader(), fontReader()});
    return all;
}

} // namespace pr::fuzz
