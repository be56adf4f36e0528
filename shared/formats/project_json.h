#pragma once

#include "model/file_set.h"
#include "model/problem.h"
#include "model/project.h"
#include "model/schema.h"

namespace pr::io {

/// Whether readProject() wants the file with this path.
bool isProjectFile(const std::string& path);

/// Those on the size and number of its files, which are checked before anything is parsed.
void requireWithinLimits(const FileSet& files);

/// Throws if project.json or kinds.json cannot be used. A level or story that cannot is left out,
/// with an error in `problems`. Files are named as they are within the project.
Project readProject(const FileSet& files, Problems& problems);
/// Each file says the lowest format that it needs, which the schemas tell.
FileSet writeProject(const Project& project, Schemas schemas);
/// Each file that may need more than the first format says `format`.
FileSet writeProject(const Project& project, int format);

/// Puts `prefix` before the file of each problem.
Problems within(const std::string& prefix, Problems problems);

} // namespace pr::io
