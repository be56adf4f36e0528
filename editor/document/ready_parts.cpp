#include "document/ready_parts.h"

#include "desktop/files.h"
#include "document/course_edits.h"
#include "document/path_edits.h"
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

Kind fitted(Kind part, const PlayArea& area) {
    std::optional<sim::PathDesign> path = pathOf(&part);
    // Those for a sideways course lead left, and the others down.
    if (const Point drawnFor = part.name.starts_with("side-") ? Point{1, 0} : Point{0, -1};
        path && area.scene.scrolls() && area.scene.course != drawnFor) {
        const Scene upright = sceneFor(area.scene, drawnFor);
        part = fitted(part, {upright});
        setKey(part.properties, pointsKey,
               writePathPoints(turned(pathOf(&part)->points, upright, area.scene)));
        return part;
    }
    const Size scene = area.scene.size;
    const Rect field = Rect{area.field.x, 0, area.field.w, scene.h}.intersected(area.scene.rect());
    if (!path || field.size() == usualSceneSize) {
        return part;
    }
    // A patrol keeps its shape. What lies beyond the screen stays there.
    const int height =
        path->loops ? std::min(field.h, usualSceneSize.h * field.w / usualSceneSize.w) : field.h;
    const auto place = [](int at, int usual, int start, int length, int whole) {
        return at < 0 ? at : at > usual ? whole + at - usual : start + (at * length / usual);
    };
    for (PathPoint& point : path->points) {
        point.at = {place(point.at.x, usualSceneSize.w, field.x, field.w, scene.w),
                    place(point.at.y, usualSceneSize.h, 0, height, scene.h)};
        if (point.handle) {
            point.handle = {point.handle->x * field.w / usualSceneSize.w,
                            point.handle->y * height / usualSceneSize.h};
        }
    }
    setKey(part.properties, pointsKey, writePathPoints(path->points));
    return part;
}

void adoptReadyParts(Project& project, const Value& names, const PlayArea& area) {
    for (const Kind& part : readyParts()) {
        const bool isNamed = names.is<List>()
                                 ? std::ranges::count(names.as<List>(), Value(part.name)) > 0
                                 : names == Value(part.name);
        if (isNamed && !project.findKind(part.name)) {
            project.kinds.push_back(fitted(part, area));
            adoptPartsNamedBy(project, part, area);
        }
    }
}

void adoptPartsNamedBy(Project& project, const Kind& part, const PlayArea& area) {
    forEachName(findRole(sim::schemas(), part.role)->properties, part.properties,
                [&](const Property& property, const std::string& name) {
                    if (property.namesKinds()) {
                        adoptReadyParts(project, name, area);
                    }
                });
}

} // namespace pr::editor
