#pragma once

#include "modes/registry.h"

namespace pr::sim::raiders {

const Mode& mode();

// checks.cpp
std::vector<LevelWarning> check(const Stage& stage);

} // namespace pr::sim::raiders
