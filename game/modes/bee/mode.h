#pragma once

#include "sim/mode.h"

namespace pr::sim::bee {

const Mode& mode();

} // namespace pr::sim::bee
