#pragma once

#include "bot/trials.h"

namespace pr::bot {

/// How busy a level is under the middle bot.
struct Pace {
    struct Lull {
        sim::Ticks from = 0;
        sim::Ticks to = 0;
    };

    /// Of one run: what is on the screen at each second.
    std::vector<sim::Crowd> curve;
    /// Of the same run: the stretches of three seconds or more without a point, and without a
    /// hostile shot on the screen.
    std::vector<Lull> lulls;

    /// Over the ticks of all runs. The first two leave boss fights out.
    int medianTargets = 0;
    /// With two targets or fewer.
    int sparsePercent = 0;
    int multipliedPercent = 0;
    int topMultiplierPercent = 0;
    /// The longest stretch of a boss fight without a point.
    sim::Ticks bossDrought = 0;

    /// "nothing happens from 0:12 to 0:18"; empty without lulls.
    std::string lullText() const;
};

/// Over so many seeds in a row. The curve is that of the first run that is won, or else of the
/// longest.
Pace measurePace(const std::shared_ptr<const sim::Stage>& stage, int seeds,
                 std::uint32_t firstSeed = 1, const std::stop_token& stop = {});

} // namespace pr::bot
