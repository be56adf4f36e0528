#pragma once

#include "modes/registry.h"

namespace pr::sim::racer {

const Mode& mode();

} // namespace pr::sim::racer
