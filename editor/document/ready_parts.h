#pragma once

#include "model/project.h"
#include "model/schema.h"

namespace pr::editor {

/// The paths, patterns and other parts that come with the editor.
const std::vector<Kind>& readyParts();

/// Where a level is played: its scene, and the part of that to which the play keeps.
struct PlayArea {
    Scene scene;
    Rect field = scene.rect();
};

/// Ready paths are drawn for the usual scene. This gives one as it suits another, and any other
/// part as it is.
Kind fitted(Kind part, const PlayArea& area);

/// Copies into the project each ready part that `names` asks for and the project lacks, and those
/// that these name in turn. `names` is a name, or a list of them.
void adoptReadyParts(Project& project, const Value& names, const PlayArea& area);
/// The same for all that a part names.
void adoptPartsNamedBy(Project& project, const Kind& part, const PlayArea& area);

/// The ready parts that a new value may ask for.
inline Value namedBy(const Property& property, const Value& value) {
    return property.namesKinds() ? value : Value();
}

} // namespace pr::editor
