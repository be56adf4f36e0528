#pragma once

#include "modes/registry.h"

namespace pr::sim::volley {

const Mode& mode();

} // namespace pr::sim::volley
