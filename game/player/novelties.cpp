#include "player/novelties.h"

#include "modes/registry.h"
#include "sim/parts/parts.h"

#include <ranges>
#include <set>

namespace pr::player {

namespace {

/// With those that they name in turn, as they drop, summon or split into them.
void addKindsNamedBy(const Project& project, const Properties& properties, const Object& values,
                     Names& kinds);

void addKind(const Project& project, const std::string& name, Names& kinds) {
    if (const Kind* kind = project.findKind(name); kind && std::ranges::count(kinds, name) == 0) {
        kinds.push_back(name);
        addKindsNamedBy(project, findRole(sim::schemas(), kind->role)->properties, kind->properties,
                        kinds);
    }
}

void addKindsNamedBy(const Project& project, const Properties& properties, const Object& values,
                     Names& kinds) {
    forEachName(properties, values, [&](const Property& property, const std::string& name) {
        if (property.namesKinds()) {
            addKind(project, name, kinds);
        }
    });
}

Names kindsOfLevel(const Project& project, const Level& level) {
    const ModeSchema& schema = sim::findMode(level.mode)->schema;
    Names kinds;
    for (const LayerSchema& layer : std::views::reverse(schema.layers)) {
        if (layer.holdsTiles()) {
            continue;
        }
        for (const Grid& grid : level.layers.contains(layer.name) ? level.layers.at(layer.name)
                                                                  : std::vector<Grid>()) {
            std::set<char32_t> keys;
            forEachKey(grid, [&](Cell, char32_t key) { keys.insert(key); });
            for (const char32_t key : keys) {
                addKind(project, level.legend.at(key).kind, kinds);
            }
            addKindsNamedBy(project, layer.wave, grid.wave, kinds);
        }
    }
    addKindsNamedBy(project, schema.settings, completeSettings(project, level, schema), kinds);
    return kinds;
}

/// Empty for scenery, and for a part that is no pickup.
std::string spriteOfKind(const Kind& kind) {
    const Role& role = *findRole(sim::schemas(), kind.role);
    const Object values = completeProperties(kind, {}, role);
    const Value* sprite = findKey(values, "sprite");
    const bool isScenery = !role.ofScenery.empty() && overlaid(values, role.ofScenery) == values;
    return sprite && !isScenery &&
                   (!isPartRole(sim::schemas(), kind.role) || kind.role == sim::pickupRole)
               ? sprite->as<std::string>()
               : "";
}

} // namespace

std::vector<Novelty> noveltiesOf(const Pack& pack, const std::string& campaign,
                                 const std::string& level) {
    const Project& project = pack.project;
    const Campaign* found = project.findCampaign(campaign);
    if (!found || found->levels.front() == level) {
        return {};
    }
    // By their sprites: to a player, a kind that only differs in its numbers is nothing new.
    std::set<std::string> seen{""};
    for (auto earlier = found->levels.begin(); earlier != found->levels.end() && *earlier != level;
         ++earlier) {
        for (const std::string& name : kindsOfLevel(project, project.levels.at(*earlier))) {
            seen.insert(spriteOfKind(*project.findKind(name)));
        }
    }
    std::vector<Novelty> novelties;
    for (const std::string& name : kindsOfLevel(project, project.levels.at(level))) {
        const std::string sprite = spriteOfKind(*project.findKind(name));
        if (!isShapeOfBlock(sprite) && seen.insert(sprite).second) {
            novelties.push_back({inWords(name), sprite});
        }
    }
    return novelties;
}

} // namespace pr::player
