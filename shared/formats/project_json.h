#pragma once

#include "model/file_set.h"
#include "model/problem.h"
#include "model/project.h"
#include "model/versions.h"

namespace pr::io {

/// Whether readProject() wants the file with this path.
bool isProjectFile(const std::string& path);

/// Those on the size and number of its files, which are checked before anything is parsed.
void requireWithinLimits(const FileSet& files);

/// Throws if project.json or kinds.json cannot be used. A level or story that cannot is left out,
/// with an error in `problems`. Files are named as they are within the project.
Project readProject(const FileSet& files, Problems& problems);
/// An earlier `format` is for a pack that was read in it.
FileSet writeProject(const Project& project, int format = formatVersion);

/// Puts `prefix` before the file of each problem.
Problems within(const std::string& prefix, Problems problems);

} // namespace pr::io
