#pragma once

#include "sim/mode.h"

namespace pr::sim::racer {

const Mode& mode();

} // namespace pr::sim::racer
