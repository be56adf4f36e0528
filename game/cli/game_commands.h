#pragma once

#include "desktop/command_line.h"
#include "model/value.h"
#include "run/run.h"

namespace pr::player {

io::Program program();

/// One line of JSON: level, outcome, ticks, score, lives and hash.
std::string resultLine(const sim::Run& run, const Object& more = {});

} // namespace pr::player
