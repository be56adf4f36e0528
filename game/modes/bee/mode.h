#pragma once

#include "modes/registry.h"

namespace pr::sim::bee {

const Mode& mode();

} // namespace pr::sim::bee
