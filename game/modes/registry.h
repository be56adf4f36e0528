#pragma once

#include "sim/mode.h"

namespace pr {
struct Pack;
}

namespace pr::sim {

/// One for each folder of a mode. The build writes this function.
std::vector<const Mode*> linkedModes();

/// The registry. The first is the default.
std::span<const Mode* const> modes();
const Mode* findMode(std::string_view name);
Schemas schemas();

/// The pack has passed validate(), and has this level.
std::shared_ptr<const Stage> stageOf(const Pack& pack, const std::string& level,
                                     Schemas known = schemas());
/// The same, for a player who begins with what `start` carries.
std::shared_ptr<const Stage> stageFor(const Start& start, const Pack& pack,
                                      const std::string& level);

} // namespace pr::sim
