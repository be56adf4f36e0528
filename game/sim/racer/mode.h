#pragma once

#include "sim/modes.h"

namespace pr::sim::racer {

const Mode& mode();

} // namespace pr::sim::racer
