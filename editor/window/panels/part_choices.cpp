#include "window/panels/part_choices.h"

#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "modes/registry.h"
#include "window/level/path_editor.h"
#include "window/widgets/icons.h"

namespace pr::editor {

QIcon partIcon(const Workspace& workspace, const Kind& part, int side) {
    if (const auto path = pathOf(&part)) {
        return pathIcon(*path, side);
    }
    const Object values = completeProperties(part, {}, *findRole(sim::schemas(), part.role));
    const Value* sprite = findKey(values, "sprite");
    const auto& assets = workspace.document().assets();
    return assets && sprite && sprite->is<std::string>()
               ? spriteIcon(assets->atlas, sprite->as<std::string>(), side)
               : icon("space");
}

void inspectPart(Workspace& workspace, const std::string& name) {
    workspace.choosePart(name);
    emit workspace.navigation().kindWanted();
}

void addPart(Workspace& workspace, const Kind& part) {
    std::string name;
    workspace.document().edit("Add part", [&](Project& project) {
        name = addKind(project, part);
        adoptPartsNamedBy(project, part);
    });
    inspectPart(workspace, name);
}

} // namespace pr::editor
