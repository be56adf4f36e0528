#pragma once

#include "sim/modes.h"

namespace pr::sim::bee {

const Mode& mode();

} // namespace pr::sim::bee
