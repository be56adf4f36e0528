#include "player/play_request.h"

#include "codecs/compression.h"
#include "model/project.h"
#include "modes/registry.h"

#include <set>

namespace pr::player {

namespace {

Object settingsOf(const Project& project, const std::string& name) {
    const Level& level = project.levels.at(name);
    return completeSettings(project, level, sim::findMode(level.mode)->schema);
}

} // namespace

PlayRequest PlayRequest::against(store::Challenge challenge) {
    return {.level = challenge.run.stage->name,
            .rival = std::make_shared<store::Challenge>(std::move(challenge))};
}

PlayRequest PlayRequest::daily(const Project& project, std::chrono::sys_days day) {
    Names levels = project.levelOrder();
    const auto prefer = [&](const auto& suits) {
        if (std::ranges::any_of(levels, suits)) {
            std::erase_if(levels, std::not_fn(suits));
        }
    };
    // A daily run avoids levels that medals must unlock.
    prefer([&](const std::string& level) { return awardsOf(project, level).unlockMedals == 0; });
    prefer([&](const std::string& level) { return isEndless(project, level); });
    const std::chrono::year_month_day date(day);
    const auto twoDigits = [](unsigned number) {
        return "-" + std::to_string(100 + number).substr(1);
    };
    return {.level =
                levels[static_cast<std::size_t>(day.time_since_epoch().count()) % levels.size()],
            .day = std::to_string(int{date.year()}) + twoDigits(unsigned{date.month()}) +
                   twoDigits(unsigned{date.day()})};
}

PlayRequest PlayRequest::from(std::string first) const {
    PlayRequest other = *this;
    other.level = std::move(first);
    return other;
}

store::BoardKey PlayRequest::board(const Project& project) const {
    if (!day.empty()) {
        return {project.identity(), std::string(dailyBoardPrefix) + day};
    }
    return {project.identity(),
            campaign.empty() ? std::string(levelBoardPrefix) + level : campaign};
}

sim::Plan PlayRequest::plan(const Project& project) const {
    if (campaign.empty()) {
        return {.levels = {level}, .seed = day.empty() ? 1 : io::checksum(day)};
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
        const Campaign& campaign = *project.findCampaign(request.campaign);
        return campaign.title.empty() && project.campaigns.size() == 1 ? project.title
                                                                       : campaign.shownTitle();
    }
    return project.titleOfLevel(request.level);
}

sim::Awards awardsOf(const Project& project, const std::string& level) {
    return sim::Awards::of(settingsOf(project, level));
}

bool isEndless(const Project& project, const std::string& level) {
    return sim::isEndless(settingsOf(project, level));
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
