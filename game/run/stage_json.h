#pragma once

#include "model/node.h"
#include "model/schema.h"
#include "sim/stage.h"

namespace pr::store {

Value writeStage(const sim::Stage& stage);
/// Checks all that the simulation relies on, by the modes as they were at the file's `format`.
sim::Stage readStage(const Node& node, Schemas schemas, int format);

} // namespace pr::store
