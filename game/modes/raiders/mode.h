#pragma once

#include "sim/mode.h"
#include "sim/stage.h"

namespace pr::sim::raiders {

const Mode& mode();

// checks.cpp
std::vector<LevelWarning> check(const Stage& stage);

} // namespace pr::sim::raiders
