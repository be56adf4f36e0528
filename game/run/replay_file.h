#pragma once

#include "modes/registry.h"
#include "run/replay.h"

namespace pr::store {

/// JSON in a zlib stream.
/// Throws if the replay is past a limit of the reader's.
std::string writeReplay(const sim::Replay& replay);
/// Of any version, and whether or not it can be played. Throws if it cannot be unpacked.
bool isReplayFile(std::string_view bytes);
sim::Replay readReplay(std::string_view bytes, const std::string& file,
                       Schemas schemas = sim::schemas());

} // namespace pr::store
