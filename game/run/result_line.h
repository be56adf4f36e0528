#pragma once

#include "model/value.h"
#include "run/run.h"

namespace pr::sim {

/// One line of JSON: level, outcome, ticks, score, lives and hash.
std::string resultLine(const Run& run, const Object& more = {});

} // namespace pr::sim
