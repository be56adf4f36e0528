#pragma once

#include "sim/mode.h"

namespace pr::sim::volley {

const Mode& mode();

} // namespace pr::sim::volley
