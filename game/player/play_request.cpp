#include "player/play_request.h"

#include "model/project.h"
#include "modes/registry.h"

#include <set>

namespace pr::player {

store::BoardKey PlayRequest::board(const Project& project) const {
    return {project.identity(),
            campaign.empty() ? std::string(levelBoardPrefix) + level : campaign};
}

sim::Plan PlayRequest::plan(const Project& project) const {
    if (campaign.empty()) {
        return {{level}};
    }
    sim::Plan plan = sim::planOf(*project.findCampaign(campaign));
    const auto first = std::ranges::find(plan.levels, level);
    plan.first = first == plan.levels.end() ? 0 : first - plan.levels.begin();
    return plan;
}

std::vector<PlayRequest> playRequestsOf(const Project& project) {
    std::vector<PlayRequest> requests;
    std::set<std::string> inCampaign;
    for (const Campaign& campaign : project.campaigns) {
        requests.push_back({campaign.name});
        inCampaign.insert(campaign.levels.begin(), campaign.levels.end());
    }
    for (const auto& [name, level] : project.levels) {
        if (!inCampaign.contains(name)) {
            requests.push_back({"", name});
        }
    }
    return requests;
}

std::string titleOf(const PlayRequest& request, const Project& project) {
    if (!request.campaign.empty()) {
        return project.findCampaign(request.campaign)->shownTitle();
    }
    return project.titleOfLevel(request.level);
}

int starsLacking(const Level& level, const store::Standing& standing) {
    return std::max(0, sim::starsToUnlock(level.settings) - standing.starsEarned);
}

Names startingLevels(const PlayRequest& request, const Project& project,
                     const store::Standing& standing, const Names& reached) {
    const std::set<std::string> isReached(reached.begin(), reached.end());
    const auto isClosed = [&](const std::string& name) {
        const Level& level = project.levels.at(name);
        return sim::starsToUnlock(level.settings) > 0 ? starsLacking(level, standing) > 0
                                                      : !isReached.contains(name);
    };
    Names levels = request.plan(project).levels;
    levels.erase(std::remove_if(levels.begin() + 1, levels.end(), isClosed), levels.end());
    return levels;
}

} // namespace pr::player
