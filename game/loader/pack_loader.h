#pragma once

#include "formats/image_reader.h"
#include "model/problem.h"
#include "modes/registry.h"

namespace pr {
struct Assets;
}

namespace pr::store {

/// What the menus and text use, whatever the levels do. Export writes these into every pack.
inline constexpr const char* defaultFont = "builtin:font";
/// The letters of its font, as a PixelFont takes them.
std::vector<std::u32string> fontRowsOf(const Project& project);
inline constexpr const char* titleMusic = "builtin:music/lighthouse";
inline constexpr const char* menuMoveSound = "builtin:menu-move";
inline constexpr const char* menuSelectSound = "builtin:menu-select";

/// Everything that would stop the game from playing a pack. Files are named as within a project.
Problems findFaults(const Project& project, const Assets& assets, Schemas schemas = sim::schemas());

/// What its mode finds doubtful in a level, as warnings. `gameSettings` are the project's, by mode.
void addLevelWarnings(const Object& gameSettings, const std::string& level, const sim::Stage& stage,
                      Problems& problems);

/// Throws if a pack that was read from `file` has faults.
std::shared_ptr<const Pack> checkedPack(Pack read, const std::string& file,
                                        Schemas schemas = sim::schemas());

/// Throws unless the bytes are a pack without faults.
std::shared_ptr<const Pack> loadPack(std::string_view bytes, const std::string& file,
                                     const io::ImageReader& images = {},
                                     Schemas schemas = sim::schemas());

} // namespace pr::store
