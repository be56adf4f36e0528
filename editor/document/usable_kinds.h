#pragma once

#include "model/assets.h"
#include "model/project.h"
#include "model/schema.h"

#include <set>

namespace pr::editor {

/// Gathers what a mode can use of a project that may have errors, so that it can be shown all the
/// same. Wrong values give way to their defaults.
class UsableKinds {
public:
    UsableKinds(const Project& project, const ModeSchema& schema, const Assets& assets)
        : m_project(project), m_schema(schema), m_assets(assets) {}

    /// Without what is wrong. The kinds that the rest name are added.
    Object usable(Object values, const Properties& properties);
    /// False if it has no role in the mode, or no sprite although it needs one.
    bool add(const Kind& kind);

    std::vector<Kind> kinds;

private:
    bool addNamed(const std::string& name, const Property& property);

    const Project& m_project;
    const ModeSchema& m_schema;
    const Assets& m_assets;
    std::set<std::string> m_added;
};

} // namespace pr::editor
