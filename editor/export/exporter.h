#pragma once

#include "model/pack.h"
#include "model/problem.h"

#include <QString>

namespace pr::editor {

/// All that is wrong with a project, as errors and warnings, without the modes' warnings.
Problems findProblems(const Project& project, const Assets& assets);

/// Leaves out that a level, story, sprite or sound is missing, where its file exists but could not
/// be read.
Problems withoutEchoes(Problems problems, const Problems& fromReading);

/// The pack that a playtest shows: every default filled in, damage stages derived, and only the
/// built-in names that are used. Throws if the project has errors.
Pack assemble(Project project, Assets assets);

/// The sprites of an assembled pack that do not fit a page of the project's atlas.
Problems findOversized(const Pack& pack);

/// The file of an assembled pack, its atlas packed anew with the project's options.
std::string packBytes(const Pack& pack);

/// Reads and assembles the project in a folder. Throws if it has errors, and gives its warnings.
Pack assembleFolder(const QString& folder, Problems& warnings);

} // namespace pr::editor
