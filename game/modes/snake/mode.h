#pragma once

#include "modes/registry.h"

namespace pr::sim::snake {

const Mode& mode();

} // namespace pr::sim::snake
