#pragma once

#include "model/assets.h"
#include "model/project.h"
#include "model/versions.h"

namespace pr {

/// All that the game needs in order to play.
struct Pack {
    Project project;
    Assets assets;
    /// Replay files that win levels, by level, for the title screen to show.
    ByName<std::string> demos;
    /// The format version whose properties it has.
    int format = formatVersion;
};

} // namespace pr
