#pragma once

#include "model/project.h"
#include "model/sound_file.h"

#include <set>

namespace pr::editor {

/// The key of the settings and properties that take music rather than an effect.
inline constexpr const char* musicKey = "music";

/// Tells a project's music from its effects. It remembers how long each sound is, since finding
/// that out is slow.
class MusicFinder {
public:
    /// The sounds in a folder named "music", the project's own long ones, and any that it plays as
    /// music already.
    Names find(const Project& project, const ByName<SoundFile>& sounds);

private:
    bool isLong(const SoundFile& sound);

    /// By a sound's file and size.
    std::map<std::pair<std::string, std::size_t>, double> m_seconds;
};

} // namespace pr::editor
