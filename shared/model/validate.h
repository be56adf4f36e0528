#pragma once

#include "model/node.h"
#include "model/schema.h"

namespace pr {

struct Assets;

/// Throws unless the value has the property's type and lies in its range.
void checkValue(const Node& node, const Property& property);

/// Everything that is wrong with a project, by the modes' descriptions. A project without errors
/// can be resolved into stages. Files are named as they are within the project.
Problems validate(const Project& project, const Assets& assets, Schemas schemas);

} // namespace pr
