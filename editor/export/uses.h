#pragma once

#include "model/pack.h"
#include "model/schema.h"

#include <set>

namespace pr::editor {

/// The sprites and sounds that a project refers to.
struct Uses {
    std::set<std::string> sprites;
    std::set<std::string> sounds;
    /// How many the sprites of kinds that take several hits need.
    ByName<int> damageStages;

    /// Of a project that has no errors, and all its defaults filled in.
    static Uses of(const Project& project, Schemas schemas);
};

/// Removes the frames, descriptions and sounds that are not used, if their names begin with
/// `prefix`.
void dropUnused(Assets& assets, Uses uses, std::string_view prefix = {});

} // namespace pr::editor
