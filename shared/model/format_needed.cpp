#include "model/format_needed.h"

#include "model/project.h"
#include "model/versions.h"

namespace pr {
namespace {

int formatOfValues(const Object& values, const Properties& properties) {
    int format = firstFormat;
    for (const Property& property : properties) {
        if (property.since > format && findKey(values, property.key)) {
            format = property.since;
        }
    }
    return format;
}

int formatOfKind(const Kind* kind, const Object& values, Schemas schemas) {
    const Role* role = kind && !values.empty() ? findRole(schemas, kind->role) : nullptr;
    return role ? formatOfValues(values, role->properties) : firstFormat;
}

} // namespace

int formatOfSettings(const Project& project, Schemas schemas) {
    int format = project.musicAsRecorded || !project.icon.empty() ? partsFormat : firstFormat;
    for (const auto& [mode, values] : project.settings) {
        if (const ModeSchema* schema = findSchema(schemas, mode)) {
            format = std::max(format, formatOfValues(values.as<Object>(), schema->settings));
        }
    }
    return format;
}

int formatOfKinds(const Project& project, Schemas schemas) {
    int format = firstFormat;
    for (const Kind& kind : project.kinds) {
        format = std::max(format, isPartRole(schemas, kind.role)
                                      ? partsFormat
                                      : formatOfKind(&kind, kind.properties, schemas));
    }
    return format;
}

int formatOfLevel(const Project& project, const Level& level, Schemas schemas) {
    const ModeSchema* schema = findSchema(schemas, level.mode);
    int format = schema ? formatOfValues(level.settings, schema->settings) : firstFormat;
    format = level.note.empty() ? format : std::max(format, partsFormat);
    for (const auto& [key, entry] : level.legend) {
        if (!entry.overrides.empty()) {
            format = std::max(format,
                              formatOfKind(project.findKind(entry.kind), entry.overrides, schemas));
        }
    }
    for (const auto& [name, grids] : level.layers) {
        if (std::ranges::any_of(grids, [](const Grid& grid) { return !grid.wave.empty(); })) {
            format = std::max(format, partsFormat);
        }
    }
    return format;
}

int formatOfProject(const Project& project, Schemas schemas) {
    int format = std::max(formatOfSettings(project, schemas), formatOfKinds(project, schemas));
    for (const auto& [name, level] : project.levels) {
        format = std::max(format, formatOfLevel(project, level, schemas));
    }
    return format;
}

} // namespace pr
