#pragma once

#include "run/run.h"

namespace pr::sim {

/// Why the run's result cannot be trusted as one of this game's; empty if it can. Each of its
/// levels must play as the pack's of that name does, and begin with what the level before had
/// earned, in the order of a campaign. The stars that the first began with are taken on trust.
std::string whyNotVerified(const Run& run, const Pack& pack);

} // namespace pr::sim
