#include "model/schema.h"

#include "model/project.h"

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

void overlayKnown(Object& values, const Object& changes, const Properties& properties) {
    for (const auto& [key, value] : changes) {
        if (std::ranges::find(properties, key, &Property::key) != properties.end()) {
            setKey(values, key, value);
        }
    }
}

} // namespace

ModeSchema asOfFormat(ModeSchema schema, int format) {
    const auto isLater = [format](const auto& part) { return part.since > format; };
    std::erase_if(schema.settings, isLater);
    std::erase_if(schema.layers, isLater);
    for (Role& role : schema.roles) {
        std::erase_if(role.properties, isLater);
    }
    return schema;
}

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

Names modeNames(Schemas schemas) {
    Names names;
    std::ranges::transform(schemas, std::back_inserter(names), &ModeSchema::name);
    return names;
}

Object completeSettings(const Project& project, const Level& level, const ModeSchema& schema) {
    Object values = defaultsOf(schema.settings);
    if (const Value* shared = findKey(project.settings, schema.name)) {
        overlayKnown(values, shared->as<Object>(), schema.settings);
    }
    const Value* chosen = findKey(level.settings, "preset");
    chosen = chosen ? chosen : findKey(values, "preset");
    if (chosen && chosen->is<std::string>()) {
        if (const auto preset = schema.presets.find(chosen->as<std::string>());
            preset != schema.presets.end()) {
            overlayKnown(values, preset->second, schema.settings);
        }
    }
    overlayKnown(values, level.settings, schema.settings);
    return values;
}

Object completeProperties(const Kind& kind, const Object& overrides, const Role& role) {
    Object values = defaultsOf(role.properties);
    overlayKnown(values, kind.properties, role.properties);
    overlayKnown(values, overrides, role.properties);
    return values;
}

} // namespace pr
