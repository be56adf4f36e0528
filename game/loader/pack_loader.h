#pragma once

#include "model/pack.h"
#include "model/problem.h"
#include "modes/registry.h"
#include "sim/stage.h"

#include <QString>

namespace pr::store {

/// What the menus and text use, whatever the levels do. Export writes these into every pack.
inline constexpr const char* defaultFont = "builtin:font";
inline constexpr const char* titleMusic = "builtin:music/lighthouse";
inline constexpr const char* menuMoveSound = "builtin:menu-move";
inline constexpr const char* menuSelectSound = "builtin:menu-select";

/// Everything that would stop the game from playing a pack. Files are named as within a project.
Problems findFaults(const Project& project, const Assets& assets, Schemas schemas = sim::schemas());

/// What its mode finds doubtful in a level, as warnings.
Problems findLevelWarnings(const std::string& level, const sim::Stage& stage);

/// Throws unless the file is a pack without faults.
std::shared_ptr<const Pack> loadPack(const QString& path, Schemas schemas = sim::schemas());

/// A pack of this name beside the program takes the place of the bundled one.
inline constexpr const char* standalonePack = "game.raiders";

/// Beside the programs, in the build folder and when installed. Needs an application object.
QString bundledPackPath();

} // namespace pr::store
