#include "model/schema.h"

namespace pr {
namespace {

Object defaultsOf(const Properties& properties) {
    Object values;
    for (const Property& property : properties) {
        if (property.fallback != Value()) {
            values.emplace_back(property.key, property.fallback);
        }
    }
    return values;
}

} // namespace

const ModeSchema* findSchema(Schemas schemas, std::string_view mode) {
    const auto found = std::ranges::find(schemas, mode, &ModeSchema::name);
    return found == schemas.end() ? nullptr : *found;
}

const Role* findRole(Schemas schemas, std::string_view role) {
    for (const ModeSchema* schema : schemas) {
        const auto found = std::ranges::find(schema->roles, role, &Role::name);
        if (found != schema->roles.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Object completeSettings(const Project& project, const Level& level, const ModeSchema& schema) {
    Object values = defaultsOf(schema.settings);
    if (const Value* shared = findKey(project.settings, schema.name)) {
        values = overlaid(std::move(values), shared->as<Object>());
    }
    const Value* chosen = findKey(level.settings, "preset");
    chosen = chosen ? chosen : findKey(values, "preset");
    if (chosen && chosen->is<std::string>()) {
        if (const auto preset = schema.presets.find(chosen->as<std::string>());
            preset != schema.presets.end()) {
            values = overlaid(std::move(values), preset->second);
        }
    }
    return overlaid(std::move(values), level.settings);
}

Object completeProperties(const Kind& kind, const Object& overrides, const Role& role) {
    return overlaid(overlaid(defaultsOf(role.properties), kind.properties), overrides);
}

} // namespace pr
