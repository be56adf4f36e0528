#include "sim/modes.h"

#include "sim/raiders/mode.h"

namespace pr::sim {

std::span<const Mode* const> modes() {
    static const std::vector<const Mode*> all{
        &raiders::mode(),
    };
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

std::shared_ptr<const Stage> stageOf(const Pack& pack, const std::string& level) {
    const ModeSchema& schema = findMode(pack.project.levels.at(level).mode)->schema;
    return std::make_shared<Stage>(resolve(pack.project, pack.assets.atlas, level, schema));
}

} // namespace pr::sim
