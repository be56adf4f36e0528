#include "modes/registry.h"

#include "model/pack.h"
#include "model/project.h"
#include "sim/resolve.h"

namespace pr::sim {
namespace {

std::shared_ptr<const Stage> resolvePacked(const Pack& pack, const std::string& level,
                                           Schemas known, const std::string& carried) {
    const ModeSchema schema =
        asOfFormat(*findSchema(known, pack.project.levels.at(level).mode), pack.format);
    auto stage =
        std::make_shared<Stage>(resolve(pack.project, pack.assets.atlas, level, schema, carried));
    stage->format = pack.format;
    return stage;
}

} // namespace

std::span<const Mode* const> modes() {
    static const std::vector<const Mode*> all = [] {
        std::vector<const Mode*> linked = linkedModes();
        std::ranges::stable_sort(linked, {}, &Mode::rank);
        return linked;
    }();
    return all;
}

const Mode* findMode(std::string_view name) {
    const auto found =
        std::ranges::find(modes(), name, [](const Mode* mode) { return mode->schema.name; });
    return found == modes().end() ? nullptr : *found;
}

Schemas schemas() {
    static const auto all = [] {
        std::vector<const ModeSchema*> result;
        for (const Mode* mode : modes()) {
            result.push_back(&mode->schema);
        }
        return result;
    }();
    return all;
}

std::shared_ptr<const Stage> stageOf(const Pack& pack, const std::string& level, Schemas known) {
    return resolvePacked(pack, level, known, "");
}

std::shared_ptr<const Stage> stageFor(const Start& start, const Pack& pack,
                                      const std::string& level) {
    return resolvePacked(pack, level, schemas(), start.carry ? start.carry->weapon : "");
}

} // namespace pr::sim
