#pragma once

#include "model/node.h"
#include "sim/stage.h"

namespace pr::store {

Value writeStage(const sim::Stage& stage);
/// Checks all that the simulation relies on.
sim::Stage readStage(const Node& node);

} // namespace pr::store
