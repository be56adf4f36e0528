#pragma once

#include "desktop/command_line.h"

namespace pr::packer {

io::Program program();

} // namespace pr::packer
