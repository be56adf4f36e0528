#pragma once

#include "packer/sources.h"
#include "placement/strips.h"

namespace pr::packer {

/// Among pictures in name order, those of one height that have much in common with the one before.
/// Side by side they make a far smaller file, since deflate finds each row in its neighbour.
std::vector<placement::Run> findLikeRuns(const std::vector<const Source*>& pictures);

} // namespace pr::packer
