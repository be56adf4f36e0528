#pragma once

#include "model/pack.h"

namespace pr::player {

/// A kind or a pickup that a player has not met yet.
struct Novelty {
    std::string label;
    std::string sprite;
};

/// Those of a level that no earlier level of the campaign has. Its first level has none.
std::vector<Novelty> noveltiesOf(const Pack& pack, const std::string& campaign,
                                 const std::string& level);

} // namespace pr::player
