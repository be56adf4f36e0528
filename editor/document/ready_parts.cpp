#include "document/ready_parts.h"

#include "desktop/files.h"
#include "formats/project_json.h"
#include "modes/registry.h"

namespace pr::editor {

const std::vector<Kind>& readyParts() {
    static const std::vector<Kind> parts = [] {
        io::FileSet files = io::writeProject({});
        files[kindsFile] = io::readFile(":/builtin/parts.json");
        Problems none;
        return io::readProject(files, none).kinds;
    }();
    return parts;
}

void adoptReadyParts(Project& project, const Value& names) {
    for (const Kind& part : readyParts()) {
        const bool isNamed = names.is<List>()
                                 ? std::ranges::count(names.as<List>(), Value(part.name)) > 0
                                 : names == Value(part.name);
        if (isNamed && !project.findKind(part.name)) {
            project.kinds.push_back(part);
            adoptPartsNamedBy(project, part);
        }
    }
}

void adoptPartsNamedBy(Project& project, const Kind& part) {
    forEachName(findRole(sim::schemas(), part.role)->properties, part.properties,
                [&](const Property& property, const std::string& name) {
                    if (property.namesKinds()) {
                        adoptReadyParts(project, name);
                    }
                });
}

} // namespace pr::editor
