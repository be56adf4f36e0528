#include "app/screens/screens.h"

#include <set>

namespace pr::app {

store::BoardKey Outing::board(const Project& project) const {
    return {project.identity(), campaign.empty() ? "level:" + level : campaign};
}

sim::Plan Outing::plan(const Project& project) const {
    if (campaign.empty()) {
        return {{level}};
    }
    sim::Plan plan = sim::planOf(*project.findCampaign(campaign));
    const auto first = std::ranges::find(plan.levels, level);
    plan.first = first == plan.levels.end() ? 0 : first - plan.levels.begin();
    return plan;
}

std::vector<Outing> outingsOf(const Project& project) {
    std::vector<Outing> outings;
    std::set<std::string> inCampaign;
    for (const Campaign& campaign : project.campaigns) {
        outings.push_back({campaign.name});
        inCampaign.insert(campaign.levels.begin(), campaign.levels.end());
    }
    for (const auto& [name, level] : project.levels) {
        if (!inCampaign.contains(name)) {
            outings.push_back({"", name});
        }
    }
    return outings;
}

std::string titleOf(const Outing& outing, const Project& project) {
    if (!outing.campaign.empty()) {
        return project.findCampaign(outing.campaign)->shownTitle();
    }
    return project.titleOfLevel(outing.level);
}

} // namespace pr::app
