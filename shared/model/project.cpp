#include "model/project.h"

#include <set>

namespace pr {

const Kind* Project::findKind(std::string_view name) const {
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    return found == kinds.end() ? nullptr : &*found;
}

Names Project::kindNames() const {
    Names names;
    for (const Kind& kind : kinds) {
        names.push_back(kind.name);
    }
    return names;
}

const Campaign* Project::findCampaign(std::string_view name) const {
    const auto found = std::ranges::find(campaigns, name, &Campaign::name);
    return found == campaigns.end() ? nullptr : &*found;
}

Names Project::campaignNames() const {
    Names names;
    std::ranges::transform(campaigns, std::back_inserter(names), &Campaign::name);
    return names;
}

Names Project::levelOrder() const {
    Names order;
    std::set<std::string> listed;
    const auto add = [&](const Names& names) {
        for (const std::string& name : names) {
            if (levels.contains(name) && listed.insert(name).second) {
                order.push_back(name);
            }
        }
    };
    for (const Campaign& campaign : campaigns) {
        add(campaign.levels);
    }
    add(keysOf(levels));
    return order;
}

const std::string& Project::titleOfLevel(std::string_view name) const {
    const auto& [key, level] = *levels.find(name);
    return level.title.empty() ? key : level.title;
}

std::string levelFile(std::string_view name) {
    return "levels/" + std::string(name) + ".json";
}

std::string libraryFile(std::string_view name) {
    return "library/" + std::string(name) + ".json";
}

std::string storyFile(std::string_view name) {
    return "story/" + std::string(name) + ".json";
}

} // namespace pr
