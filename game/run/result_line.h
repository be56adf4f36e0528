#pragma once

#include "model/value.h"
#include "run/run.h"

namespace pr::sim {

/// One line of JSON: level, outcome, ticks, score, lives, hash, seed and difficulty.
std::string resultLine(const Run& run, const Object& more = {});
/// The same, and whether it is verified as a run of this pack.
std::string resultLine(const Run& run, const Pack& pack, const Object& more = {});

} // namespace pr::sim
