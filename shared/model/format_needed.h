#pragma once

#include "model/schema.h"

/// The lowest format version that has all that a file of a project uses.
namespace pr {

int formatOfSettings(const Project& project, Schemas schemas);
int formatOfKinds(const Project& project, Schemas schemas);
int formatOfLevel(const Project& project, const Level& level, Schemas schemas);
/// Of all that is played.
int formatOfProject(const Project& project, Schemas schemas);

} // namespace pr
