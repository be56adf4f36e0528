#pragma once

#include "sim/replay.h"

namespace pr::store {

/// JSON in a zlib stream.
std::string writeReplay(const sim::Replay& replay);
sim::Replay readReplay(std::string_view bytes, const std::string& file);

} // namespace pr::store
