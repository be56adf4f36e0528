#pragma once

#include "model/project.h"
#include "model/schema.h"

namespace pr::editor {

/// The paths, patterns and other parts that come with the editor.
const std::vector<Kind>& readyParts();

/// Copies into the project each ready part that `names` asks for and the project lacks, and those
/// that these name in turn. `names` is a name, or a list of them.
void adoptReadyParts(Project& project, const Value& names);
/// The same for all that a part names.
void adoptPartsNamedBy(Project& project, const Kind& part);

/// The ready parts that a new value may ask for.
inline Value namedBy(const Property& property, const Value& value) {
    return property.namesKinds() ? value : Value();
}

} // namespace pr::editor
