#pragma once

#include "desktop/files.h"
#include "model/pack.h"

namespace pr::editor {

/// The starters that are more than one level of one mode.
const Names& templateNames();

/// The files of a small project that plays. The mode is in the registry.
io::FileSet starterFiles(const std::string& mode, const std::string& title);
io::FileSet templateFiles(const std::string& name, const std::string& title);

/// The files under sprites/ and sounds/ from which these assets could have been loaded.
io::FileSet assetFiles(const Assets& assets);

/// The files of a project from which this pack could have been exported. It has an id of its
/// own, so its scores are kept apart.
io::FileSet remixFiles(const Pack& pack);

} // namespace pr::editor
