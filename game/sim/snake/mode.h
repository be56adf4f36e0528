#pragma once

#include "sim/modes.h"

namespace pr::sim::snake {

const Mode& mode();

} // namespace pr::sim::snake
