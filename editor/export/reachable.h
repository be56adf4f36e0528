#pragma once

#include "model/pack.h"
#include "model/schema.h"

namespace pr::editor {

/// Takes out of an assembled pack what its game cannot reach or does not read: drafts of levels,
/// unused kinds, stories, sprites and sounds, the library, unknown keys, and the sounds' tags.
/// Returns a line for each sort of thing, such as `levels: "draft"`.
Names keepReachable(Pack& pack);

/// Takes out only each "$schema", which is a path on the designer's machine.
void dropSchemaPaths(Pack& pack);

/// Returns the names of the kinds and parts that no level needs. The project has no errors.
Names dropUnusedKinds(Project& project, Schemas schemas);

} // namespace pr::editor
