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

const Role* ModeSchema::findRole(std::string_view role) const {
    for (const std::span<const Role> some : {std::span(roles), std::span(parts)}) {
        if (const auto found = std::ranges::find(some, role, &Role::name); found != some.end()) {
            return &*found;
        }
    }
    return nullptr;
}

ModeSchema asOfFormat(ModeSchema schema, int format) {
    const auto isLater = [format](const auto& part) { return part.since > format; };
    const auto cutBack = [&](Properties& properties) {
        std::erase_if(properties, isLater);
        for (Property& property : properties) {
            for (; !property.choicesSince.empty() && property.choicesSince.back() > format;
                 property.choicesSince.pop_back()) {
                property.choices.pop_back();
            }
        }
    };
    cutBack(schema.settings);
    std::erase_if(schema.layers, isLater);
    for (std::vector<Role>* roles : {&schema.roles, &schema.parts}) {
        std::erase_if(*roles, isLater);
        for (Role& role : *roles) {
            cutBack(role.properties);
        }
    }
    for (LayerSchema& layer : schema.layers) {
        cutBack(layer.wave);
        cutBack(layer.look);
    }
    return schema;
}

SchemasAsOf::SchemasAsOf(Schemas today, int format) {
    m_modes.reserve(today.size());
    for (const ModeSchema* schema : today) {
        if (schema->since <= format) {
            m_pointers.push_back(&m_modes.emplace_back(asOfFormat(*schema, format)));
        }
    }
}

const ModeSchema* findSchema(Schemas schemas, std::string_view mode) {
    const auto found = std::ranges::find(schemas, mode, &ModeSchema::name);
    return found == schemas.end() ? nullptr : *found;
}

const Role* findRole(Schemas schemas, std::string_view role) {
    for (const ModeSchema* schema : schemas) {
        if (const Role* found = schema->findRole(role)) {
            return found;
        }
    }
    return nullptr;
}

bool isPartRole(Schemas schemas, std::string_view role) {
    return std::ranges::count(schemas.front()->parts, role, &Role::name) > 0;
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

Scene sceneOf(const Project& project, const Level& level, Schemas schemas) {
    const ModeSchema* schema = findSchema(schemas, level.mode);
    return schema ? schema->scene.with(completeSettings(project, level, *schema)) : Scene();
}

Object completeProperties(const Kind& kind, const Object& overrides, const Role& role) {
    Object values = defaultsOf(role.properties);
    overlayKnown(values, kind.properties, role.properties);
    overlayKnown(values, overrides, role.properties);
    return values;
}

bool usesSuperseded(const Project& project, const Role& role) {
    const auto areAmong = [&](const Kind* kind, const Object& values) {
        return kind && kind->role == role.name &&
               std::ranges::any_of(role.properties, [&](const Property& property) {
                   const Value* value =
                       property.isSuperseded ? findKey(values, property.key) : nullptr;
                   return value && *value != property.fallback;
               });
    };
    for (const auto& [name, level] : project.levels) {
        for (const auto& [key, entry] : level.legend) {
            if (!entry.overrides.empty() &&
                areAmong(project.findKind(entry.kind), entry.overrides)) {
                return true;
            }
        }
    }
    return std::ranges::any_of(project.kinds,
                               [&](const Kind& kind) { return areAmong(&kind, kind.properties); });
}

Object completeWave(const Grid& grid, const LayerSchema& layer) {
    Object values = defaultsOf(layer.wave);
    overlayKnown(values, grid.wave, layer.wave);
    return values;
}

Object completeLook(const Grid& grid, const LayerSchema& layer) {
    Object values = defaultsOf(layer.look);
    overlayKnown(values, grid.look, layer.look);
    return values;
}

void forEachName(const Properties& properties, const Object& values,
                 const std::function<void(const Property&, const std::string&)>& visit) {
    using enum Property::Type;
    for (const Property& property : properties) {
        const bool holdsNames =
            property.type == Sprite || property.type == Sound || property.namesKinds();
        const Value* value = holdsNames ? findKey(values, property.key) : nullptr;
        if (!value) {
            continue;
        }
        for (const Value& name : property.type == Kinds && value->is<List>()
                                     ? std::span(value->as<List>())
                                     : std::span(value, 1)) {
            if (name.is<std::string>() && !name.as<std::string>().empty()) {
                visit(property, name.as<std::string>());
            }
        }
    }
}

} // namespace pr
