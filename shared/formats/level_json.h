#pragma once

#include "model/level.h"
#include "model/node.h"

namespace pr::io {

Level readLevel(const Node& root, Problems& warnings);
Value writeLevel(const Level& level, int format = formatVersion);

Flip readFlip(const Node& node);
std::string flipName(Flip flip);

} // namespace pr::io
