#pragma once

#include "sim/modes.h"

namespace pr::sim::volley {

const Mode& mode();

} // namespace pr::sim::volley
