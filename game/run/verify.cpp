#include "run/verify.h"

#include "model/pack.h"
#include "modes/registry.h"
#include "sim/stage.h"

namespace pr::sim {
namespace {

bool playsAlike(const Segment& segment, const Pack& pack) {
    const Segment own{stageFor(segment.start, pack, segment.stage->name), segment.start,
                      segment.inputs};
    const auto endOf = [](const Segment& each) {
        const auto game = playedOut(each);
        const Status status = game->status();
        return std::tuple(each.stage->mode, game->hash(), status.outcome, status.score,
                          status.lives, status.stars, status.starsSpent);
    };
    return *own.stage == *segment.stage || endOf(own) == endOf(segment);
}

bool followsCampaign(const std::vector<Segment>& segments, const Campaign& campaign) {
    const Plan plan = planOf(campaign);
    for (std::size_t first = 0; first < plan.levels.size(); ++first) {
        std::size_t position = first;
        int lap = 0;
        if (std::ranges::all_of(segments, [&](const Segment& segment) {
                if (position == plan.levels.size()) {
                    position = plan.repeatFrom.value_or(0);
                    ++lap;
                }
                return plan.levels[position++] == segment.stage->name && lap == segment.start.lap;
            })) {
            return true;
        }
    }
    return false;
}

bool beginsAsEarned(const Segment& segment, const Segment& before) {
    const Status end = playedOut(before)->status();
    return end.outcome == Outcome::Won &&
           segment.start == startAfter(before.start, end, segment.stage->mode == before.stage->mode,
                                       segment.start.lap != before.start.lap);
}

} // namespace

std::string whyNotVerified(const Run& run, const Pack& pack) {
    const std::vector<Segment>& segments = run.tape().segments;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const Segment& segment = segments[index];
        const std::string level = "the level " + inQuotes(segment.stage->name);
        if (!pack.project.levels.contains(segment.stage->name)) {
            return "this game does not have " + level;
        }
        if (!playsAlike(segment, pack)) {
            return level + " plays otherwise in this game";
        }
        // A run that is being played has made its own later starts.
        if (index == 0 ? segment.start.carry.value_or(Carry{}) != Carry{} || segment.start.lap != 0
                       : run.isReplay() && !beginsAsEarned(segment, segments[index - 1])) {
            return level + " does not begin with what the run had earned";
        }
    }
    if (segments.size() > 1 &&
        std::ranges::none_of(pack.project.campaigns, [&](const Campaign& campaign) {
            return followsCampaign(segments, campaign);
        })) {
        return "no campaign of this game has its levels in that order";
    }
    return {};
}

} // namespace pr::sim
