#include "window/panels/part_choices.h"

#include "document/project_edits.h"
#include "document/ready_parts.h"
#include "modes/registry.h"
#include "sim/parts/event_design.h"
#include "sim/parts/upgrade.h"
#include "window/level/path_editor.h"
#include "window/widgets/icons.h"

namespace pr::editor {

namespace {

/// An event or an upgrade does nothing until a level lists it, so a new one joins the level that is
/// shown.
void listInLevel(Project& project, const Workspace& workspace, const std::string& name) {
    const ModeSchema* schema = workspace.schema();
    const std::string role = project.findKind(name)->role;
    if (!schema || (role != sim::eventRole && role != sim::upgradeRole)) {
        return;
    }
    if (const auto setting = std::ranges::find(schema->settings, role, &Property::role);
        setting != schema->settings.end()) {
        Level& level = project.levels.at(workspace.levelName());
        Value events = *findKey(completeSettings(project, level, *schema), setting->key);
        if (events.is<List>() && std::ssize(events.as<List>()) < setting->max) {
            events.as<List>().emplace_back(name);
            setKey(level.settings, setting->key, events);
        }
    }
}

} // namespace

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
    const bool isReady =
        std::ranges::any_of(readyParts(), [&](const Kind& ready) { return &ready == &part; });
    std::string name;
    workspace.document().edit("Add part", [&](Project& project) {
        const PlayArea area = workspace.playAreaFor(part.name);
        name = addKind(project, isReady ? fitted(part, area) : part);
        adoptPartsNamedBy(project, part, area);
        listInLevel(project, workspace, name);
    });
    inspectPart(workspace, name);
}

} // namespace pr::editor
