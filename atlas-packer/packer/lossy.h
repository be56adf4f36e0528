#pragma once

#include "exporters/page_image.h"
#include "packer/pack.h"

namespace pr::packer {

/// Widens the spacing as far as a lossy WebP needs. Throws for lossy options that cannot be met.
Options withRoomForLoss(Options options, Problems& warnings);

struct LossyAtlas {
    /// Its pages are what an engine will decode.
    Atlas atlas;
    /// One for each page; empty if the options ask for no loss.
    std::vector<LossyPage> pages;
};

/// pack(), and then lossy WebP if the options ask for it. What that or fewer colours have lost is
/// measured. Maps stay exact.
LossyAtlas packWithLoss(Sources sources, const Options& options, const EarlierLayout& earlier = {},
                        std::vector<HeldImage>* mapPages = nullptr);

Loss totalLoss(const std::vector<LossyPage>& pages);
/// For the end of an atlas's summary; empty if no loss was asked for.
std::string lossSummary(const std::vector<LossyPage>& pages);

} // namespace pr::packer
