#pragma once

#include "sim/mode.h"

namespace pr::sim::snake {

const Mode& mode();

} // namespace pr::sim::snake
