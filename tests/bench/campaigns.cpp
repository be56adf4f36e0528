#include "bench/measure.h"
#include "bot/blind_play.h"
#include "bot/pace.h"
#include "bot/trials.h"
#include "disk/pack_files.h"
#include "model/pack.h"
#include "modes/registry.h"
#include "sim/stage.h"

#include <cstdio>

using namespace pr;
using namespace pr::bench;

namespace {

/// Levels are tuned on the seeds from 1, so these are others.
constexpr std::uint32_t firstSeed = 1001;
constexpr int seeds = 100;
constexpr int seedsForPace = 20;

void measureCampaign(const Pack& pack, const Campaign& campaign) {
    std::printf("%s\n  %-22s %-16s %-7s %-22s %-6s %s\n", campaign.shownTitle().c_str(), "Level",
                "Wins by skill", "Time", "Score by skill", "Blind",
                "Targets, sparse, multiplied, at the top, boss drought");
    std::vector<int> wins;
    sim::Ticks length = 0;
    int rewarding = 0;
    int mostBlind = 0;
    for (const std::string& level : campaign.levels) {
        const auto stage = sim::stageOf(pack, level);
        std::array<bot::Trials, bot::skillCount> trials;
        for (int skill = 1; skill <= bot::skillCount; ++skill) {
            trials[skill - 1] = bot::tryOut(stage, skill, seeds, {}, {}, firstSeed);
        }
        const int blind =
            std::ranges::max(bot::playBlind(stage, {}, firstSeed), {}, &bot::BlindResult::wins)
                .wins;
        const bot::Pace pace = bot::measurePace(stage, seedsForPace, firstSeed);
        const sim::Ticks time = trials[bot::middleSkill - 1].ticks;
        std::printf(
            "  %-22s %3d%% %3d%% %3d%%   %-7s %6d %6d %6d   %-6d %3d %3d%% %3d%% %3d%% %4.1f s\n",
            level.c_str(), trials[0].winPercent(), trials[1].winPercent(), trials[2].winPercent(),
            sim::clockText(time).c_str(), trials[0].score, trials[1].score, trials[2].score, blind,
            pace.medianTargets, pace.sparsePercent, pace.multipliedPercent,
            pace.topMultiplierPercent, 1.0 * pace.bossDrought / sim::ticksPerSecond);
        wins.push_back(trials[bot::middleSkill - 1].wins);
        length += time;
        rewarding += 10 * trials[2].score >= 11 * trials[0].score ? 1 : 0;
        mostBlind = std::max(mostBlind, blind);
    }
    const int count = static_cast<int>(campaign.levels.size());
    std::printf("  the middle bot takes %s >= 8:00: %s; skill 3 scores a tenth more than skill 1 "
                "in %d of %d >= four fifths: %s; blind wins <= %d: %s\n",
                sim::clockText(length).c_str(), verdict(length >= 8 * 60 * sim::ticksPerSecond),
                rewarding, count, verdict(5 * rewarding >= 4 * count), bot::mostBlindWins,
                verdict(mostBlind <= bot::mostBlindWins));
    std::printf("  the last level is the hardest: %s\n",
                verdict(wins.back() == std::ranges::min(wins)));
}

} // namespace

/// usage: bench_campaigns PACK [CAMPAIGN]
int main(int argc, char** argv) {
    const auto pack = store::loadPackFile(argc > 1 ? argv[1] : "");
    for (const Campaign& campaign : pack->project.campaigns) {
        if (argc < 3 || campaign.name == argv[2]) {
            measureCampaign(*pack, campaign);
        }
    }
}
