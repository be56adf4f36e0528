#pragma once

#include "desktop/command_line.h"

namespace pr::player {

io::Program program();

} // namespace pr::player
