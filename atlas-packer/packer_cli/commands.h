#pragma once

#include "io/command_line.h"

namespace pr::packer {

io::Program program();

} // namespace pr::packer
