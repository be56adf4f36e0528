#pragma once

#include "model/value_checker.h"

namespace pr {

/// The part of validate() for one level: its settings, its legend, and its layers of grids.
void checkLevel(ValueChecker& checker, const std::string& file, const Level& level);

} // namespace pr
