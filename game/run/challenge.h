#pragma once

#include "run/replay.h"

#include <string>
#include <string_view>

namespace pr {
struct Pack;
}

namespace pr::store {

/// One level as someone played it, small enough for a link. It holds no score, which comes only
/// from playing its inputs, and no level, but the hash that the run ends with.
struct Challenge {
    std::string player;
    sim::Segment run;

    /// Of a level that is over. What does not bear on its result is left out.
    static Challenge of(sim::Segment run, std::string player);
    /// Of the level alone: without the points that it began with.
    sim::Status result() const;
};

/// What stands before a challenge in a page's address.
inline constexpr std::string_view challengeKey = "challenge";
inline constexpr sim::Ticks longestChallenge = 30 * 60 * sim::ticksPerSecond;

/// In letters, digits, "-" and "_". Throws if the run is longer than the limit.
std::string writeChallenge(const Challenge& challenge);
/// From that, or from a link or a message with it. Throws if it is damaged, or for another game or
/// a version of its level in which the run goes otherwise.
Challenge readChallenge(std::string_view text, const Pack& pack);

} // namespace pr::store
