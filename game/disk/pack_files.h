#pragma once

#include "loader/pack_loader.h"

#include <QString>

namespace pr::store {

/// Throws unless the file is a pack without faults.
std::shared_ptr<const Pack> loadPackFile(const QString& path, Schemas schemas = sim::schemas());

/// A pack of this name beside the program takes the place of the bundled one.
inline constexpr const char* standalonePack = "game.raiders";

/// Beside the programs, in the build folder and when installed. Needs an application object.
QString bundledPackPath();

/// The absolute paths of the bundled pack, of the recent ones that still exist, and of those in the
/// places where a shared pack usually lands.
Names findPackFiles(const Names& recent);

} // namespace pr::store
